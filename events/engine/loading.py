"""Reading a match from its snapshot, which is made again from the log if it can't be used."""

import contextlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from django.db import Error as DatabaseError
from django.db import IntegrityError

from events.engine.results import Committed
from events.log import times
from events.match.refusal import Refusal, no_such_match
from events.match.state import Match
from events.storage import direct, flags, history, outlines, projections, reads, snapshots
from events.storage.changes import Change
from events.storage.models import MatchRow
from events.storage.reads import Stored
from games.kit import Catalog

_ = Catalog(__file__)


class Stuck(Refusal):
    """The match raised, and has been flagged."""

    def __init__(self, retry_at: int) -> None:
        super().__init__(
            "unavailable",
            _(
                "This match has hit a fault in its rules. Nothing changed, and "
                "operators can see it."
            ),
            retry_after=30,
        )
        self.retry_at = retry_at


class VoidAndUnreadable(Stuck):
    """The match raised, and needs no flag: an operator has already voided it."""

    def __init__(self) -> None:
        super().__init__(times.now() + times.DAY)
        self.text = _("This match was voided, and its game can no longer show it.")
        self.retry_after = 3600


def load(match_id: str) -> Committed:
    return unpack(reads.matches([match_id]).get(match_id))


def load_many(match_ids: Sequence[str]) -> list[Committed]:
    """These matches, in this order, less any that can't be read."""
    stored = reads.matches(match_ids)
    return _readable(stored[match_id] for match_id in match_ids if match_id in stored)


def outline(match_id: str) -> Committed:
    """A match that exists, without its game: see `outlines`."""
    with flagging(match_id):
        match = outlines.read(match_id, history.last_seq(match_id))
    return Committed(match, reads.listing(match_id))


def load_or_outline(match_id: str) -> Committed:
    try:
        return load(match_id)
    except Stuck:
        return outline(match_id)


def load_or_outline_many(match_ids: Sequence[str]) -> list[Committed]:
    """These matches, in this order, less any of which not even the outline can be read."""
    found = []
    stored = reads.matches(match_ids)
    for each in (stored[match_id] for match_id in match_ids if match_id in stored):
        with contextlib.suppress(Stuck):
            found += _readable([each]) or [outline(each.match_id)]
    return found


def load_moved(known: Mapping[str, int]) -> list[Committed]:
    """Those of these matches whose `seq` is past the one given, less any that can't be read."""
    return _readable(reads.moved(known).values())


def _readable(stored: Iterable[Stored]) -> list[Committed]:
    found = []
    for each in stored:
        with contextlib.suppress(Stuck):
            found.append(unpack(each))
    return found


def unpack(stored: Stored | None) -> Committed:
    """A new copy of a match that was read."""
    if stored is None:
        raise no_such_match()
    with flagging(stored.match_id):
        return from_snapshot(stored) or Committed(restore(stored.match_id), stored.listing)


def from_snapshot(stored: Stored) -> Committed | None:
    """The match in a snapshot, or None if that is missing, damaged or of an older shape."""
    match = stored.snapshot and snapshots.unpack(stored.snapshot)
    if not match:
        return None
    history.add_prompt_hashes(match)
    return Committed(match, stored.listing)


def restore(match_id: str, replay: Callable[[str, int], Match] | None = None) -> Match:
    """Fold a match outside any lock, then write its projections unless it moved meanwhile."""
    listing = reads.listing(match_id)
    while True:
        match = (replay or history.replay)(match_id, history.last_seq(match_id))
        row = projections.match_row(match, listing.invite is None)
        projected = projections.project(Change(match, listing))
        # The error means that someone else restored it first, and may have played on.
        with contextlib.suppress(IntegrityError), direct.writing():
            stored = MatchRow.objects.select_for_update().filter(id=match_id)
            present = bool(stored.values_list("id"))
            if history.last_seq(match_id) == match.seq:
                row.save(force_update=present, force_insert=not present)
                projections.save(match_id, projected)
                return match


@contextlib.contextmanager
def flagging(match_id: str) -> Iterator[None]:
    """Turn a fault in one match's rules or log into a flag for the operators, and `Stuck`."""
    try:
        yield
    except (Refusal, DatabaseError):
        raise
    except Exception as error:
        if outlines.is_voided(match_id):
            raise VoidAndUnreadable() from error
        raise Stuck(flags.raise_flag(match_id, error)) from error
