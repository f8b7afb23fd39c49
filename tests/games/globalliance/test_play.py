"""Whole matches: random, by bots, and recorded."""

import hashlib
import json
import random
from pathlib import Path
from typing import get_args

import pytest

from games.globalliance import game
from games.globalliance.actions import Buy, Place, Relocate
from games.globalliance.events import Paid
from games.globalliance.frames import Kind
from games.globalliance.options import Ending
from games.globalliance.words.payments import REASONS
from games.kit import KeyedDice, Table, Voice, convert
from games.kit.documents import canonical
from games.kit.harness import check_match
from games.kit.messages import type_of
from games.kit.prompts import random_action
from games.kit.simulation import simulate
from games.kit.snapshots import freeze
from games.kit.table import bot_action, play, run
from tests.games.globalliance.positions import HOUSE, VERSIONS, Position

MAX_ACTIONS = 100_000
SEEDS = (6, 7, 22)
VOICES = Voice("en"), Voice("fr")


def random_options(rng, seats, version):
    quick = {"quick_turns": rng.random() < 0.5} if version > 1 else {}
    return quick | {
        "endings": rng.sample(["home_complete", "last_hotel", "last_character"], rng.randrange(4)),
        "max_rounds": rng.choice([1, 10, 30, 60, 60, 150]),
        "retirement_age": rng.choice([None, None, 25, 65]),
        "banker_seat": rng.choice([None, rng.randrange(seats)]),
        "astrology": rng.random() < 0.5,
    }


def steps(table, rng, bots=()):
    """Play to the end, with a timeout in ten. Yields each prompt before it is answered."""
    game = table.game
    for _ in range(MAX_ACTIONS):
        prompts = game.prompts(table.state)
        if not prompts:
            return
        seat = rng.choice(list(prompts))
        yield seat, prompts[seat]
        if rng.random() < 0.1:
            table.time_out(seat)
        elif seat in bots:
            table.act(seat, bot_action(game, HOUSE, table.state, seat, rng))
        else:
            table.act(seat, random_action(game.choices(table.state, seat), rng))
    raise AssertionError("the match stalled")


@pytest.mark.parametrize("matches", [7, pytest.param(1000, marks=pytest.mark.soak)])
@pytest.mark.parametrize("version", VERSIONS)
def test_random_matches_across_seats_and_options_end_and_keep_the_laws(matches, version):
    game = VERSIONS[version]
    for seed in range(matches):
        rng, seats = random.Random(seed), 2 + seed % 7
        table = Table(game, seats, random_options(rng, seats, version), seed=seed)
        for _ in steps(table, rng):
            game.check(table.state)
        assert game.ending(table.state), seed
        assert len(game.score(table.state)) == seats
        assert len(freeze(table.state)) < 4096


def test_the_harness_passes_with_every_option_set():
    options = {"endings": [], "retirement_age": 26, "banker_seat": 1, "astrology": True}
    table = check_match(game, 3, options, seed=5, thoroughness=0.1)
    assert game.ending(table.state) == "retirement_age"


def test_seeded_play_reaches_every_event_and_payment_and_has_words_for_each():
    shapes, kinds, reasons = set(game.events), set(get_args(Kind)), set(REASONS)
    kinds.remove("immunity")  # Too rare to meet by chance; test_words.py sets it up.
    for seed in SEEDS:
        table = Table(game, 8, {"endings": [], "max_rounds": 80}, seed=seed)
        for seat, prompt in steps(table, random.Random(seed), bots=(0, 1)):
            if prompt.kind in kinds:
                kinds.remove(prompt.kind)
                assert len({game.ask(table.state, seat, voice) for voice in VOICES}) == 2
        for event in table.events:
            assert len({game.tell(HOUSE, event, voice) for voice in VOICES}) == 2
        shapes -= set(map(type, table.events))
        reasons -= {event.reason for event in table.events if isinstance(event, Paid)}
    assert (shapes, kinds, reasons) == (set(), set(), set())


@pytest.mark.parametrize("matches", [10, pytest.param(200, marks=pytest.mark.soak)])
def test_the_bot_beats_a_random_player_four_times_in_five(matches):
    report = simulate(game, matches=matches, seats=2, players="bot-vs-random")
    assert report.bot_win_share >= 0.8


def test_the_bot_buys_a_double_and_staffs_its_hotels():
    def bot(table):
        return bot_action(game, HOUSE, table.state, 0, random.Random(0))

    table = Position()
    table.land(54)
    assert bot(table) == Buy(54, 2)
    table.act(0, Buy(54, 2))
    table.act(0, bot(table))
    assert bot(table) == Place(54)

    table = Position().with_shares(0, 0).with_shares(0, 144, staffed=False).with_cash(0, 9_000)
    waiting = table.rest(0, 2)
    assert bot(table) == Relocate(waiting, 144)


def replay(game, recording):
    """The final state, and a digest of every event. An action is `[seat, type, *fields]`."""
    seed, seats = bytes.fromhex(recording["seed"]), recording["seats"]
    shapes = {type_of(shape): shape for shape in game.actions}
    state = game.initial(HOUSE, convert(recording["options"], game.options_type), seats)
    happened = run(state, game.setup(state, KeyedDice(seed, 0)))
    for k, (seat, name, *fields) in enumerate(recording["actions"], start=1):
        assert seat in game.prompts(state)
        happened += play(game, state, seat, shapes[name](*fields), KeyedDice(seed, k))
    return state, hashlib.sha256(canonical(happened)).hexdigest()


@pytest.mark.parametrize("ending", get_args(Ending))
@pytest.mark.parametrize(("version", "folder"), [(1, "recordings"), (2, "recordings/version_2")])
def test_a_recorded_match_plays_as_it_did(version, folder, ending):
    game = VERSIONS[version]
    recording = json.loads((Path(__file__).parent / folder / f"{ending}.json").read_text())
    state, digest = replay(game, recording)
    assert (HOUSE.digest, digest) == (recording["edition"], recording["events"])
    assert game.ending(state) == ending
    assert [standing.score for standing in game.score(state)] == recording["scores"]
