from games.american_dictator import actions as a
from games.american_dictator import events as e
from tests.games.american_dictator.positions import Position


def test_a_timeout_takes_the_cautious_choice():
    assert Position().default == Position().with_detainee(0).with_pardon(0).default == a.Roll()
    assert Position().land("omaha").default == a.Auction()
    assert Position().land("omaha").act(0, a.Auction()).default == a.Pass()
    assert Position().with_city("omaha", 1).land("omaha").default == a.Conquer()
    assert Position().land("casino").default == a.Stake(0)
    assert Position().with_city("omaha", 0).act(0, a.Offer("omaha", 1, 5)).default == a.Decline()
    assert Position().land("get-elected").default == a.EndTurn()
    assert Position().act(0, a.Roll(), dice=[6, 6]).default == a.GoTo(0)


def test_a_timeout_picks_the_opponent_with_most_cities_then_the_lowest_seat():
    table = Position(4).with_cities(1, 1).with_cities(2, 2).with_cities(3, 2).draw("applause")
    assert table.default == a.PickSeat(2)


def test_a_timeout_picks_the_cheapest_city():
    table = Position(3).with_city("boston", 1).with_city("tulsa", 2).draw("recount")
    assert table.default == a.PickCity("tulsa")


def test_one_timeout_in_debt_sells_improvements_then_cities_and_no_more_than_needed():
    table = Position().with_cash(0, 0).with_city("boston", 0, 1).with_city("fresno", 0, 1)
    table.with_city("toledo", 0, 1).draw("parade").time_out(0)
    sales = [(paid.city, paid.amount) for paid in table.all(e.Paid)[:-1]]
    assert sales == [("toledo", 25), ("fresno", 25), ("boston", 75), ("toledo", 60)]
    assert (table.cash[0], table.asked) == (35, (0, "end_turn"))
