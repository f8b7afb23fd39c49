import pytest

from games.american_dictator import actions as a
from games.american_dictator import events as e
from games.american_dictator.state import TREASURY
from tests.games.american_dictator.positions import Position


@pytest.mark.parametrize(
    ("card", "payments"),
    [
        ("memoir", [(TREASURY, 0, 150)]),
        ("parade", [(0, TREASURY, 150)]),
        ("tariff", [(1, 0, 25), (2, 0, 25)]),
        ("votes", [(0, 1, 25), (0, 2, 25)]),
        ("inspector", [(0, TREASURY, 100)]),
    ],
)
def test_d10_the_top_card_is_drawn_and_its_payments_name_it(card, payments):
    table = Position(3).with_city("omaha", 0, 3).with_city("boise", 0, 1).with_city("tulsa", 1, 2)
    assert table.draw(card).payments == payments
    assert {(paid.reason, paid.card) for paid in table.all(e.Paid)} == {("card", card)}
    assert table.state.discards == [card]


def test_d3_a_move_by_card_resolves_its_square():
    assert Position().draw("snap-election").cash[0] == 1855
    assert Position().draw("hearing").asked == (0, "buy")
    assert Position().draw("motorcade").square(0) == "houston"


def test_d3_going_on_ice_ends_the_turn_and_sending_there_does_not():
    assert Position().draw("shredder").asked == (1, "roll")
    table = Position(3).draw("applause").act(0, a.PickSeat(2))
    assert (table.state.on_ice, table.asked) == ([False, False, True], (0, "end_turn"))


def test_d3_a_free_improvement_ignores_the_timing_of_d14():
    table = Position().with_city("omaha", 0).with_city("boise", 0, 3).act(0, a.Build("omaha"))
    assert table.draw("infrastructure").refusal(0, a.PickCity("boise")) == "D3"
    table.act(0, a.PickCity("omaha"))
    assert (table.state.levels["omaha"], table.cash[0]) == (2, 1505)
    table = Position().with_city("omaha", 0).draw("infrastructure").act(0, a.PickCity("omaha"))
    assert table.act(0, a.Build("omaha")).state.levels["omaha"] == 2


def test_d3_a_lost_improvement_is_not_refunded():
    table = Position().with_city("omaha", 0, 2).with_city("boise", 0).draw("rare-newt")
    assert table.choices == [a.PickCity("omaha")]
    table.act(0, a.PickCity("omaha"))
    assert (table.state.levels["omaha"], table.payments) == (1, [])


@pytest.mark.parametrize(("dice", "owner"), [([6, 1], 0), ([1, 6], 1)])
def test_d3_a_free_conquest_costs_no_rent(dice, owner):
    table = Position().with_city("omaha", 1).with_city("boise", 0).draw("recount")
    assert table.choices == [a.PickCity("omaha")]
    table.act(0, a.PickCity("omaha"), dice)
    assert (table.state.owners["omaha"], table.payments) == (owner, [])


@pytest.mark.parametrize(
    "card", ["recount", "rare-newt", "infrastructure", "applause", "inspector"]
)
def test_d3_a_card_with_nothing_to_act_on_does_nothing(card):
    table = Position().with_detainee(1).draw(card)
    assert (table.events[-1], table.asked) == (e.CardFizzled(0, card), (0, "end_turn"))


def test_d3_a_pardon_is_kept_and_the_justice_taken():
    table = Position().draw("pardoned")
    assert (table.state.pardons, table.state.discards) == ([["pardoned"], []], [])
    assert Position().draw("vacancy").state.justice == 0


def test_d3_the_discards_are_shuffled_when_the_deck_runs_out():
    table = Position().with_pardon(1)
    table.state.discards, table.state.deck = table.state.deck, []
    discards = table.state.discards[:]
    order = list(table.land("decisions-corner").last(e.DeckShuffled).order)
    assert sorted(order) == sorted(discards)
    assert order != discards
    assert (table.last(e.CardDrawn).card, table.state.deck) == (order[0], order[1:])
