import pytest

from games.globalliance import events, game
from games.globalliance.actions import (
    Accept,
    Bet,
    BuyInsurance,
    BuyTicket,
    Decline,
    Draw,
    EndTurn,
    MakeFreeAgent,
    OfferToBuy,
    OfferToSell,
    PayLoss,
    SpendInsurance,
    Steal,
)
from tests.games.globalliance.positions import BANK, EUROPE, LATIN, NORTH, Position, card, payments

EXCHANGE, CASINO = 13, 22


def test_g6_each_dollar_goes_to_its_own_bank_which_may_go_negative():
    table = Position().do(events.Paid(LATIN, BANK, 1_000_000, "repayment"))
    assert payments(table.visit(3)) == [(0, NORTH, 4_000), (0, BANK, 4_000)]
    table.turn_of(0).land(CASINO)
    table.act(0, Bet(10_000), [10])
    assert table.view.banks[LATIN] == 4_000 - 100_000
    assert sum(table.view.banks.values()) == -sum(seat.cash for seat in table.view.seats)


@pytest.mark.parametrize(
    ("square", "bank", "cost"),
    [(15, LATIN, 4_000), (19, LATIN, 1_000), (4, NORTH, 3_000), (7, NORTH, 2_000)],
)
def test_g36_expenses_are_paid_unasked(square, bank, cost):
    table = Position()
    assert payments(table.land(square), "expense") == [(0, bank, cost)]
    assert table.view.turn.seat == 1


def test_g37_an_idle_pawn_abroad_pays_again_each_turn():
    table = Position().with_shares(0, 0)
    for square in (4, 19, 10):  # At home, at a restaurant abroad, on an Alliance square abroad.
        table.agent(0, square)
    table.land(4)
    happened = table.act(0, EndTurn())
    assert payments(happened) == [(0, LATIN, 4_000), (0, LATIN, 1_000), (0, NORTH, 4_000)]
    assert [e.square for e in happened if isinstance(e, events.PawnLingered)] == [19, 10]
    assert table.view.deck_size == 72


def test_an_idle_pawn_pays_the_tax_again_unless_immune():
    table = Position().turn_of(1)
    table.agent(1, 3)
    table.agent(1, 3, immune=True)
    assert payments(table.visit(19), "tax") == [(1, BANK, 4_000)]


def test_a_pawn_that_started_or_changed_hands_pays_nothing_that_turn():
    table = Position().turn_of(1)
    table.next_character(EUROPE)
    table.land(3)
    table.act(1, Draw())
    assert payments(table.act(1, MakeFreeAgent())) == []
    table = Position()
    agent = table.agent(1, 19)
    table.land(19)
    table.act(0, Steal(agent))
    assert payments(table.pass_until()) == []


@pytest.mark.parametrize(
    ("number", "paid"),
    [
        (card("gain", 20_000), (BANK, 0, 20_000)),
        (card("loss", 30_000), (0, BANK, 30_000)),
        (card("insurable_loss", 40_000), (0, BANK, 40_000)),
        (card("gain", 5_000, "share"), (BANK, 0, 15_000)),
        (card("loss", 3_000, "associate"), (0, BANK, 3_000)),
        (card("gain", 10_000, "free_agent"), (BANK, 0, 20_000)),
    ],
)
def test_g38_an_alliance_card_is_drawn_and_applied(number, paid):
    table = Position().with_shares(0, 0).with_shares(0, 5, shares=2, staffed=False)
    table.agent(0, 1)
    table.agent(0, 1)
    assert payments(table.next_card(number).land(10), "card") == [paid]
    assert table.view.discards == [number]


def test_insurance_cancels_an_insurable_loss_and_returns_to_the_stock():
    table = Position().with_insurance(0, 2).next_card(card("insurable_loss", 40_000))
    table.land(10)
    assert payments(table.act(0, SpendInsurance())) == []
    assert (table.view.seats[0].insurance, table.view.insurance_stock) == (1, 23)
    table.turn_of(0).next_card(card("loss", 30_000)).land(10)
    assert table.refuses(SpendInsurance()) == "G38"


@pytest.mark.parametrize(("loss", "answer"), [(20_000, PayLoss()), (25_000, SpendInsurance())])
def test_a_timeout_spends_insurance_that_saves_more_than_it_is_worth(loss, answer):
    table = Position().with_insurance(0).next_card(card("insurable_loss", loss))
    table.land(10)
    assert game.default(table.state, 0, table.dice) == answer


