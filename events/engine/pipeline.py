"""The one way in which a match changes: load it, decide, commit, then tell the others."""

import contextlib
from collections.abc import Callable
from typing import Any

import msgspec
from django.db import Error as DatabaseError
from django.db import IntegrityError, transaction

from events.engine import convoy, news
from events.log import times
from events.match.access import Listing
from events.match.batch import Batch
from events.match.fold import Entry
from events.match.records import ActionTaken, Record
from events.match.refusal import Refusal, no_such_match
from events.match.state import Match
from events.storage import direct, editions, flags, history, projections, snapshots, statements
from events.storage.models import IdempotencyRecord
from events.storage.rebuild import restore
from events.storage.statements import Commit, IdempotencyKey

Command = Callable[[Batch, Listing], None]

_MOST_COLLISIONS = 100


class Outcome(msgspec.Struct, frozen=True):
    """A match, and the events that a request added to it. Others share it: change nothing."""

    match: Match
    listing: Listing
    entries: list[Entry] = []
    renderings: dict[str, Any] = {}
    """The one exception: whoever shows it keeps here, by language, what the next can reuse."""


class Stuck(Refusal):
    """The match raised, and has been flagged."""

    def __init__(self, retry_at: int) -> None:
        super().__init__(
            "unavailable",
            "This match has hit a fault in its rules. Nothing changed, and operators can see it.",
            "Cette partie bute sur une erreur des règles. Rien n'a changé ; elle est signalée.",
            retry_after=30,
        )
        self.retry_at = retry_at


def load(match_id: str) -> Outcome:
    return _load(match_id, None)[0]


def load_many(match_ids: list[str]) -> list[Outcome]:
    """These matches, in this order, less any that can't be read."""
    rows, found = statements.read_many(match_ids), []
    for match_id in filter(rows.__contains__, match_ids):
        packed, *listed = rows[match_id]
        if match := packed and snapshots.unpack(packed):
            found.append(Outcome(match, Listing(*listed)))
        else:
            with contextlib.suppress(Stuck):
                found.append(load(match_id))
    return found


def submit(match_id: str, command: Command, once: IdempotencyKey | None = None) -> Outcome:
    """Run a command and commit its events. If another writer got there first, decide again.

    So a command may run several times, and must change nothing but its batch.
    """
    riding = convoy.current.get()
    if riding and (proposed := _propose(riding, match_id, command, once)):
        return proposed
    collided_at = None
    for _ in range(_MOST_COLLISIONS):
        loaded, repeated = _load(match_id, once)
        if repeated:
            return loaded
        match = loaded.match
        if match.seq == collided_at:  # Nobody wrote: the snapshot is out of step with the log.
            restore(match_id)
            collided_at = None
            continue
        batch = Batch(match, times.now())
        try:
            command(batch, loaded.listing)
            if not batch.entries:
                return Outcome(match, loaded.listing)
            written = _commit(Commit.of(batch, loaded.listing, once))
        except (Refusal, DatabaseError):
            raise
        except Exception as error:
            raise Stuck(flags.raise_flag(match_id, error)) from error
        if written:
            return _announce(Outcome(match, loaded.listing, batch.entries))
        collided_at = batch.after
    raise Refusal(
        "unavailable",
        "The match is too busy. Try again.",
        "La partie est trop sollicitée. Réessayez.",
        retry_after=1,
    )


def begin(batch: Batch, listing: Listing, once: IdempotencyKey | None = None) -> Outcome:
    """Commit a new match's first events, unless `once` has already made one."""
    match = batch.match
    try:
        with direct.writing():
            editions.store(match.game, match.edition)
            statements.add_listing(match.id, *msgspec.structs.astuple(listing))
            statements.write([Commit.of(batch, listing, once)])
            projections.write_rest(match)
    except IntegrityError:
        if once and (earlier := recall(once)):
            return earlier
        raise
    return _announce(Outcome(match, listing, batch.entries))


def recall(once: IdempotencyKey) -> Outcome | None:
    """What this keyed request did the first time, if there was one."""
    match_id = (
        IdempotencyRecord.objects.filter(key=once.key).values_list("match", flat=True).first()
    )
    return None if match_id is None else _load(match_id, once)[0]


def _load(match_id: str, once: IdempotencyKey | None) -> tuple[Outcome, bool]:
    """The match, and whether `once` has already had its effect: then with those events."""
    row = statements.read(match_id, once)
    if row is None:
        raise no_such_match()
    packed, *listed, request, first_seq, last_seq = row
    if once and request is not None and request != once.request:
        raise Refusal(
            "idempotency_key_reused",
            "This Idempotency-Key was used for another request.",
            "Cette Idempotency-Key a déjà servi pour une autre requête.",
        )
    match = packed and snapshots.unpack(packed)
    if not match:
        match = _restore(match_id)
        # This match is newer than that row: the request's twin may have committed in between.
        if once and request is None and IdempotencyRecord.objects.filter(key=once.key).exists():
            return _load(match_id, once)
    listing = Listing(*listed)
    if request is None:
        return Outcome(match, listing), False
    return Outcome(match, listing, history.entries(match, first_seq - 1, last_seq)), True


def _restore(match_id: str) -> Match:
    try:
        return restore(match_id)
    except DatabaseError:
        raise
    except Exception as error:
        raise Stuck(flags.raise_flag(match_id, error)) from error


def _propose(
    riding: convoy.Convoy, match_id: str, command: Command, once: IdempotencyKey | None
) -> Outcome | None:
    """Plain play joins the convoy. For all else, a refusal too, the ordinary way has the answer."""
    packed, *listed = riding.unclaimed.pop(match_id, (None,))
    match = packed and snapshots.unpack(packed)
    if not match or (once and riding.holds(once)):
        return None
    batch, listing = Batch(match, times.now()), Listing(*listed)
    try:
        command(batch, listing)
        commit = Commit.of(batch, listing, once)
    except Exception:
        return None
    if not (batch.entries and _is_plain_play(batch)):
        return None
    outcome = Outcome(match, listing, batch.entries)
    riding.proposed[match_id] = commit, outcome
    return outcome


def _commit(commit: Commit) -> bool:
    try:
        if _is_plain_play(commit.batch):
            return bool(statements.write([commit]))
        with direct.writing():
            written = bool(statements.write([commit]))
            if written:
                projections.write_rest(commit.batch.match)
            return written
    except IntegrityError:
        return False


def _is_plain_play(batch: Batch) -> bool:
    """It touches the match's own row, and no other projection."""
    return all(
        isinstance(e.data, ActionTaken) or not isinstance(e.data, Record) for e in batch.entries
    )


def _announce(outcome: Outcome) -> Outcome:
    """At once, or when the transaction that the caller opened has committed."""
    transaction.on_commit(lambda: news.committed.send(outcome))
    return outcome
