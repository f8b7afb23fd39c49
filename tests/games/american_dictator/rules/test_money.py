import msgspec
import pytest

from games.american_dictator import actions as a
from games.american_dictator import events as e
from games.american_dictator.state import TREASURY
from tests.games.american_dictator.positions import Position


def in_debt(seats=3):
    """Seat 0 has $10 and owes seat 1 a rent of $290."""
    return Position(seats).with_cash(0, 10).with_city("omaha", 1, level=3)


def owe(table):
    return table.land("omaha").act(0, a.PayRent())


def test_d20_improvements_sell_at_half_cost_and_a_bare_city_at_its_price():
    table = Position().with_city("omaha", 0, level=1).with_city("boise", 0, level=2)
    for sale in (a.SellCity("omaha"), a.Offer("omaha", 1, 90), a.AuctionCity("omaha", 5)):
        assert table.refusal(0, sale) == "D20"
    table.act(0, a.SellImprovement("omaha"))
    assert table.refusal(0, a.SellImprovement("omaha")) == "D20"
    table.act(0, a.SellCity("omaha"))
    assert table.payments == [(TREASURY, 0, 25), (TREASURY, 0, 90)]
    assert table.state.owners == {"boise": 0}


def test_d20_at_the_buy_prompt_a_seat_sells_to_the_treasury_only():
    table = Position().with_cash(0, 0).with_city("boston", 0).land("omaha")
    assert table.refusal(0, a.Offer("boston", 1, 100)) == "D20"
    assert table.act(0, a.SellCity("boston")).act(0, a.Buy()).cash[0] == 170
    assert (
        Position().with_city("boston", 0).land("casino").refusal(0, a.SellCity("boston")) == "D20"
    )


def test_d21_an_offer_is_accepted_with_all_ones_cash_but_not_with_less():
    table = Position().with_city("omaha", 0).act(0, a.Offer("omaha", 1, 1560))
    assert table.refusal(1, a.Accept()) == "D21"
    table.act(1, a.Decline()).act(0, a.Offer("omaha", 1, 1555)).act(1, a.Accept())
    assert (table.state.owners, table.cash, table.asked) == ({"omaha": 1}, [3110, 0], (0, "roll"))


@pytest.mark.parametrize(("buyer", "price"), [(0, 50), (2, 50), (-1, 50), (1, -5), (1, 0), (1, 52)])
def test_d21_an_offer_to_oneself_to_nobody_or_at_no_real_price_is_refused(buyer, price):
    assert Position().with_city("omaha", 0).refusal(0, a.Offer("omaha", buyer, price)) == "D21"


@pytest.mark.parametrize("amount", [7.5, True, "5"])
def test_an_amount_that_is_not_an_integer_is_not_an_action(amount):
    with pytest.raises(msgspec.ValidationError, match="amount"):
        msgspec.convert({"type": "bid", "amount": amount}, a.Bid)


def test_d21_a_sellers_auction_starts_at_the_reserve_without_the_seller():
    table = Position(3).with_city("omaha", 0).act(0, a.AuctionCity("omaha", 100))
    assert table.refusal(1, a.Bid(95)) == "D11"
    table.act(1, a.Pass()).act(2, a.Pass())
    assert (table.state.owners, table.asked) == ({"omaha": 0}, (0, "roll"))
    table.act(0, a.AuctionCity("omaha", 50)).act(1, a.Bid(50)).act(2, a.Pass())
    assert (table.state.owners, table.payments) == ({"omaha": 1}, [(1, 0, 50)])


def test_d21_three_deals_for_a_turn_and_three_more_for_a_debt():
    table = in_debt().with_city("boston", 0)
    for _ in range(2):
        table.act(0, a.Offer("boston", 1, 300)).act(1, a.Decline())
    table.act(0, a.AuctionCity("boston", 300)).act(1, a.Pass()).act(2, a.Pass())
    assert table.refusal(0, a.Offer("boston", 1, 300)) == "D21"
    owe(table)
    for _ in range(3):
        table.act(0, a.Offer("boston", 1, 300)).act(1, a.Decline())
    assert table.refusal(0, a.AuctionCity("boston", 300)) == "D21"


def test_d21_in_debt_a_city_goes_for_at_least_the_treasurys_price():
    table = owe(in_debt().with_city("boston", 0).with_city("toledo", 0))
    assert table.refusal(0, a.Offer("boston", 2, 255)) == "D21"
    assert table.refusal(0, a.AuctionCity("boston", 255)) == "D21"
    assert table.act(0, a.Offer("toledo", 2, 60)).asked == (2, "offer")


def test_d22_a_debt_is_paid_the_moment_that_it_is_covered():
    table = owe(in_debt().with_city("washington", 0).with_city("toledo", 0))
    assert table.refusal(0, a.EndTurn()) == "D22"
    table.act(0, a.SellCity("washington"))
    assert table.events[-1] == e.Paid(0, 1, 290, "rent", "omaha", improvements=3, debt=290)
    assert (table.cash[0], table.asked) == (20, (0, "end_turn"))


def test_d22_a_rival_may_pay_what_the_treasury_would_not():
    table = owe(in_debt().with_city("toledo", 0))
    table.act(0, a.Offer("toledo", 2, 280)).act(2, a.Accept())
    assert (table.cash[0], table.asked) == (0, (0, "end_turn"))


def test_d22_a_seat_bankrupt_in_its_own_turn_pays_what_it_has_and_gives_back_the_rest():
    table = owe(in_debt().with_city("toledo", 0).with_justice(0).with_pardon(0))
    table.act(0, a.Liquidate())
    assert table.payments[-1] == (0, 1, 70)
    assert table.last(e.WentBankrupt) == e.WentBankrupt(0, creditor=1, unpaid=220)
    assert (table.state.justice, table.state.discards) == (None, ["pardoned"])
    table.land("get-elected").act(1, a.EndTurn()).land("casino")
    assert table.act(2, a.Stake(0), dice=[1, 1]).last(e.StakePlaced).croupier == 1
    assert table.act(2, a.EndTurn()).events[-1] == e.TurnStarted(seat=1, round=2)


def test_d22_one_cards_debts_are_settled_in_seat_order_from_the_drawer_out_of_turn():
    table = Position(5).with_cash(2, 20).with_cash(3, 0).with_city("toledo", 3).with_cash(4, 0)
    table.land("get-elected").act(0, a.EndTurn()).draw("loyalty-dinner")
    assert (table.asked, table.state.bankrupt) == ((3, "debt"), [2])
    table.act(3, a.SellCity("toledo"))
    assert table.payments[1:] == [(2, 1, 20), (TREASURY, 3, 60), (3, 1, 50), (0, 1, 50)]
    assert (table.state.bankrupt, table.asked) == ([2, 4], (1, "end_turn"))
    assert table.act(1, a.EndTurn()).asked == (3, "roll")


def test_d22_a_drawer_who_goes_bankrupt_paying_each_pays_no_further():
    table = Position(4).with_cash(0, 70).draw("group-chat")
    assert (table.payments, table.asked) == ([(0, 1, 50), (0, 2, 20)], (1, "roll"))


def test_d22_bankruptcy_on_passing_get_elected_leaves_the_square_and_double_one_unplayed():
    table = Position(3).with_cash(0, 0).with_cards("parade").with_pawn(0, before="toledo", by=2)
    table.act(0, a.Roll(), dice=[1, 1])
    assert (table.all(e.Landed), table.asked) == ([], (1, "roll"))
