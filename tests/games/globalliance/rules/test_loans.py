import random

from games.globalliance import events, game
from games.globalliance.actions import Borrow, Buy, Decline, EndTurn, Repay, Sell, SellCheapest
from games.globalliance.frames import Bill
from games.kit import Voice
from games.kit.table import bot_action
from tests.games.globalliance.positions import BANK, HOUSE, LATIN, Position, card, payments


def test_g42_two_400000_shares_and_200000_in_cash_may_borrow_200000():
    table = Position().with_shares(0, 144, shares=2).with_cash(0, 200_000)
    assert {table.refuses(Borrow(n)) for n in (300_000, 150_000, 0, -100_000)} == {"G42"}
    assert payments(table.act(0, Borrow(200_000))) == [(BANK, 0, 200_000)]
    seat = table.view.seats[0]
    assert seat.cash + seat.share_value == 1_000_000 + seat.loans == 1_200_000
    assert table.refuses(Borrow(100_000)) == "G42"
    assert table.turn_of(0).allows(Borrow(400_000))


def test_a_loan_needs_an_associate_and_assets_and_stops_at_three_million():
    assert Position().with_shares(0, 0, staffed=False).refuses(Borrow(100_000)) == "G42"
    table = Position().with_shares(0, 144, shares=2).with_cash(0, 199_999)
    assert table.refuses(Borrow(100_000)) == "G42"
    table.with_cash(0, 9_000_000).do(events.LoanTaken(0, 2_800_000)).turn_of(0)
    assert table.allows(Borrow(200_000)) and not table.allows(Borrow(300_000))


def test_a_seat_may_borrow_at_a_purchase():
    table = Position().with_shares(0, 144, shares=2).with_cash(0, 200_000)
    table.land(149)
    table.act(0, Borrow(200_000))
    table.act(0, Buy(149, 1))
    assert table.cash(0) == 0


def test_g43_loans_are_repaid_in_steps_or_in_full_but_not_the_first_million():
    table = Position().do(events.ShortfallLent(0, 203_000))
    assert {table.refuses(Repay(n)) for n in (3_000, 300_000, 0)} == {"G43"}
    assert payments(table.act(0, Repay(100_000))) == [(0, BANK, 100_000)]
    table.act(0, Repay(103_000))
    assert table.refuses(Repay(100_000)) == "G43"


def test_g44_a_seat_that_cannot_pay_sells_and_then_the_bank_lends_the_rest():
    table = Position().with_shares(0, 0, 48).with_cash(0, 1_000)
    assert payments(table.land(19)) == []
    assert table.refuses(Decline()) == table.refuses(EndTurn()) == "G44"
    paid = payments(table.act(0, Sell(48)))
    assert paid == [(BANK, 0, 200_000), (0, LATIN, 4_000), (0, LATIN, 1_000)]

    table = Position().with_cash(0, 1_500)
    assert payments(table.land(19), "loan") == [(BANK, 0, 2_500), (BANK, 0, 1_000)]
    assert (table.cash(0), table.view.seats[0].loans) == (0, 3_500)
    assert table.turn_of(0).kind == "roll"


def test_a_share_bought_this_turn_is_sold_for_a_debt():
    table = Position().with_shares(0, 0).with_cash(0, 100_000)
    table.act(0, Buy(5, 1))
    table.land(19)
    table.act(0, Sell(5))
    assert table.cash(0) == 95_000


def test_a_debt_may_be_met_by_a_loan():
    table = Position().with_shares(0, *range(144, 192, 6), *range(96, 144, 6), shares=2)
    table.with_cash(0, 104_000).next_card(card("insurable_loss", 5_000, "share")).land(10)
    assert table.view.decision.amount == 160_000
    table.act(0, Borrow(100_000))
    assert table.cash(0) == 40_000


def test_a_timeout_sells_the_cheapest_shares_and_no_more_than_needed():
    table = Position().with_shares(0, 48, 5, 0, 144).with_cash(0, 0)
    table.visit(19)
    assert sorted(table.state.seats[0].shares) == [5, 48, 144]


def owing(amount, *hotels):
    table = Position().with_shares(0, *hotels, staffed=False).with_cash(0, 0)
    return table.do(events.CashRanShort(0, (Bill(BANK, amount, "card"),), "next"))


def test_one_timeout_settles_a_debt_that_takes_several_sales():
    table = owing(400_000, 144, 53, 48, 5, 0)
    assert game.label(table.state, 0, SellCheapest(), Voice("en")).cost == -400_000
    happened = table.time_out(0)
    assert [e.hotel for e in happened if isinstance(e, events.SharesSold)] == [0, 5, 48]
    assert (table.cash(0), happened[-1]) == (0, events.TurnStarted(1, 1))


def test_one_timeout_settles_a_debt_above_all_the_shares():
    table = owing(250_000, 0, 5)
    assert payments(table.time_out(0), "loan") == [(BANK, 0, 50_000)]
    assert (table.state.seats[0].shares, table.state.turn.seat) == ({}, 1)


def test_several_holdings_go_at_once_only_when_the_cheapest_is_not_enough():
    table = owing(100_000, 0, 5)
    assert table.refuses(SellCheapest()) == table.refuses(Sell(48)) == "G44"
    assert Position().with_shares(0, 0, 5).refuses(SellCheapest()) == "G44"


def test_the_bot_in_debt_keeps_the_hotel_that_earns():
    table = owing(150_000, 0, 5, 11)
    table.rest(0, 0)
    while table.kind == "debt":
        table.act(0, bot_action(game, HOUSE, table.state, 0, random.Random(0)))
    assert (table.cash(0), table.state.seats[0].shares) == (50_000, {0: 1})


def test_a_debt_for_idle_pawns_holds_the_next_turn_until_it_is_paid():
    table = Position().with_shares(0, 0, 5).with_cash(0, 3_000)
    table.agent(0, 19)
    table.land(4)
    table.act(0, EndTurn())
    assert table.view.decision.amount == 5_000
    assert table.act(0, Sell(0))[-1] == events.TurnStarted(1, 1)
