from games.kit import Voice


def test_each_language_has_its_own_money_lists_and_seats():
    en, fr = Voice("en", ["Ada", None]), Voice("fr")
    assert (en.money(-1500), fr.money(-1500)) == ("-$1,500", "-1\u202f500\u00a0$")
    assert (en.join([1, 2, 3]), fr.join([1, 2]), en.join([])) == ("1, 2 and 3", "1 et 2", "")
    assert (en.seat(0), en.seat(1), fr.seat(0)) == ("Ada", "Seat 1", "Siège 0")