def test_the_discards_are_shuffled_when_the_deck_runs_out():
    table = Position().with_immunity(1)
    table.state.deck, table.state.discards = [], table.state.deck
    table.land(10)
    assert len(table.last(events.CardsShuffled).deck) == 71
    assert table.view.deck_size == 70


def test_g39_insurance_is_bought_on_its_square_and_traded_between_seats():
    table = Position()
    table.land(1)
    assert payments(table.act(0, BuyInsurance())) == [(0, BANK, 20_000)]
    assert table.refuses(BuyInsurance()) == "G39"
    for wrong in ((1, 41_000), (1, 500), (1, -1_000), (0, 1_000), (2, 1_000)):
        assert table.refuses(OfferToSell(*wrong)) == "G39"
    table.act(0, OfferToSell(1, 40_000))
    assert game.prompts(table.state)[1].optional
    assert payments(table.act(1, Accept())) == [(1, 0, 40_000)]
    assert [seat.insurance for seat in table.view.seats] == [0, 1]


def test_three_offers_a_turn():
    table = Position().with_insurance(1)
    for _ in range(3):
        table.act(0, OfferToBuy(1, 0))
        table.time_out(1)
    assert table.refuses(OfferToBuy(1, 0)) == "G39"


def test_an_offer_is_bound_by_the_buyers_cash():
    table = Position().with_insurance(0).with_insurance(1).with_cash(0, 9_000).with_cash(1, 9_000)
    assert table.refuses(OfferToBuy(1, 10_000)) == "G39"
    assert table.act(0, OfferToSell(1, 10_000))[-1] == events.OfferDeclined(1, 0, 1, 10_000)
    table.act(0, OfferToBuy(1, 9_000))
    table.act(1, Accept())
    assert table.cash(0) == 0


def test_insurance_can_be_bought_from_a_rival_while_facing_the_loss():
    table = Position().with_insurance(1).next_card(card("insurable_loss", 80_000))
    table.land(10)
    table.act(0, OfferToBuy(1, 30_000))
    table.act(1, Accept())
    table.act(0, SpendInsurance())
    assert table.cash(0) == 1_000_000 - 4_000 - 30_000


def test_an_empty_stock_sells_nothing():
    table = Position().with_insurance(1, 24)
    table.land(1)
    assert table.kind == "end_turn"


@pytest.mark.parametrize(
    ("square", "face", "gain"),
    [
        *[
            (EXCHANGE, *case)
            for case in [("B", -1_000), (0, 0), (1, 1_000), (2, 2_000), (5, 5_000)]
        ],
        *[
            (CASINO, *case)
            for case in [("C", -1_000), (0, 0), (2, 2_000), (5, 5_000), (10, 10_000)]
        ],
    ],
)
def test_g40_the_books_1000_dollar_bets(square, face, gain):
    table = Position()
    table.land(square)
    cash, bank = table.cash(0), table.view.banks[LATIN]
    table.act(0, Bet(1_000), [face])
    assert (table.cash(0), table.view.banks[LATIN]) == (cash + gain, bank - gain)
    assert table.view.turn.seat == 1


@pytest.mark.parametrize(
    ("square", "cash", "most"),
    [(EXCHANGE, 99_000, 20_000), (CASINO, 99_000, 10_000), (CASINO, 7_000, 3_000)],
)
def test_a_stake_is_in_thousands_within_the_limit_and_the_cash(square, cash, most):
    table = Position().with_cash(0, cash)
    table.land(square)
    assert table.allows(Bet(most))
    assert {table.refuses(Bet(stake)) for stake in (most + 1_000, 1_500, 0, -1_000)} == {"G40"}


def test_g41_one_ticket_is_drawn_at_the_end_and_wins_100000():
    table = Position(max_rounds=1)
    table.land(8)
    assert payments(table.act(0, BuyTicket())) == [(0, BANK, 2_000)]
    table.land(8)
    assert table.sheet(0).lottery == 0  # Resignations would end it with no draw.
    assert events.LotteryDrawn(1, tickets=2) in table.act(1, BuyTicket(), dice=[1])
    assert (table.sheet(0).lottery, table.sheet(1).lottery) == (0, 100_000)


def test_with_no_ticket_sold_there_is_no_prize():
    table = Position(max_rounds=1).turn_of(1)
    table.land(8)
    table.act(1, Decline(), dice=[])
    assert (table.view.over, table.view.lottery_winner) == (True, None)
