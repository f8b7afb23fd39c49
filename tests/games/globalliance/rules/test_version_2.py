"""Each rule that version 2 changes, under both versions."""

import random

import pytest

from games.globalliance import board, events
from games.globalliance.actions import (
    Buy,
    BuyOut,
    CheckIn,
    Draw,
    EndTurn,
    EnterTunnel,
    Fly,
    Hop,
    LeaveTunnel,
    Move,
    PlaceImmunity,
    Roll,
    Sell,
    SellShares,
)
from games.globalliance.frames import Bill
from games.kit import BadDocument
from games.kit.harness.prices import check_prices
from games.kit.harness.probes import legal_actions
from games.kit.harness.showing import check_prompt_words, check_told
from tests.games.globalliance.positions import (
    AFRICA,
    ASIA,
    BANK,
    HOUSE,
    LATIN,
    Position,
    card,
    earned,
    payments,
    throw,
)

ENTRIES_OF_THE_US = (6, 54, 102, 150)
TAX_AT_HOME, TAX_ABROAD, ALLIANCE = 3, 27, 10


def under_both(in_version_1, in_version_2):
    return pytest.mark.parametrize(("version", "expected"), [(1, in_version_1), (2, in_version_2)])


def sale(version, hotel):
    return Sell(hotel) if version == 1 else SellShares(hotel)


def in_tunnel(table, dice):
    """Seat 0 stops in the tunnel from Canada, and rolls these dice on its next turn."""
    table.with_pioneer(0, 5).act(0, Roll(), throw(1))
    table.act(0, EnterTunnel(5, 1))
    table.turn_of(0, round=2).act(0, Roll(), dice)
    return table


@under_both(True, False)
def test_g13_the_tunnel_is_entered_only_with_the_last_step(version, expected):
    table = Position(version=version).with_pioneer(0, 4)
    table.act(0, Roll(), throw(8))
    assert table.allows(EnterTunnel(5, 8)) is expected
    assert table.allows(EnterTunnel(11, 8))


@under_both({1, 2, 3, 4}, {1})
def test_g13_a_zero_enters_the_tunnel_only_with_the_last_step(version, expected):
    table = Position(version=version).with_pioneer(0, 5)
    table.act(0, Roll(), [0, 0, 0])
    assert {steps for steps in range(9) if table.allows(EnterTunnel(5, steps))} == expected


@under_both(True, False)
def test_g13_the_move_that_leaves_the_tunnel_enters_it_only_with_its_last_step(version, expected):
    table = in_tunnel(Position(version=version), throw(8))
    table.act(0, LeaveTunnel(12, 8))
    assert table.allows(EnterTunnel(17, 7)) is expected

    table = in_tunnel(Position(version=version), throw(7))
    table.act(0, LeaveTunnel(12, 7))
    table.act(0, EnterTunnel(17, 6))
    assert table.seen(0).square == board.TUNNEL


@under_both(0, 31)
def test_g17_a_via_hop_leaves_the_count_of_a_world_tour(version, expected):
    table = Position(version=version)
    table.state.characters[0].lap = 30
    table.land(11)
    table.pass_until("via")
    table.act(0, Hop())
    assert table.seen(0).lap == expected


def test_g19_a_double_may_be_sold_one_share_at_a_time():
    assert Position().with_shares(0, 144, shares=2).refuses(SellShares(144, 1))
    table = Position(version=2).with_shares(0, 144, shares=2)
    assert payments(table.act(0, SellShares(144, 1))) == [(BANK, 0, 400_000)]
    assert table.view.hotels[0].holders == (0,)
    assert table.seen(table.state.resting[144]).role == "associate"
    assert table.refuses(SellShares(144, 2)) == "G19"
    assert payments(table.act(0, SellShares(144, 1))) == [(BANK, 0, 400_000)]
    assert not table.view.hotels


@under_both(800_000, 800_000)
def test_g19_a_sale_with_no_count_sells_the_holding(version, expected):
    table = Position(version=version).with_shares(0, 144, shares=2)
    assert payments(table.act(0, sale(version, 144))) == [(BANK, 0, expected)]


