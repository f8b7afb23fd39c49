import random

import pytest

from games.globalliance import actions, game
from games.kit import QuickDice, Table, action_of
from games.kit.harness.prices import check_prices
from games.kit.prices import Price
from games.kit.table import play
from tests.games.globalliance.positions import HOUSE, Position

AIRPORT, CLOTHES, ALLIANCE = 2, 4, 10


def priced(table, shape):
    choices = zip(game.choices(table.state, 0), table.prices(0), strict=True)
    return [(choice, price) for choice, price in choices if type(action_of(choice)) is shape]


def flights(table):
    table.with_pioneer(0, AIRPORT).act(0, actions.CheckIn())
    ((choice, price),) = priced(table, actions.Fly)
    return dict(zip(choice.params["square"].values, price.values["square"], strict=True))


def test_every_flight_is_priced_as_it_then_goes():
    table = Position().with_shares(0, 0, 53, 101).with_shares(1, 6, 12, 18, shares=2)
    table.agent(0, 19)
    prices = flights(table)
    assert len(prices) == 160
    for square, price in prices.items():
        state = table.copy_state()
        play(game, state, 0, actions.Fly(square), QuickDice())
        assert price.chance or state.ledger.cash[0] - table.cash(0) == price.cash_change


def test_a_flight_counts_the_fare_the_stay_and_the_expense():
    leisure = 15
    due = HOUSE.fares[AIRPORT][leisure] + HOUSE.hotels[12].stay + HOUSE.squares[leisure].cost
    assert flights(Position())[leisure] == Price(-due)


def test_a_flight_to_a_card_shows_what_is_certain():
    due = HOUSE.fares[AIRPORT][ALLIANCE] + HOUSE.hotels[6].stay
    assert flights(Position())[ALLIANCE] == Price(-due, chance=True)


def test_a_sum_that_cannot_yet_be_paid_counts_in_full():
    table = Position().with_shares(0, 0, 5, staffed=False).with_cash(0, 0)
    assert flights(table)[CLOTHES] == Price(-HOUSE.squares[CLOTHES].cost)


def test_a_loan_moves_cash_by_the_unit():
    ((_, loan),) = priced(Position().with_shares(0, 0), actions.Borrow)
    assert (loan.puts_up, loan.price) == ("amount", Price(cash_per_unit=1))


def test_dice_that_settle_homes_leave_no_money_to_chance():
    table = Table(game, 2)
    for seat in (0, 1):
        table.time_out(seat)
    table.act(0, actions.PickHome(0))
    assert {each.price for each in table.prices(1)} == {Price(0)}


@pytest.mark.parametrize("cash", [5_000, 500_000])
@pytest.mark.parametrize("options", [{"version": 1}, {"version": 2, "quick_turns": True}])
def test_each_flight_keeps_the_laws_of_prices_with_a_debt_and_idle_agents(options, cash):
    table = Position(**options).with_shares(0, 53, shares=2).with_shares(1, 6, 12, 18)
    table.agent(0, 27)
    table.with_cash(0, cash).with_pioneer(0, AIRPORT).act(0, actions.CheckIn())
    squares = table.game.choices(table.state, 0)[1].params["square"].values
    check_prices(table, 0, [actions.Fly(square) for square in squares], random.Random(0))
