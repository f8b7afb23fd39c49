import pytest

from games.american_dictator import actions as a
from games.american_dictator import events as e
from games.american_dictator import game
from games.kit import BadDocument
from tests.games.american_dictator.positions import Position


@pytest.mark.parametrize(("seats", "target"), [(2, 13), (3, 10), (4, 10), (5, 8), (6, 8)])
def test_d23_the_city_target_wins_at_once(seats, target):
    assert Position(seats).with_cities(0, target - 2).land("boston").act(0, a.Buy()).asked
    table = Position(seats).with_cities(0, target - 1).land("boston").act(0, a.Buy())
    assert (table.events[-1], table.asked) == (e.GameEnded("cities", (0,)), None)
    assert (game.ending(table.state), table.ranks[0]) == ("cities", 1)


def test_d23_however_and_in_whosever_turn_the_last_city_came():
    def nearly(seat):
        return Position().with_cities(seat, 12)

    tables = [
        nearly(1).land("boston").act(0, a.Auction()).act(0, a.Pass()).act(1, a.Bid(5)),
        nearly(1).with_city("boston", 0).act(0, a.Offer("boston", 1, 5)).act(1, a.Accept()),
        nearly(0).with_city("boston", 1).land("boston").act(0, a.Conquer(), dice=[2, 1]),
    ]
    assert [table.events[-1] for table in tables] == [
        e.GameEnded("cities", (s,)) for s in (1, 1, 0)
    ]


def test_d23_the_target_is_set_by_the_seats_at_the_start():
    table = Position(3).with_cash(2, 0).with_cities(0, 9).draw("tariff")
    assert (table.state.solvent, game.view(table.state, 0).target) == ([0, 1], 10)


def test_d23_the_last_solvent_seat_wins():
    table = Position(3).with_cash(1, 0).with_cash(2, 5).draw("tariff")
    assert (table.events[-1], table.ranks) == (e.GameEnded("bankruptcy", (0,)), [1, 3, 2])


def test_d24_the_long_game_has_no_city_target():
    table = Position(2, {"long_game": True}).with_cities(0, 20).land("boston").act(0, a.Buy())
    assert table.asked == (0, "end_turn")


@pytest.mark.parametrize("long_game", [False, True])
def test_d25_at_the_limit_cities_rank_then_net_worth_and_ties_share(long_game):
    table = Position(5, {"max_rounds": 2, "long_game": long_game})
    table.with_city("toledo", 1, level=2).with_city("fresno", 2).with_city("tulsa", 3)
    table.with_cash(0, 9000).with_cash(1, 100).with_cash(2, 140).with_cash(3, 125)
    for seat in [*range(5)] * 2:
        table.land("get-elected").act(seat, a.EndTurn())
    assert (table.events[-1], table.ranks) == (e.GameEnded("round_limit", (1, 2)), [4, 1, 1, 3, 5])
    assert game.score(table.state)[1].sheet.net_worth == 700 + 60 + 50


@pytest.mark.parametrize(
    "options", [{"max_rounds": 0}, {"max_rounds": 2001}, {"overrule_seconds": 0}, {"long_game": 1}]
)
def test_d25_an_option_out_of_range_is_refused_by_name(options):
    with pytest.raises(BadDocument, match=next(iter(options))):
        Position(2, options)
