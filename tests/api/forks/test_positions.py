"""At any event of any game, a fork has its parent's position."""

import random

import pytest

from events.engine import loading
from events.forks import moments
from events.proof import projections, stored
from events.storage import history
from games.kit.snapshots import freeze
from tests.api.forks.parents import Eventful, end, export, fork, take_in
from tests.events.proof.logs import verdict
from tests.support import pig
from tests.support.people import Visitors, ok

RULES = [
    ("faraway", 1),
    *((slug, version) for slug in ("american-dictator", "globalliance") for version in (1, 2)),
    ("pig", 1),
]
SEEDS = [(0, 12), *(pytest.param(seed, 400, marks=pytest.mark.soak) for seed in range(1, 5))]


@pytest.fixture(autouse=True)
def with_pig():
    with pig.installed():
        yield


def seen(match):
    owed = [(each["seat"], each["kind"]) for each in match["waiting_on"]]
    return match["view"], owed, [seat.get("out") for seat in match["seats"]]


def choices(match):
    return match["prompt"] and [choice["action"] for choice in match["prompt"]["choices"]]


def play_with_friends(people, parent, invite, at):
    """A fork in which all three sit, and whose views are the parent's."""
    host, *friends = people
    made = fork(host, parent, invite, at=at, bots=0)
    for friend in friends:
        ok(friend.post(f"/matches/{made['id']}/join", invite=made["invite"]))
    then = {"at": made["forked_from"]["seq"], "invite": invite}
    for person in people:
        now = person.match(made["id"])
        old = host.match(parent, **then, **{"as": now["you"]})
        assert seen(now) == seen(old)
        if old["seats"][now["you"]]["control"] != "resigned":  # Such a seat is shown no prompt.
            assert choices(now) == choices(old)
    return made["id"], made["invite"]


@pytest.mark.one_stack
@pytest.mark.parametrize(("seed", "samples"), SEEDS)
@pytest.mark.parametrize(("slug", "version"), RULES)
def test_a_fork_has_the_position_through_every_seats_eyes(
    api, front, clock, slug, version, seed, samples
):
    played = Eventful(slug, version, seed)
    log = played.export()
    parent, invite = take_in(log)
    types = [event["type"] for event in log["events"]]
    assert {"seat.autopiloted", "seat.resigned", "match.amended"} <= set(types)
    assert "action.undone" in types or not played.match.game.undoable
    first, last = types.index("match.started") + 1, max(played.tables)
    rng = random.Random(seed)
    rare = ["match.paused", "seat.autopiloted", "seat.resigned", "action.undone"]
    around = [types.index(each) + step for each in rare if each in types for step in (0, 1)]
    finished = loading.load(parent).match
    for at in [first, last, *around, *(rng.randint(first, last) for _ in range(samples))]:
        due = max((seq for seq in played.tables if seq <= at), default=min(played.tables))
        found = moments.parent_at(finished, at)
        assert (found.seq, freeze(found.table)) == (due, played.tables[due])

    visitors = Visitors(checked=False, transport=front, base_url="http://testserver")
    people = [visitors.player() for _ in range(3)]
    for _ in range(samples // 10):
        play_with_friends(people, parent, invite, rng.randint(first, last))
    # The log of this ancestor stops inside a command.
    child, invite = play_with_friends(people, parent, invite, types.index("seat.autopiloted"))
    for _ in range(3):
        at = next(filter(None, (person.move(child) for person in people)))["match"]["seq"]
    end(child, people, clock)
    grandchild, _ = play_with_friends(people, child, invite, at)
    end(grandchild, people, clock)

    assert freeze(history.blank(grandchild).table) == freeze(history.replay(child, at).table)
    assert projections.differences(grandchild) == []
    for found in (stored.verify_match(grandchild), verdict(export(people[0], grandchild), keys=())):
        assert found.status == "sound", found.text
