import random

import pytest

from games.american_dictator import actions as a
from games.american_dictator import game
from games.kit.simulation import simulate
from games.kit.table import bot_action
from tests.games.american_dictator.positions import Position


def move(table):
    return bot_action(game, table.edition, table.state, table.asked[0], random.Random(0))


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

    assert (offered(70), offered(1555)) == (a.Accept(), a.Decline())


@pytest.mark.parametrize(("leader", "answer"), [(0, a.Pass()), (1, a.Bid(1555)), (2, a.Bid(1555))])
def test_it_meets_a_steep_reserve_only_if_a_bidder_would_win(leader, answer):
    table = Position(3).with_city("toledo", 0).with_cities(leader, 9 if leader else 8)
    assert move(table.act(0, a.AuctionCity("toledo", 1555))) == answer


@pytest.mark.parametrize(("defence", "ruling"), [(2, a.Overrule()), (5, a.Pass())])
def test_it_keeps_the_justice_until_its_city_would_fall(defence, ruling):
    table = Position().with_justice(1).with_city("omaha", 1).land("omaha")
    assert move(table.act(0, a.Conquer(), dice=[5])) == a.Pass()
    assert move(table.act(1, a.Pass(), dice=[defence])) == ruling


def test_it_beats_a_random_player_in_four_of_five_matches():
    assert simulate(game, matches=500, seats=2, players="bot-vs-random").bot_win_share >= 0.8


@pytest.mark.soak
@pytest.mark.parametrize("seats", range(2, 7))
def test_among_bots_the_house_edition_ends_in_time_and_favours_no_place(seats):
    report = simulate(game, matches=2000, seats=seats)
    assert report.endings.get("cities", 0) + report.endings.get("bankruptcy", 0) >= 0.95 * 2000
    assert max(report.wins_by_turn_order) <= 1.3 * 2000 / seats
