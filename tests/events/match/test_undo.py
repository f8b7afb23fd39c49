"""Seeded matches of every game with undos, banks, pauses, outages and timeouts."""

import random
from collections import Counter
from copy import copy

import msgspec
import pytest

from events.match import fold, oversight, play, seating, standings, timing, undo
from events.match.batch import Batch
from events.match.refusal import Refusal
from events.storage import snapshots
from games.kit import Action, Edition, Event, Game, Prompt, Public, registry
from games.kit.snapshots import freeze
from tests.events.proof.logs import GAMES, Playing, verdict

TURN, BANK = 20, 300
VERSIONS = [
    (slug, game.rules_version) for slug in GAMES for game in registry.versions(registry.find(slug))
]


class Stopwatch:
    """Banks and deadlines, worked out apart, in time that stops for pauses and outages."""

    def __init__(self, match):
        self.match, self.now = match, 0
        self.banks = [BANK * 1000] * len(match.seats)
        self.open = {}
        """By seat: the prompt's id, when its own time ends, and whether it is optional."""
        self.follow()

    def left(self, seat):
        if seat not in self.open or self.open[seat][2]:
            return self.banks[seat]
        return max(0, self.banks[seat] - max(0, self.now - self.open[seat][1]))

    def follow(self):
        waiting = self.match.waiting
        for seat, (id_, *_) in list(self.open.items()):
            if seat not in waiting or waiting[seat].id != id_:
                self.banks[seat] = self.left(seat)
                del self.open[seat]
        for seat, each in waiting.items():
            ends = self.now + 1000 * each.prompt.clock(TURN)
            self.open.setdefault(seat, (each.id, ends, each.prompt.optional))

    def go_back(self, banks, prompts):
        self.banks = banks
        self.open = {s: (self.match.waiting[s].id, *rest) for s, (_, *rest) in prompts.items()}

    def check(self):
        match = self.match
        for seat, (_, ends, optional) in self.open.items():
            due = ends + (0 if optional else self.banks[seat])
            assert match.waiting[seat].deadline - match.at == due - self.now
        assert [*map(match.bank_left, range(3))] == [*map(self.left, range(3))]


def snapshot_of(match):
    return msgspec.msgpack.decode(snapshots.pack(match))


def eventful(slug, version, met):
    """A match of three, checked at each step. Also gives its state after each command."""
    terms = {"undo": True, "bank_seconds": BANK}
    playing = Playing(slug, 3, turn_seconds=TURN, seed=version, version=version, terms=terms)
    match, rng = playing.start().match, random.Random(slug)
    watch, states = Stopwatch(match), {}

    def did(began):
        watch.now += playing.now - began

    def interrupt():
        if any(waiting.deadline <= playing.now for waiting in match.running_clocks()):
            return
        if rng.random() < 0.1:
            playing.do(oversight.pause, "op", after=0).do(oversight.resume, "op", after=500)
        elif rng.random() < 0.1:
            playing.do(timing.renew_all, [timing.Gap(playing.now, playing.now + 90_000)], after=90)

    while match.status == "playing":
        interrupt()
        seat, began, table = min(match.waiting), playing.now, freeze(match.table)
        before = copy(watch.banks), copy(watch.open)
        if rng.random() < 0.02 and match.seats[seat].timeouts < 2:
            playing.time_out()
        else:
            playing.now += rng.choice((0, 0, 0, 5_000, 24_000))
            playing.move()
        did(began)
        watch.follow()
        watch.check()
        interrupt()
        wait = rng.choice((1, 1, 12))
        if (seq := undo.undoable(match, seat, playing.now + wait * 1000)) and rng.random() < 0.6:
            began, actions = playing.now, match.actions
            playing.do(undo.take_back, seat, seq, after=wait)
            did(began)
            assert (freeze(match.table), match.actions) == (table, actions)
            watch.go_back(*before)
            watch.check()
            met[match.waiting[seat].prompt.kind] += 1
        states[match.seq] = match.hash, snapshot_of(match)
    return playing.do(standings.score), states


