"""Fills a database of 1.0.0 with finished matches, in bulk. It runs under that release's Python.

`filling.py add FIRST END` adds those matches to the embedded database. `filling.py copy FILE`
copies an embedded database into PostgreSQL, as that release's `restore` does.
"""

import os
import random
import sys
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
django.setup()

from django.db import connection  # noqa: E402, I001

from api.accounts import names  # noqa: E402
from config import database  # noqa: E402
from config.backup.move import copy_into_postgresql  # noqa: E402
from events import ratings  # noqa: E402
from events.log import times  # noqa: E402
from events.match import play, seating, standings  # noqa: E402
from events.models import RatingRow  # noqa: E402
from events.storage import direct, editions, projections  # noqa: E402
from games.kit import registry  # noqa: E402

MATCHES_PER_ACCOUNT = 10
PAGE = 1000
BEGAN = times.parse("2025-01-01T00:00:00.000Z")
GAME = registry.find("faraway")
TERMS = seating.Terms(GAME, editions.choose(GAME, None), {"advanced_setup": False}, 2, None)
INTO = {
    "player": "id, name, name_key, operator, created_at",
    "listing": '"match", creator, imported',
    "log_event": '"match", seq, body, hash',
    "projected_match": ", ".join(projections.COLUMNS),
    "projected_seat": '"match", seat, player, status, created_at',
    "projected_result": '"match", player, game, ended_at, rank, pending, mu, sigma, played, won',
}


def moment(number):
    return BEGAN + number * 60 * times.SECOND


def new_id(number, rng):
    return f"{moment(number) // 1000:09x}{rng.randbytes(7).hex()}"


def played(number, players, rng):
    """Each player makes a move, and then one resigns."""
    batch = seating.create(new_id(number, rng), rng.randbytes(32), TERMS, moment(number))
    for seat, player in enumerate(players):
        seating.take_seat(batch, seat, player)
    for seat in (0, 1):
        play.act(batch, seat, GAME.default(batch.match.table, seat, batch.dice(0)))
    seating.resign(batch, rng.randrange(2))
    standings.score(batch)
    return batch


def rate(totals, players, ranks):
    """As `ratings._after` does, from totals that are kept in memory."""
    model, before = ratings._model(), [totals[player] for player in players]
    teams = model.rate([[model.rating(old.mu, old.sigma)] for old in before], ranks=ranks)
    for player, [new], old, rank in zip(players, teams, before, ranks, strict=True):
        totals[player] = ratings.Totals(new.mu, new.sigma, old.played + 1, old.won + (rank == 1))


def rows_of(number, accounts, totals, rng):
    """The table and the values of each row that a match adds."""
    while len(accounts) < 2 + number // MATCHES_PER_ACCOUNT:
        player, name = new_id(number, rng), f"Member {len(accounts)}"
        accounts.append(player)
        totals[player] = ratings.Totals()
        yield "player", (player, name, names.key(name), False, moment(number))
    players = rng.sample(accounts, 2)
    batch = played(number, players, rng)
    match = batch.match
    yield "listing", (match.id, players[0], False)
    for entry, body in zip(batch.entries, batch.bodies, strict=True):
        yield "log_event", (match.id, entry.seq, body.decode(), entry.hash)
    yield "projected_match", projections.columns(match, True)
    yield from (("projected_seat", seat) for seat in projections.seats(match))
    ranks = [standing.rank for standing in match.standings]
    rate(totals, players, ranks)
    for player, rank in zip(players, ranks, strict=True):
        result = match.id, player, GAME.slug, match.ended_at, rank, False
        yield "projected_result", (*result, *totals[player])


def add(first, end):
    rng = random.Random(first)
    accounts = [player for (player,) in direct.fetch("SELECT id FROM player ORDER BY id")]
    totals = dict.fromkeys(accounts, ratings.Totals())
    totals |= {row.player: ratings.Totals.of(row) for row in RatingRow.objects.all()}
    editions.store(GAME, TERMS.edition)
    direct.fetch("PRAGMA synchronous = off")
    for start in range(first, end, PAGE):
        rows = {table: [] for table in INTO}
        for number in range(start, min(start + PAGE, end)):
            for table, row in rows_of(number, accounts, totals, rng):
                rows[table].append(row)
        with direct.writing():
            for table, columns in INTO.items():
                direct.insert(f"INSERT INTO {table} ({columns})", rows[table])
    with direct.writing():
        for player, own in totals.items():
            if own.played:
                direct.fetch(ratings._PUBLISH, (player, GAME.slug, own.points, *own))


if __name__ == "__main__":
    database.prepare()
    match sys.argv[1:]:
        case "add", first, end:
            add(int(first), int(end))
        case "copy", path:
            copy_into_postgresql(Path(path))
    connection.close()
