"""The rows that are derived from a match, and written in the transaction that changes it."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from django.db.models import Model

from events.match import timing
from events.match.state import Match
from events.storage import snapshots
from events.storage.changes import Change
from events.storage.models import ListingRow, MatchRow, SeatRow

COLUMNS = (
    *("id", "seq", "snapshot", "game", "status", "public"),
    *("created_at", "waiting", "due_at", "unattended"),
)


class Projection(msgspec.Struct, frozen=True):
    """A table that follows every commit. It has a `match`, and only plain JSON values."""

    model: type[Model]
    rows: Callable[[Change], Sequence[Model] | None]
    """Unsaved rows, or None if the change is of no concern. It runs no query."""
    updates: tuple[str, ...] = ()
    """The fields that a row replaces in one that has its primary key. With none, rows are added."""
    complete: bool = False
    """The rows are all that the match has in this table, so any other is deleted."""


Projected = dict[Projection, Sequence[Model]]


def columns(match: Match, public: bool) -> tuple[Any, ...]:
    """The values of `COLUMNS`: the match's own row, which every commit writes."""
    waiting = 0
    if match.status == "playing":
        waiting = sum(1 << seat for seat in match.waiting if match.seats[seat].control == "player")
    return (
        *(match.id, match.seq, snapshots.pack(match), match.game.slug, match.status, public),
        *(match.created_at, waiting, timing.due_at(match), timing.unattended(match)),
    )


def match_row(match: Match, public: bool) -> MatchRow:
    return MatchRow(**dict(zip(COLUMNS, columns(match, public), strict=True)))


def seats(change: Change) -> list[SeatRow] | None:
    """A row for each seat that has a player."""
    if change.only_actions:
        return None
    match = change.match
    alike = {"match": match.id, "status": match.status, "created_at": match.created_at}
    return [
        SeatRow(seat=number, player=seat.player, **alike)
        for number, seat in enumerate(match.seats)
        if seat.player is not None
    ]


def _new_listing(change: Change) -> list[ListingRow] | None:
    if change.after:
        return None
    fields = msgspec.structs.asdict(change.listing)
    del fields["admissions"]  # They have a table of their own.
    return [ListingRow(match=change.match.id, created_at=change.match.created_at, **fields)]


REGISTERED = [
    Projection(ListingRow, _new_listing),
    Projection(SeatRow, seats, updates=("player", "status", "created_at"), complete=True),
]
"""Features add theirs in `events.apps`."""


def project(change: Change) -> Projected:
    """The rows of each projection that this change concerns."""
    return {each: rows for each in REGISTERED if (rows := each.rows(change)) is not None}


def save(match_id: str, projected: Projected) -> None:
    """Write a match's rows through the ORM, in the caller's transaction."""
    for projection, rows in projected.items():
        model = projection.model
        if projection.complete:
            model._default_manager.filter(match=match_id).delete()
        model._default_manager.bulk_create(
            rows,
            update_conflicts=bool(projection.updates),
            unique_fields=[field.name for field in model._meta.pk_fields],
            update_fields=projection.updates,
        )
