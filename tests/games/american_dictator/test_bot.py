import random

import pytest

from games.american_dictator import actions as a
from games.american_dictator import game
from games.kit.simulation import simulate
from games.kit.table import bot_action
from tests.games.american_dictator.positions import Position


def move(table):
    return bot_action(table.game, table.edition, table.state, table.asked[0], random.Random(0))


def test_it_buys_and_builds_but_keeps_some_cash():
    assert move(Position().land("omaha")) == a.Buy()
    assert move(Position().with_city("omaha", 0)) == a.Build("omaha")
    assert move(Position().with_city("omaha", 0).with_cash(0, 60)) == a.Roll()


def test_it_outbids_a_citys_worth_only_to_stop_a_win():
    def facing_a_high_bid(cities):
        table = Position().with_cities(0, cities).land("boston").act(0, a.Auction())
        return move(table.act(0, a.Bid(600)))

    assert facing_a_high_bid(3) == a.Pass()
    assert facing_a_high_bid(12).amount > 600


@pytest.mark.parametrize("leader", [0, 2])
def test_it_is_not_fleeced_by_an_offer_when_a_rival_is_about_to_win(leader):
    def offered(price):
        table = Position(3).with_city("toledo", 0).with_cities(leader, 9 if leader else 8)
        return move(table.act(0, a.Offer("toledo", 1, price)))

    assert [offered(price) for price in (60, 65, 1555)] == [a.Accept(), a.Decline(), a.Decline()]


@pytest.mark.parametrize(("leader", "answer"), [(0, a.Pass()), (1, a.Bid(1555)), (2, a.Bid(1555))])
def test_it_meets_a_steep_reserve_only_if_a_bidder_would_win(leader, answer):
    table = Position(3).with_city("toledo", 0).with_cities(leader, 9 if leader else 8)
    assert move(table.act(0, a.AuctionCity("toledo", 1555))) == answer


def test_it_counters_an_overpriced_offer_unless_the_city_wins_it_the_match():
    def offered(cities):
        table = Position(options={"free_trade": True}, version=2).with_city("boston", 0)
        return move(table.with_cities(1, cities).act(0, a.Offer("boston", 1, 310)))

    assert (offered(3), offered(12)) == (a.Counter(260), a.Accept())


def test_it_bids_no_more_than_the_treasurys_price_in_a_rivals_auction():
    def reserve(price):
        return move(Position().with_city("boston", 0).act(0, a.AuctionCity("boston", price)))

    assert (reserve(260), reserve(265)) == (a.Bid(260), a.Pass())


def test_it_sells_an_improvement_to_bid_against_a_winning_city():
    table = Position(version=2).with_cities(0, 12).with_city("miami", 1, level=3).with_cash(1, 0)
    table.land("boston").act(0, a.Auction()).act(0, a.Bid(100))
    assert move(table) == a.SellImprovement("miami")


def test_in_debt_it_sells_a_tower_or_else_the_one_city_that_is_enough():
    def owing_150(level):
        table = Position().with_cities(0, 3).with_city("miami", 0).with_city("boston", 0, level)
        return move(table.with_cash(0, 0).draw("parade"))

    assert (owing_150(3), owing_150(1)) == (a.SellImprovement("boston"), a.SellCity("miami"))


@pytest.mark.parametrize(("defence", "ruling"), [(2, a.Overrule()), (5, a.Pass())])
def test_it_keeps_the_justice_until_its_city_would_fall(defence, ruling):
    table = Position().with_justice(1).with_city("omaha", 1).land("omaha")
    assert move(table.act(0, a.Conquer(), dice=[3])) == a.Pass()
    assert move(table.act(1, a.Pass(), dice=[defence])) == ruling


def test_it_overrules_a_rivals_roll_to_the_winning_city():
    def rolled(cities):
        table = Position(version=2).with_justice(1).with_cities(0, cities)
        return move(table.with_pawn(0, before="phoenix", by=11).act(0, a.Roll(), dice=[5, 6]))

    assert (rolled(3), rolled(12)) == (a.PassUnlessHit(), a.Overrule())


def test_it_beats_a_random_player_in_four_of_five_matches():
    assert simulate(game, matches=100, seats=2, players="bot-vs-random").bot_win_share >= 0.8


@pytest.mark.soak
@pytest.mark.parametrize("seats", range(2, 7))
def test_among_bots_the_house_edition_ends_in_time_and_favours_no_place(seats):
    report = simulate(game.later_versions[-1], matches=2000, seats=seats)
    assert report.endings.get("cities", 0) + report.endings.get("bankruptcy", 0) >= 0.95 * 2000
    assert max(report.wins_by_turn_order) <= 1.3 * 2000 / seats