def test_g19_a_double_becomes_a_single_with_no_marker_left():
    table = Position(version=2).with_shares(0, 144, shares=2)
    table.with_shares(0, *board.HOTELS[:12], staffed=False)
    assert table.view.seats[0].singles_left == 0
    table.act(0, SellShares(144, 1))
    assert (table.state.seats[0].shares[144], table.view.seats[0].singles_left) == (1, 0)


def reach(table, kind):
    if kind == "flight":
        table.with_pioneer(0, 2).act(0, CheckIn())
        return
    table.rest(1, 9)
    table.with_insurance(0).next_card(card("insurable_loss", 40_000))
    stops = {"theft": 9, "insurance": 1, "incident": 10, "exchange": 13, "casino": 22}
    table.land((stops | {"lottery": 8, "character": 2, "via": 11})[kind])
    table.pass_until(kind)


@under_both(False, True)
@pytest.mark.parametrize(
    "kind",
    [
        "flight",
        "theft",
        "insurance",
        "incident",
        "exchange",
        "casino",
        "lottery",
        "character",
        "via",
    ],
)
def test_g19_shares_are_sold_at_any_prompt_of_the_turn(version, expected, kind):
    table = Position(version=version).with_shares(0, 144)
    reach(table, kind)
    assert (table.kind, table.allows(sale(version, 144))) == (kind, expected)
    if expected:
        table.act(0, sale(version, 144))
        assert table.kind == kind


def test_g19_no_sale_in_a_move_at_a_placing_or_of_what_was_just_bought():
    table = Position(version=2).with_shares(0, 144).with_pioneer(0, 5)
    table.act(0, Roll(), throw(1))
    assert (table.kind, table.refuses(SellShares(144))) == ("move", "G19")
    table.act(0, Move(1))
    table.act(0, Buy(6, 1))
    assert (table.kind, table.refuses(SellShares(6))) == ("character", "G19")
    table.act(0, Draw())
    assert (table.kind, table.refuses(SellShares(144))) == ("place", "G19")
    table = in_tunnel(Position(version=2).with_shares(0, 144), throw(3))
    assert (table.kind, table.refuses(SellShares(144))) == ("tunnel", "G19")


@under_both(800_000, 400_000)
def test_g19_a_debt_with_one_holding_asks_nothing_and_sells_what_is_needed(version, expected):
    table = Position(version=version).with_shares(0, 144, shares=2, staffed=False).with_cash(0, 0)
    assert payments(table.land(7), "sale") == [(BANK, 0, expected)]


@under_both(200_000, 100_000)
@pytest.mark.parametrize("by", ["player", "timeout"])
def test_g19_a_sale_for_a_debt_takes_only_what_is_needed(version, expected, by):
    table = Position(version=version).with_shares(0, 0, 144, shares=2, staffed=False)
    table.with_cash(0, 0).land(7)
    happened = table.time_out(0) if by == "timeout" else table.act(0, sale(version, 0))
    assert payments(happened, "sale") == [(BANK, 0, expected)]


@under_both([200_000, 400_000], [200_000, 200_000])
def test_g19_a_timeout_for_a_large_debt_splits_the_last_double(version, expected):
    table = Position(version=version).with_shares(0, 0, 48, 144, shares=2, staffed=False)
    table.with_cash(0, 0).land(1)
    table.do(events.CashRanShort(0, (Bill(BANK, 250_000, "card"),), "character"))
    assert [amount for _, _, amount in payments(table.time_out(0), "sale")] == expected


@under_both(140_000, 30_000)
def test_g22_arriving_by_air_pays_that_hotel_alone(version, expected):
    table = Position(version=version).with_shares(0, *ENTRIES_OF_THE_US).with_pioneer(0, 2)
    table.act(0, CheckIn())
    assert earned(table.act(0, Fly(54))) == expected


@under_both(140_000, 30_000)
def test_g22_arriving_out_of_the_tunnel_pays_that_hotel_alone(version, expected):
    table = in_tunnel(Position(version=version).with_shares(0, *ENTRIES_OF_THE_US), throw(2))
    assert earned(table.act(0, LeaveTunnel(54, 2))) == expected


