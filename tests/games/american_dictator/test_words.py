from games.american_dictator import actions as a
from games.american_dictator import events as e
from games.american_dictator import game
from games.kit import Voice
from tests.games.american_dictator.positions import Position

EN, FR = Voice("en", ["Ada", "{Bo}"]), Voice("fr", ["Ada", "{Bo}"])


def labels(table, voice=EN):
    seat = table.asked[0]
    return [game.label(table.state, seat, c, voice) for c in game.choices(table.state, seat)]


def test_a_payment_says_why():
    table = Position().with_city("detroit", 1, level=2).land("detroit").act(0, a.PayRent())
    assert [game.tell(table.edition, table.last(e.Paid), voice) for voice in (EN, FR)] == [
        "Ada pays {Bo} $270 (rent for Detroit, with a resort).",
        "Ada verse 270\u00a0$ à {Bo} (loyer pour Détroit, avec un complexe hôtelier).",
    ]


def test_a_card_is_told_with_its_effect():
    table = Position().draw("hot-mic")
    told = game.tell(table.edition, table.last(e.CardDrawn), EN)
    assert told == "Ada draws “The microphone was on.” (pay $100)."


def test_the_justice_is_told_what_the_roll_would_do():
    table = Position().with_justice(1).with_city("omaha", 1).land("omaha")
    table.act(0, a.Conquer(), dice=[5]).act(1, a.Pass(), dice=[2])
    assert "Against a 5, Ada takes Omaha." in game.ask(table.state, 1, EN)


def test_labels_carry_what_a_choice_costs():
    assert [label.cost for label in labels(Position().land("omaha"))] == [90, None]
    visit = Position().with_city("omaha", 1, level=3).land("omaha")
    assert [(label.text, label.cost) for label in labels(visit)] == [
        ("Attack: d6 against d20", None),
        ("Pay the rent", 290),
    ]
    build = labels(Position().with_city("omaha", 0).with_city("boston", 0))[1]
    assert [(city.value, city.cost) for city in build.values["city"]] == [
        ("omaha", 50),
        ("boston", 150),
    ]


def test_a_hopeless_debtor_is_warned():
    table = Position().with_cash(0, 0).with_city("toledo", 0).draw("parade")
    assert labels(table)[0].text == "Sell everything and go bankrupt"
    assert "c'est la faillite" in game.ask(table.state, 0, FR)
