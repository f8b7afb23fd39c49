"""Step 1: each event's form, the commitment, the sequence and the chain. It needs no rules."""

import re
from collections.abc import Container, Iterable

import msgspec

from events.log import chain, ids, times
from events.log.signatures import HEX_32
from events.match import formats
from events.match.records import MatchCreated
from events.proof.signed_moves import SignedMoves
from events.proof.verdict import Fault
from events.proof.wording import quote
from games.kit import BadDocument, Catalog, Json, Message
from games.kit.documents import check_loggable, composed
from games.kit.edition import garbling

_ = Catalog(__file__)

_KEYS = {"seq", "at", "type", "data", "hash"}
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", re.ASCII)
ID = re.compile(ids.PATTERN)


class Link(msgspec.Struct, gc=False):
    """An event whose form and hash are right."""

    seq: int
    at: int
    type: str
    data: dict[str, Json]
    hash: bytes
    body: bytes


class Reader:
    """Hands out a log's events one by one, and raises `Fault` at the first that is wrong."""

    def __init__(self, events: Iterable[Json], keep: Container[int] = ()) -> None:
        self._events = iter(events)
        self._keep = keep
        self._key = b""
        self._spelt_at = ""
        self.created: MatchCreated | None = None
        self.last = Link(0, 0, "", {}, chain.FIRST_HASH, b"")
        self.kept: dict[int, Link] = {}
        """The events read so far whose `seq` is in `keep`."""
        self.fault: Fault | None = None
        self.first_newer: int | None = None
        """The first event read so far that only `turnlog/2` can hold."""
        self.undone: dict[int, int] = {}
        """For each action in `kept` that was taken back, the event that says so."""
        self.moves = SignedMoves()

    def next(self) -> Link | None:
        """The next event, or None at the end of the log."""
        if self.fault:
            raise self.fault
        try:
            for event in self._events:
                self.last = link = self._check(event, self.last.seq + 1)
                self.moves.see(link.seq, link.type, link.data, link.hash)
                if link.seq in self._keep:
                    self.kept[link.seq] = link
                if formats.needs_second(link.type, link.data):
                    self._note_newer(link)
                return link
            if not self.last.seq:
                raise Fault(1, _("the log has no events"))
        except Fault as fault:
            self.fault = fault
            raise
        return None

    def read_on(self, until: int | None = None) -> None:
        """Read to the end, to event `until`, or to a fault, which is left in `fault`."""
        try:
            while self.last.seq != until and self.next():
                pass
        except Fault:
            return

    def _note_newer(self, link: Link) -> None:
        self.first_newer = self.first_newer or link.seq
        action = link.data.get("seq")
        if link.type == "action.undone" and type(action) is int and action in self.kept:
            self.undone[action] = link.seq

    def _check(self, event: Json, seq: int) -> Link:
        if type(event) is not dict or event.keys() != _KEYS:
            raise Fault(
                seq, _("it is not an object with just the keys seq, at, type, data and hash")
            )
        at, type_, data, hash_ = event["at"], event["type"], event["data"], event["hash"]
        if type(event["seq"]) is not int:
            raise Fault(
                seq,
                _("its seq is {seq}, which is not a plain whole number", seq=quote(event["seq"])),
            )
        if event["seq"] != seq:
            raise Fault(
                seq,
                _(
                    "the event in its place is numbered {seq}: one was dropped, added or moved",
                    seq=quote(event["seq"]),
                ),
            )
        if type(type_) is not str or type(data) is not dict:
            raise Fault(seq, _("its type must be text, and its data an object"))
        moment = self.last.at if at == self._spelt_at and seq > 1 else read_time(at)
        if moment is None:
            raise Fault(
                seq, _("its time {at} is not of the form 2027-01-05T10:00:00.123Z", at=quote(at))
            )
        if seq == 1:
            self._read_first(type_, data)
        try:
            body = chain.body(seq, at, type_, data)
        except (BadDocument, UnicodeEncodeError):
            raise Fault(seq, _unloggable(type_, data)) from None
        link = Link(seq, moment, type_, data, chain.link(self._key, self.last.hash, body), body)
        if link.hash.hex() != hash_:
            change = _likely_change(data)
            raise Fault(
                seq,
                _(
                    "its hash does not follow from its content and the event before it: {change}",
                    change=change,
                ),
                data,
            )
        if moment < self.last.at:
            raise Fault(seq, _("its time {at} is before that of the event before it", at=at))
        self._spelt_at = at
        return link

    def _read_first(self, type_: str, data: dict[str, Json]) -> None:
        if type_ != "match.created":
            raise Fault(1, _("a log starts with match.created, not {type}", type=quote(type_)))
        try:
            created = msgspec.convert(data, MatchCreated)
        except (msgspec.ValidationError, UnicodeEncodeError) as error:
            raise Fault(1, _("its data is malformed ({error})", error=error)) from None
        if not ID.fullmatch(created.match):
            raise Fault(1, _("{match} is not a match's id", match=quote(created.match)))
        self.created = created
        if not HEX_32.fullmatch(created.secret):
            raise Fault(1, _("its secret is not 64 lower-case hex digits"))
        secret = bytes.fromhex(created.secret)
        if chain.commitment(secret) != created.commitment:
            raise Fault(1, _("its secret is not the one that the server committed to"))
        self._key = chain.chain_key(secret)


def read_time(text: Json) -> int | None:
    """The time in milliseconds, or None unless it is spelt exactly as the log spells it."""
    if type(text) is not str or not _TIME.fullmatch(text):
        return None
    try:
        moment = times.parse(text)
    except ValueError:
        return None
    return moment if moment >= 0 and times.spell(moment) == text else None


def _likely_change(data: Json) -> Message:
    """The likely cause of an event's wrong hash."""
    if composed(data) != data:
        return _("it was changed, perhaps by an editor that decomposed its accents (NFD)")
    return garbling(data) or _("it was changed, added or moved")


def _unloggable(type_: str, data: Json) -> Message:
    try:
        check_loggable(type_, "type")
        check_loggable(data, "data")
    except BadDocument as error:
        return _("its {text}", text=error.text)
    return _("it holds a value that the log has no spelling for")