@under_both(140_000, 140_000)
def test_g22_on_foot_or_by_via_a_chain_still_pays_all_four(version, expected):
    table = Position(version=version).with_shares(0, *ENTRIES_OF_THE_US, 24, 72, 120, 168)
    assert earned(table.land(54)) == expected
    table.turn_of(0).land(11)
    table.pass_until("via")
    assert earned(table.act(0, Hop())) == expected


@under_both([(0, LATIN, 4_000)], [(0, 1, 8_000), (0, LATIN, 4_000)])
@pytest.mark.parametrize("square", [22, 23])
def test_g23_the_entry_stay_is_due_on_the_casino_and_the_exit_hotel_too(version, expected, square):
    table = Position(version=version).with_shares(1, 18, shares=2)
    assert payments(table.visit(square), "stay") == expected


@under_both([(0, LATIN, 4_000)], [(0, LATIN, 4_000)])
@pytest.mark.parametrize("square", [22, 23])
def test_g23_a_share_in_the_entry_hotel_spares_its_stay_alone(version, expected, square):
    table = Position(version=version).with_shares(0, 18)
    assert payments(table.visit(square), "stay") == expected


@under_both([], [])
def test_g23_buying_at_the_exit_hotel_avoids_both_stays(version, expected):
    table = Position(version=version)
    assert payments(table.land(23) + table.act(0, Buy(23, 1)), "stay") == expected


@under_both(False, True)
def test_g27_a_buy_out_needs_no_associate(version, expected):
    table = Position(version=version).with_shares(0, 150, staffed=False).with_shares(1, 6)
    assert table.allows(BuyOut(6, 1)) is expected
    assert not table.with_shares(1, 102).allows(BuyOut(6, 1))


@under_both(False, True)
def test_g27_a_buy_out_is_one_a_turn_beside_the_purchase_from_afar(version, expected):
    def table_after(action):
        table = Position(version=version).with_shares(0, 150).with_shares(1, 6, 11)
        table.act(0, action)
        return table

    assert table_after(Buy(54, 1)).allows(BuyOut(6, 1)) is expected
    table = table_after(BuyOut(6, 1))
    assert table.refuses(BuyOut(11, 1)) == "G27"
    assert table.allows(Buy(54, 1)) is expected
    if expected:
        table.act(0, Buy(54, 1))
        assert table.refuses(Buy(59, 1)) == "G24"


def with_agent(version, square=0, cards=1):
    table = Position(version=version)
    for _ in range(cards):
        table.with_immunity(0)
    return table, table.agent(0, square)


def is_asked_to_shield(table):
    """Whether the optional prompt is open. If it is, its words and prices must hold too."""
    if table.kind != "immunity":
        return False
    assert table.game.prompts(table.state)[0].optional
    check_told(table, table.last(events.ImmunityOffered))
    check_prompt_words(table.game, table.state, 0)
    rng = random.Random(0)
    check_prices(table, 0, legal_actions(table.game.choices(table.state, 0), rng), rng)
    return True


@under_both(False, True)
def test_g35_a_card_may_be_placed_just_before_a_tax(version, expected):
    table, agent = with_agent(version)
    happened = table.land(TAX_AT_HOME, agent)
    assert is_asked_to_shield(table) is expected
    if expected:
        happened += table.act(0, PlaceImmunity(agent))
    assert (table.kind, not payments(happened, "tax")) == ("character", expected)


@under_both(False, True)
def test_g35_a_card_may_be_placed_just_before_an_insurable_loss(version, expected):
    table, agent = with_agent(version)
    happened = table.next_card(card("insurable_loss", 40_000)).land(ALLIANCE, agent)
    assert is_asked_to_shield(table) is expected
    if expected:
        assert (table.view.decision.character, table.view.decision.amount) == (agent, 40_000)
        happened += table.act(0, PlaceImmunity(agent))
    assert (not payments(happened, "card")) is expected


