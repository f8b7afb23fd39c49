"""The harness can fail: each game here is a sound one with a single fault."""

import random

import pytest

from games.faraway import game as faraway
from games.kit import (
    Event,
    Game,
    Illegal,
    Label,
    Prompt,
    Public,
    Range,
    Standing,
    Template,
    Text,
    ValueLabel,
)
from games.kit.harness import BrokenLaw, check_match
from tests.games.kit.toy import PURSE, Auction, Bid, BidSealed, Paid, View

sound = Auction()


class Murmured(Event):
    loudness: Public[float]


class Hoarded(Event):
    cards: Public[list[int]]

    def apply(self, state):
        state.ledger.cash = self.cards


def broken(**faults):
    return type("Broken", (Auction,), faults)()


def first(extra):
    """A `decide` that starts with the events, or the mischief, of `extra`."""

    def decide(self, state, seat, action, dice):
        yield from extra(state, seat, action) or ()
        yield from sound.decide(state, seat, action, dice)

    return decide


def refuse_all_in(state, seat, action):
    if action.amount == PURSE:
        raise Illegal("A1", Text("Too much.", "C'est trop."))


def raise_prize(state, *_):
    state.prize += 1


def tip_at_random(self, state, seat, action, dice):
    yield from sound.decide(state, seat, action, dice)
    if state.shown:
        yield Paid("bank", seat, random.getrandbits(50), "tip")


def hoard(self, state, dice):
    yield Hoarded([0] * len(state.bids))
    yield from sound.setup(state, dice)


class Lax(Template):
    def admits(self, action):
        return True


LEAK = "a secret leaks"
FAULTS = {
    "the view shows the prize": (
        LEAK,
        {"view": lambda _, state, viewer: View([state.prize], [], [])},
    ),
    "the view shows sealed bids": (
        LEAK,
        {"view": lambda _, state, viewer: View([], state.bids.copy(), [])},
    ),
    "a prompt hints at the prize": (LEAK, {"ask": lambda _, state, *__: f"Up to {state.prize}"}),
    "a label hints at the prize": (
        LEAK,
        {"label": lambda _, state, *__: Label("Bid", state.prize)},
    ),
    "a refusal hints at the prize": (
        LEAK,
        {"explain": lambda _, state, *__: Illegal(str(state.prize), Text("No", "Non"))},
    ),
    "a high bid makes one more event": (
        "who can tell",
        {"decide": first(lambda _, seat, bid: [Paid(seat, "bank", 0, "fee")] * (bid.amount > 20))},
    ),
    "there is no disguise": ("needs a `disguise`", {"disguise": Game.disguise}),
    "the default is unlisted": ("default is an unlisted choice", {"default": lambda *_: Bid(1)}),
    "the bot's action is unlisted": ("bot's action is an unlisted", {"bot": lambda *_: Bid(55)}),
    "an unlisted bid is accepted": (
        "an unlisted action is accepted",
        {"choices": lambda *_: [Lax(Bid(0), {"amount": Range(0, PURSE, 5)})]},
    ),
    "the top of a range is refused": ("listed choice is refused", {"decide": first(refuse_all_in)}),
    "a range is off its step": (
        "not multiples",
        {"choices": lambda *_: [Template(Bid(0), {"amount": Range(0, 7, 5)})]},
    ),
    "a rule changes the state": ("not the fold of its events", {"decide": first(raise_prize)}),
    "a refusal changes the state": (
        "a refusal changed the state",
        {"explain": lambda _, state, *args: raise_prize(state) or sound.explain(state, *args)},
    ),
    "a rule has dice of its own": ("same action and dice", {"decide": tip_at_random}),
    "an event is undeclared": ("not in game.events", {"events": (Paid, BidSealed)}),
    "an action is undeclared": ("not in game.actions", {"actions": ()}),
    "an event holds a float": (
        "only whole numbers",
        {"events": (*sound.events, Murmured), "decide": first(lambda *_: [Murmured(0.5)])},
    ),
    "the state shares an event's list": (
        "not the fold|shares a list",
        {"events": (*sound.events, Hoarded), "setup": hoard},
    ),
    "the match never ends": (
        "has not ended after 30 actions",
        {"prompts": lambda *_: {0: Prompt("bid")}, "decide": lambda *_: iter(())},
    ),
    "the match stalls": ("stalls", {"ending": lambda *_: None}),
    "a view has the wrong shape": ("does not fit", {"view": lambda *_: View(["much"], [], [])}),
    "a text shows a masked field": ("hidden field", {"tell": lambda _, __, event, ___: str(event)}),
    "a text has no French": ("text is empty", {"ask": lambda _, __, ___, voice: voice("Bid", "")}),
    "a text is not said": ("through `voice.say`", {"ask": lambda *_: Text("Bid")}),
    "a text is not returned": ("not a string", {"ask": lambda *_: None}),
    "a label is a string": ("must return a Label", {"label": lambda *_: "Bid"}),
    "labels follow no parameter": (
        "do not follow",
        {"label": lambda *_: Label("Bid", values={"amount": [ValueLabel(0, "Nothing")]})},
    ),
    "a sheet holds a float": (
        "only whole numbers",
        {"score": lambda *_: [Standing(n, 1, 0, 0.5) for n in range(3)]},
    ),
}


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_sound_game_passes(seats):
    assert sound.ending(check_match(sound, seats).state) == "sold"


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_caught_and_named(fault):
    law, methods = FAULTS[fault]
    with pytest.raises(BrokenLaw, match=law):
        check_match(broken(**methods), 3, max_actions=30)


def test_an_overdraft_is_caught_with_the_way_to_repeat_it():
    game = broken(decide=first(lambda _, seat, __: [Paid(seat, "bank", PURSE + 1, "fee")]))
    with pytest.raises(AssertionError, match="cash is negative") as failure:
        check_match(game, 2, seed=7)
    assert "seed 7, action 1" in " ".join(failure.value.__notes__)


def test_a_tell_that_trips_on_a_masked_field_is_told_which():
    def tell(self, edition, event, voice):
        return f"{event.amount + 1}" if isinstance(event, BidSealed) else "Something happens."

    with pytest.raises(TypeError, match="was not shown amount: test with `hidden`"):
        check_match(broken(tell=tell), 2)


def test_a_seed_plays_the_same_match_at_any_thoroughness():
    light, full = (check_match(faraway, 2, seed=3, thoroughness=share) for share in (0, 1))
    assert light.events == full.events


@pytest.mark.parametrize(
    ("law", "faults"),
    [
        (
            "a seat that is out is prompted",
            {"elimination_order": lambda _, s: [0] if s.prize else []},
        ),
        (
            "seats that are out do not rank last",
            {"elimination_order": lambda _, s: s.shown and [0, 1]},
        ),
        ("a share of the clock", {"prompts": lambda *_: {0: Prompt("bid", share=25)}}),
    ],
)
def test_a_fault_in_elimination_or_in_a_clock_is_found(law, faults):
    with pytest.raises(BrokenLaw, match=law):
        for seed in range(5):
            check_match(broken(**faults), 3, seed=seed)
