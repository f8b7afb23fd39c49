import pytest

from games.american_dictator import actions as a
from games.american_dictator import events as e
from games.american_dictator.state import TREASURY
from tests.games.american_dictator.positions import Position


def test_d11_an_unowned_city_is_bought_at_its_price():
    table = Position().with_cash(0, 260).land("boston").act(0, a.Buy())
    assert table.state.owners == {"boston": 0}
    assert table.last(e.Paid) == e.Paid(0, TREASURY, 260, "purchase", "boston")
    assert Position().with_cash(0, 255).land("omaha").with_cash(0, 85).refusal(0, a.Buy()) == "D11"


def test_d11_bids_rise_from_the_lander_and_a_pass_is_final():
    table = Position(3).with_detainee(1).land("omaha").act(0, a.Auction())
    table.act(0, a.Bid(5)).act(1, a.Bid(20)).act(2, a.Pass()).act(0, a.Bid(25)).act(1, a.Bid(30))
    table.act(0, a.Pass())
    assert (table.state.owners, table.payments) == ({"omaha": 1}, [(1, TREASURY, 30)])
    assert table.asked == (0, "end_turn")


def test_d11_a_seat_that_cannot_top_the_bid_is_passed():
    table = Position().with_cash(1, 50).land("omaha").act(0, a.Auction()).act(0, a.Bid(50))
    assert table.last(e.BidderPassed) == e.BidderPassed(1, "omaha", short=True)
    assert table.state.owners == {"omaha": 0}


def test_d11_the_last_seat_may_still_bid_after_the_others_passed():
    table = Position().land("omaha").act(0, a.Auction()).act(0, a.Pass()).act(1, a.Bid(5))
    assert table.state.owners == {"omaha": 1}


def test_d11_when_every_seat_passes_the_auction_closes_once_and_the_turn_goes_on():
    table = Position(6).land("omaha").act(0, a.Auction())
    for seat in range(6):
        table.act(seat, a.Pass())
    assert table.all(e.AuctionFailed) == [e.AuctionFailed("omaha", None)]
    assert (table.state.owners, table.asked) == ({}, (0, "end_turn"))


def test_d11_a_bid_tops_the_last_and_may_be_all_ones_cash_but_no_more():
    table = Position().land("omaha").act(0, a.Auction()).act(0, a.Bid(40))
    assert {table.refusal(1, a.Bid(amount)) for amount in (-5, 0, 40, 47, 1560)} == {"D11"}
    assert table.act(1, a.Bid(1555)).cash == [1555, 0]


def test_d12_a_higher_die_takes_the_city_and_its_improvements_for_free():
    table = Position().with_city("omaha", 1, level=2).land("omaha").act(0, a.Conquer(), [5, 4])
    assert table.events[-1] == e.CityConquered(0, "omaha", loser=1, attack=5, defence=4)
    assert (table.state.owners, table.state.levels) == ({"omaha": 0}, {"omaha": 2})
    assert table.payments == []


@pytest.mark.parametrize(
    ("action", "dice"), [(a.Conquer(), [4, 4]), (a.Conquer(), [3, 12]), (a.PayRent(), [])]
)
def test_d12_a_tie_a_loss_or_no_fight_pays_the_rent(action, dice):
    table = Position().with_city("omaha", 1, level=1).land("omaha").act(0, action, dice)
    assert table.state.owners == {"omaha": 1}
    assert table.all(e.Paid) == [e.Paid(0, 1, 70, "rent", "omaha", improvements=1)]


@pytest.mark.parametrize(("level", "sides"), [(0, 6), (1, 12), (2, 12), (3, 20)])
def test_d13_the_defenders_die_follows_the_improvements(level, sides):
    table = Position().with_city("omaha", 1, level).land("omaha").act(0, a.Conquer(), [6, sides])
    assert table.last(e.Rolled) == e.Rolled(1, "defence", sides, (sides,))


def test_d13_an_owner_on_ice_defends_with_a_d6_and_still_collects():
    table = Position().with_city("omaha", 1, level=3).with_detainee(1).land("omaha")
    table.act(0, a.Conquer(), dice=[1, 1])
    assert (table.last(e.Rolled).sides, table.payments) == (6, [(0, 1, 290)])


def next_turn_of_seat_0(table):
    table.act(0, a.EndTurn()).land("get-elected").act(1, a.EndTurn())


def test_d14_one_improvement_per_city_per_turn_up_to_a_tower():
    table = Position().with_city("omaha", 0)
    for level in (1, 2, 3):
        table.act(0, a.Build("omaha")).land("get-elected")
        assert table.last(e.ImprovementBuilt) == e.ImprovementBuilt(0, "omaha", level)
        assert table.refusal(0, a.Build("omaha")) == "D14"
        next_turn_of_seat_0(table)
    assert table.refusal(0, a.Build("omaha")) == "D14"
    assert table.payments.count((0, TREASURY, 50)) == 3


@pytest.mark.parametrize(("owner", "action"), [(None, a.Buy()), (1, a.Conquer())])
def test_d14_a_city_is_not_improved_in_the_turn_that_it_was_got(owner, action):
    table = Position().with_city("omaha", owner) if owner else Position()
    table.land("omaha").act(0, action, dice=[6, 1] if owner else [])
    assert table.refusal(0, a.Build("omaha")) == "D14"
    next_turn_of_seat_0(table)
    assert table.act(0, a.Build("omaha")).state.levels == {"omaha": 1}


def test_d14_a_city_won_in_a_rivals_turn_is_improved_in_ones_next():
    table = Position().land("omaha").act(0, a.Auction()).act(0, a.Pass()).act(1, a.Bid(5))
    assert table.act(0, a.EndTurn()).act(1, a.Build("omaha")).state.levels == {"omaha": 1}


def test_d14_building_needs_ones_own_city_the_cash_and_the_moment():
    table = Position().with_city("omaha", 0).with_city("boston", 1).with_cash(0, 45)
    assert {table.refusal(0, a.Build(city)) for city in ("omaha", "boston", "paris")} == {"D14"}
    assert table.with_cash(0, 500).land("denver").refusal(0, a.Build("omaha")) == "D14"
    assert table.act(0, a.Buy()).act(0, a.Build("omaha")).state.levels["omaha"] == 1