@under_both(2, 0)
def test_g35_cards_may_be_placed_just_before_the_taxes_of_idle_agents(version, expected):
    table, first = with_agent(version, TAX_ABROAD, cards=2)
    second = table.agent(0, TAX_ABROAD)
    table.land(4)
    happened = table.act(0, EndTurn())
    for agent in (second, first):
        if is_asked_to_shield(table):
            happened += table.act(0, PlaceImmunity(agent))
    assert (len(payments(happened, "tax")), len(payments(happened, "stay"))) == (expected, 2)
    assert table.state.turn.seat == 1


def test_g35_a_timeout_keeps_the_card_and_the_charge_falls_once():
    table, agent = with_agent(2)
    table.land(TAX_AT_HOME, agent)
    assert payments(table.time_out(0), "tax") == [(0, BANK, HOUSE.squares[TAX_AT_HOME].tax)]

    table.turn_of(0).with_insurance(0).next_card(card("insurable_loss")).land(ALLIANCE, agent)
    table.time_out(0)
    assert table.kind == "incident"

    table.state.characters[agent].square = TAX_ABROAD
    table.turn_of(0).land(4)
    table.act(0, EndTurn())
    assert len(payments(table.time_out(0), "tax")) == 1
    assert (table.state.turn.seat, table.view.seats[0].immunity_cards) == (1, 1)


def test_g35_nothing_is_asked_for_a_pioneer_an_expense_or_a_plain_loss():
    table, agent = with_agent(2)
    assert payments(table.land(TAX_AT_HOME), "tax")
    assert payments(table.turn_of(0).land(4, agent), "expense")
    assert payments(table.turn_of(0).next_card(card("loss")).land(ALLIANCE, agent), "card")


def replay(table, square):
    table.with_pioneer(0, square).act(0, Roll(), [0, 0, 0])
    return table.act(0, Move(0)) + table.pass_until()


@under_both(2, 0)
@pytest.mark.parametrize("square", [TAX_AT_HOME, 4])
def test_g37_a_square_played_again_at_home_charges_nothing(version, expected, square):
    assert len(payments(replay(Position(version=version), square))) == expected


@under_both(2, 2)
def test_g37_a_square_played_again_abroad_charges_again(version, expected):
    assert len(payments(replay(Position(version=version), 7))) == expected


def test_g37_a_square_played_again_at_home_keeps_its_salary_and_card():
    assert earned(replay(Position(version=2).with_shares(0, 0), 0)) == 20_000
    table = Position(version=2).next_card(card("loss", 30_000))
    assert payments(replay(table, 52)) == [(0, BANK, 30_000)]


def gather(version, territory, owners):
    """Africans in one territory, the last of them a free agent. Gives each seat's bonus."""
    table = Position(3, version=version)
    for seat, square in zip(owners[:-1], HOUSE.character_squares_in[territory], strict=False):
        table.rest(seat, square, AFRICA)
    table.agent(owners[-1], 6 * territory + 1, AFRICA)
    return [table.sheet(seat).communities for seat in range(3)]


@under_both([0, 0, 0], [0, 0, 80_000])
def test_g47_eight_of_one_origin_pay_the_home_seat_whoever_owns_them(version, expected):
    assert gather(version, ASIA, [0] * 4 + [1] * 4) == expected
    assert gather(version, ASIA, [0] * 7) == [0, 0, 0]


@under_both([0, 0, 0], [0, 80_000, 0])
def test_g47_in_nobodys_home_they_pay_who_owns_strictly_the_most(version, expected):
    assert gather(version, AFRICA, [0] * 3 + [2] + [1] * 4) == expected
    assert gather(version, AFRICA, [0] * 4 + [1] * 4) == [0, 0, 0]


def test_g52_quick_turns_are_an_option_of_version_2_and_off_by_default():
    with pytest.raises(BadDocument, match="quick_turns"):
        Position(quick_turns=True)
    for options, kind in (({}, "end_turn"), ({"quick_turns": True}, "roll")):
        table = Position(version=2, **options).with_shares(0, 0)
        table.land(4)
        assert table.kind == kind


def test_g52_a_quick_turn_waits_for_a_seat_that_could_place_immunity():
    table = Position(version=2, quick_turns=True).with_immunity(0)
    table.land(4)
    assert table.kind == "roll"
    table.turn_of(0).agent(0, 1)
    table.land(4)
    assert table.kind == "end_turn"
