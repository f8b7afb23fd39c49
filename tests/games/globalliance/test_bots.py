"""Version 2's bot: what it does in a position, and how it fares in seeded tournaments."""

import random

import pytest

from benchmarks.players.globalliance import AGAINST_ITSELF, AGAINST_THE_OLD_BOT, SCRIPTS
from games.globalliance import actions, figures
from games.globalliance.words.payments import REASONS
from games.kit.messages import type_of
from games.kit.table import bot_action
from tests.games.globalliance.positions import HOUSE, Position, card, throw

EXITS_OF_CANADA = (5, 53, 101, 149)
FAIR_SHARE = 0.25


def bot(table, seat=0, seed=0):
    return bot_action(table.game, HOUSE, table.state, seat, random.Random(seed))


def with_a_chain():
    return Position(version=2).with_shares(0, *EXITS_OF_CANADA, shares=2).with_cash(0, 20_000)


def test_it_buys_the_hotel_that_completes_a_chain():
    table = Position(version=2).with_shares(0, 5, 53, 149, shares=2).with_cash(0, 3_000_000)
    assert bot(table) == actions.Buy(101, 2)


def test_it_makes_a_free_agent_just_before_its_chain():
    table = with_a_chain()
    table.land(3)
    table.act(0, bot(table))
    assert bot(table) == actions.MakeFreeAgent()


def test_it_moves_the_pawn_that_will_pass_its_chain():
    table = with_a_chain().with_pioneer(0, 19)
    agent = table.agent(0, 3)
    assert bot(table) == actions.Roll(agent)


def test_it_flies_to_just_before_its_chain_since_landing_on_it_pays_one_hotel():
    table = with_a_chain().with_pioneer(0, 21)
    table.act(0, bot(table))
    assert bot(table).square % 48 in range(5)


def test_it_takes_the_tunnel_only_where_that_leads_to_more():
    for chain, expected in (
        (EXITS_OF_CANADA, actions.EnterTunnel),
        ((18, 66, 114, 162), actions.Move),
    ):
        table = Position(version=2).with_shares(0, *chain, shares=2).with_pioneer(0, 16)
        table.act(0, actions.Roll(), throw(2))
        assert type(bot(table)) is expected


def test_it_never_trades_insurance_at_a_loss():
    accepted = {actions.OfferToBuy: [], actions.OfferToSell: []}
    for offer, prices in accepted.items():
        for price in range(0, figures.MAX_OFFER + 1, 5_000):
            table = Position(version=2).with_insurance(0).with_insurance(1)
            table.act(0, offer(1, price))
            if bot(table, seat=1) == actions.Accept():
                prices.append(price)
    assert min(accepted[actions.OfferToBuy]) > figures.INSURANCE_BONUS
    assert max(accepted[actions.OfferToSell]) < figures.INSURANCE_BONUS


def test_it_offers_to_buy_insurance_only_for_a_loss_that_costs_more():
    for loss, offered in ((80_000, True), (25_000, False)):
        table = Position(version=2).with_insurance(1).next_card(card("insurable_loss", loss))
        table.land(10)
        answers = {type(bot(table, seed=seed)) for seed in range(8)}
        assert (actions.OfferToBuy in answers) is offered


@pytest.mark.parametrize("matches", [4, pytest.param(1000, marks=pytest.mark.soak)])
def test_it_wins_well_over_its_share_against_the_old_bot(matches):
    result = AGAINST_THE_OLD_BOT.play(matches)
    assert result.share >= 1.3 * FAIR_SHARE
    assert result.actions["make_free_agent"] >= matches


@pytest.mark.soak
@pytest.mark.parametrize("contest", SCRIPTS, ids=lambda contest: contest.name)
def test_no_script_beats_its_share_by_more_than_chance(contest):
    result = contest.play(200)
    assert result.share <= FAIR_SHARE + 2 * result.margin


@pytest.mark.soak
def test_bots_use_all_of_the_game_but_what_the_docs_explain():
    result = AGAINST_ITSELF.play(200)
    unplayed = set(map(type_of, AGAINST_ITSELF.game.actions)) - set(result.actions)
    assert unplayed == {"repay", "offer_to_sell", "sell_cheapest"}
    assert set(REASONS) - set(result.reasons) == {"repayment"}
