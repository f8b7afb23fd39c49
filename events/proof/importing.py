"""Taking in a match that was played on another server. It is private here, and unrated."""

import secrets
from typing import Literal

import msgspec

from events.engine import loop
from events.engine.commands import Command
from events.engine.results import Committed
from events.match.access import Listing
from events.match.refusal import Refusal
from events.match.state import Match, Origin
from events.proof.log_check import LogCheck
from events.proof.reading import Link, Reader
from events.signatures import stored as signatures
from events.storage import ancestry, editions, history
from events.storage.changes import Change
from games.kit import Text


class Conflict(Refusal):
    """The server already has another log under this id."""

    def __init__(self, cause: str) -> None:
        super().__init__("wrong_status", Text(cause))


class Imported(msgspec.Struct, frozen=True):
    outcome: Literal["new", "extended", "known"]
    before: int
    """How many events were here already."""
    invite: str | None


class Import(Command, frozen=True):
    """Add the events of a sound log that the server lacks."""

    match: Match
    links: dict[int, Link]
    signatures: dict[int, str]

    def decide(self, found: Committed | None) -> Change:
        match, before = self.match, found.match.seq if found else 0
        _require_same_log(match.id, self.links, min(before, match.seq))
        if found and before >= match.seq:
            return Change(found.match, found.listing)
        if found and not found.listing.imported:
            raise Conflict(
                f"match {match.id} was played on this server, which has {before} of the file's "
                f"{match.seq} events: a file can't add to it"
            )
        listing = found.listing if found else Listing(secrets.token_urlsafe(16), imported=True)
        added = [self.links[seq] for seq in range(before + 1, match.seq + 1)]
        entries = history.read(match, [(link.body.decode(), link.hash) for link in added])
        signed = {seq: text for seq, text in self.signatures.items() if seq > before}
        return Change(match, listing, entries, [link.body for link in added], signatures=signed)


def take_in(check: LogCheck) -> Imported:
    """Store a log that was found sound, by a reader that kept every event."""
    match = check.match
    assert match is not None and not check.faults
    editions.store(match.game, match.edition)
    for ancestor in check.ancestors:
        _keep_ancestor(ancestor.reader)
    signed = check.reader.moves.right
    stored = loop.run(Import(match, check.reader.kept, signed, match_id=match.id))
    before = stored.match.seq - len(stored.entries)
    if before and stored.listing.imported:  # The earlier file may have been stripped of them.
        signatures.add_missing(match.id, signed)
    if not stored.entries:
        return Imported("known", before, stored.listing.invite)
    return Imported("extended" if before else "new", before, stored.listing.invite)


def _keep_ancestor(reader: Reader) -> None:
    """A fork names its parent by id, so another log of that id here would pass for the parent."""
    assert reader.created
    until = Origin(reader.created.match, reader.last.seq, reader.last.hash.hex())
    _require_same_log(until.match, reader.kept, until.seq)
    signed = reader.moves.right
    ancestry.keep(until, ((e.body, e.hash, signed.get(e.seq)) for e in reader.kept.values()))


def _require_same_log(match_id: str, links: dict[int, Link], shared: int) -> None:
    stored = (row for page in history.rows(match_id, shared) for row in page)
    for seq, (_, hash_) in enumerate(stored, 1):
        if hash_ != links[seq].hash:
            raise Conflict(
                f"this server has another log of match {match_id}: they differ from event {seq}"
            )