@pytest.mark.parametrize(("slug", "version"), VERSIONS)
def test_an_eventful_match_keeps_time_replays_in_any_pages_and_is_sound(slug, version):
    met = Counter()
    playing, states = eventful(slug, version, met)
    assert len(met) >= 3, met
    live, bodies = playing.match, [body.decode() for body in playing.bodies]
    entries, log = fold.read_entries(live.game, bodies), playing.export()
    for size in (1, 7, len(entries)):
        match = fold.blank(fold.read_created(bodies[0]), live.game, live.edition)
        for start in range(0, len(entries), size):
            fold.fold(match, entries[start : start + size])
            if match.seq in states:
                last_hash, snapshot = states[match.seq]
                fold.finish(match, last_hash)
                for waiting in match.waiting.values():  # A fold sees no hashes.
                    waiting.hash = bytes.fromhex(log["events"][waiting.id - 1]["hash"])
                assert snapshot_of(match) == snapshot
        fold.finish(match, live.hash)
        assert snapshot_of(match) == snapshot_of(live)
    assert (log["format"], verdict(log).status) == ("turnlog/2", "sound")


class Buzzes(msgspec.Struct):
    winner: int | None = None


class Buzz(Action):
    pass


class Buzzed(Event):
    seat: Public[int]

    def apply(self, state):
        state.winner = self.seat


class Quiz(Game[Buzzes]):
    """The first to buzz withdraws the other's prompt, which no shipped game does."""

    slug = name = "quiz"
    state_type = view_type = Buzzes
    actions = undoable = (Buzz,)
    events = (Buzzed,)

    def initial(self, edition, options, seats):
        return Buzzes()

    def prompts(self, state):
        if state.winner is None:
            return dict.fromkeys((0, 1), Prompt("buzz", share=0.5))
        return {state.winner: Prompt("answer", optional=True)}

    def choices(self, state, seat):
        return [Buzz()]

    def decide(self, state, seat, action, dice):
        yield Buzzed(seat)

    ending = score = view = lambda *_: None


def quiz(game=None):
    terms = seating.Terms(game or Quiz(), Edition({}), {}, 2, 20, bank_seconds=60, undo=True)
    batch = seating.create("m1", bytes(32), terms, 0)
    for seat in (0, 1):
        seating.take_seat(batch, seat, f"p{seat}")
    return batch.match


def buzz_and_undo(match, seat, at=0, undone_at=0):
    seq = match.seq + 1
    play.act(Batch(match, at), seat, Buzz())
    undo.take_back(Batch(match, undone_at), seat, seq)


def test_a_rival_whose_prompt_was_withdrawn_gets_it_back_with_the_interval():
    match = quiz()
    buzz_and_undo(match, 0, at=15_000, undone_at=40_000)
    assert [(w.id, w.deadline) for w in match.waiting.values()] == [
        (match.seq, 70_000),
        (match.seq, 95_000),
    ]
    assert [match.bank_left(0), match.bank_left(1)] == [30_000, 55_000]


def test_two_seats_that_reopen_each_others_prompts_still_run_out_of_undos():
    match = quiz()
    for seat in (0, 1) * undo.MOST_UNDOS:
        buzz_and_undo(match, seat)
    with pytest.raises(Refusal, match="3 times"):
        buzz_and_undo(match, 0)


def test_dice_bar_an_undo_in_a_game_that_forgot_to_say_so():
    class Careless(Quiz):
        def decide(self, state, seat, action, dice):
            yield Buzzed(dice.roll((0, 1)))

    with pytest.raises(Refusal, match="drew dice"):
        buzz_and_undo(quiz(Careless()), 0)


def test_a_game_that_lists_no_action_allows_no_undo():
    class Strict(Quiz):
        undoable = ()

    with pytest.raises(Refusal, match="This game doesn't let"):
        buzz_and_undo(quiz(Strict()), 0)


def test_a_snapshot_has_no_byte_for_features_that_its_match_does_not_use():
    *_, fields, _table = snapshot_of(Playing().start().move().match)
    assert len(fields) <= type(quiz()).__struct_fields__.index("format")
