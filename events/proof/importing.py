"""Taking in a match that was played on another server. It is private here, and unrated."""

import secrets
from typing import Literal

import msgspec
from django.db import IntegrityError

from events.match.state import Match
from events.proof.reading import Link
from events.proof.trial import Trial
from events.storage import direct, editions, history, projections
from events.storage.models import ListingRow, MatchRow, StoredEvent


class Conflict(Exception):
    """The server already has another log under this id."""


class Imported(msgspec.Struct, frozen=True):
    outcome: Literal["new", "extended", "known"]
    before: int
    """How many events were here already."""
    invite: str | None


def take_in(trial: Trial) -> Imported:
    """Store a log that was found sound, by a reader that kept every event."""
    assert trial.match is not None and not trial.faults
    try:
        return _store(trial.match, trial.reader.kept)
    except IntegrityError:  # Another import of it, or an operator's ruling, got there first.
        return _store(trial.match, trial.reader.kept)


def _store(match: Match, links: dict[int, Link]) -> Imported:
    with direct.writing():
        projected = MatchRow.objects.select_for_update().filter(id=match.id).values_list("id")
        present = bool(projected)
        listing = ListingRow.objects.filter(match=match.id).first()
        before = history.last_seq(match.id)
        _require_same_log(match.id, links, min(before, match.seq))
        if before >= match.seq:
            return Imported("known", before, listing.invite if listing else None)
        if listing is None:
            invite = secrets.token_urlsafe(16)
            listing = ListingRow.objects.create(match=match.id, invite=invite, imported=True)
        if not listing.imported:
            raise Conflict(
                f"match {match.id} was played on this server, which has {before} of the file's "
                f"{match.seq} events: a file can't add to it"
            )
        editions.store(match.game, match.edition)
        rows = [
            StoredEvent(
                match=match.id, seq=seq, body=links[seq].body.decode(), hash=links[seq].hash
            )
            for seq in range(before + 1, match.seq + 1)
        ]
        StoredEvent.objects.bulk_create(rows, batch_size=history.PAGE)
        row = projections.match_row(match, public=False)
        row.save(force_update=present, force_insert=not present)
        projections.write_rest(match)
    return Imported("extended" if before else "new", before, listing.invite)


def _require_same_log(match_id: str, links: dict[int, Link], shared: int) -> None:
    stored = (row for page in history.rows(match_id, shared) for row in page)
    for seq, (_, hash_) in enumerate(stored, 1):
        if hash_ != links[seq].hash:
            raise Conflict(
                f"this server has another log of match {match_id}: they differ from event {seq}"
            )
