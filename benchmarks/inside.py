"""Jobs that run with a site's own settings: filling its database, and timing the fold.

Matches are played by the real commands, and only written in bulk.
"""

import os
import random
import secrets
import sys
import time
from collections.abc import Callable, Iterable
from itertools import islice

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
django.setup()

from config import database  # noqa: E402
from events.engine import commit  # noqa: E402
from events.limits.bot_budget import Opener  # noqa: E402
from events.lobby import tables  # noqa: E402
from events.log import times  # noqa: E402
from events.log.ids import new_id  # noqa: E402
from events.match import play, seating, standings  # noqa: E402
from events.match.access import Listing  # noqa: E402
from events.match.batch import Batch  # noqa: E402
from events.storage import editions, history  # noqa: E402
from events.storage.changes import Change  # noqa: E402
from events.storage.writes import Write  # noqa: E402
from games.kit import Json  # noqa: E402
from games.kit.prompts import random_action  # noqa: E402

rng = random.Random(0)


def seated(
    game: str, players: list[str], at: int, turn_seconds: int | None, **options: Json
) -> Batch:
    terms = tables.agree(game, 4, turn_seconds, options, None)
    batch = seating.create(new_id(), secrets.token_bytes(32), terms, at)
    for seat, player in enumerate(players):
        seating.take_seat(batch, seat, player)
    return batch


def played(batch: Batch, most_events: int) -> Batch:
    """At random, to its end or that length; then by resignation to its score."""
    match = batch.match
    while match.waiting and match.seq < most_events:
        seat = min(match.waiting)
        play.act(batch, seat, random_action(match.game.choices(match.table, seat), rng))
    while match.status == "playing":
        seating.resign(batch, len(match.resigned))
    standings.score(batch)
    return batch


def strangers() -> list[str]:
    return [f"stranger-{number}" for number in rng.sample(range(20_000), 4)]


def store(
    batches: Iterable[Batch], listing: Callable[[Batch], Listing] = lambda _: Listing()
) -> None:
    batches = iter(batches)
    while some := list(islice(batches, 500)):
        editions.store(some[0].match.game, some[0].match.edition)
        commit.commit([Write.of(Change.of(b, listing(b)), None, None) for b in some])


def archive(count: str, regular: str) -> None:
    """Short matches, a second apart. `regular` sat in one in ten; 100 of those go on.

    Seat 0 is the host. 100 recent tables are open, and half of those are reserved for `regular`.
    """

    def listing(batch: Batch) -> Listing:
        reserved = batch.match.status == "open" and batch.match.created_at // 10_000 % 2
        host = Opener(batch.match.seats[0].player, None)
        return tables.hosted_by(host, reserved={regular} if reserved else None)

    def one(number: int) -> Batch:
        at, players = times.now() - (int(count) - number) * times.SECOND, strangers()
        if number % 10 == 5 and int(count) - number <= 1000:
            return seated("faraway", players[:1], at, None)
        if number % 10 == 0:
            players[0] = regular
        batch = seated("faraway", players, at, None)
        return batch if number % (int(count) // 100) == 0 else played(batch, 0)

    store(map(one, range(int(count))), listing)


def whole(count: str) -> None:
    """Whole matches of Faraway between people."""
    store(
        played(seated("faraway", strangers(), times.now(), 120), 10**6) for _ in range(int(count))
    )


def long(game: str, events: str) -> None:
    """One match of at least this many events. Prints its id."""
    options = {"max_rounds": 1000, "endings": []} if game == "globalliance" else {}
    if game == "american-dictator":
        options = {"max_rounds": 2000, "long_game": True}
    for _ in range(2000):
        batch = played(seated(game, strangers(), times.now(), 120, **options), int(events))
        if batch.match.seq >= int(events):
            store([batch])
            print(batch.match.id)
            return
    raise RuntimeError(f"no match of {game} lasted {events} events")


def clocks(count: str, first_deadline: str, spread_seconds: str) -> None:
    """Matches with one 120 s clock each, whose deadlines are spread evenly from the first."""
    step = int(spread_seconds) * times.SECOND / int(count)
    starts = (int(first_deadline) - 120_000 + round(n * step) for n in range(int(count)))
    store(seated("american-dictator", strangers(), at, 120) for at in starts)


def fold(match_id: str) -> None:
    """Prints how many stored events a second are read and replayed."""
    last, started, events = history.last_seq(match_id), time.perf_counter(), 0
    while time.perf_counter() - started < 2:
        events += history.replay(match_id, last).seq
    print(round(events / (time.perf_counter() - started)))


if __name__ == "__main__":
    database.prepare()
    {job.__name__: job for job in (archive, whole, long, clocks, fold)}[sys.argv[1]](*sys.argv[2:])
