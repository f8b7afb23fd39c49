"""A match for each ending, which must be decided the same way for ever.

A recording holds the edition's digest, the dice's seed, and a line for each action: the seat, the
action, and the start of the SHA-256 of the events that followed it.
"""

import functools
import json
import operator
from pathlib import Path

import msgspec
import pytest

from games.american_dictator import game
from games.kit import KeyedDice, convert, registry
from games.kit.documents import digest
from games.kit.table import play, run


def fingerprint(events):
    return digest(msgspec.to_builtins(events))[:8]


@pytest.mark.parametrize("ending", ["cities", "bankruptcy", "round_limit"])
@pytest.mark.parametrize("folder", ["recorded", "recorded/version_2"])
def test_a_recorded_match_gives_the_same_events(folder, ending):
    lines = (Path(__file__).parent / folder / f"{ending}.jsonl").read_text().splitlines()
    match, *steps = map(json.loads, lines)
    rules = registry.find(game.slug, match["rules_version"])
    edition, seed = registry.default_edition(rules), bytes.fromhex(match["seed"])
    assert edition.digest == match["edition"]

    any_action = functools.reduce(operator.or_, rules.actions)
    state = rules.initial(edition, convert(match["options"], rules.options_type), match["seats"])
    assert fingerprint(run(state, rules.setup(state, KeyedDice(seed, 0)))) == match["setup"]
    for k, (seat, action, expected) in enumerate(steps, 1):
        assert seat in rules.prompts(state)
        events = play(rules, state, seat, msgspec.convert(action, any_action), KeyedDice(seed, k))
        assert fingerprint(events) == expected, f"action {k} now gives {events}"
    assert rules.ending(state) == ending
    assert msgspec.to_builtins(rules.score(state)) == match["standings"]
