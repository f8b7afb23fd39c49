"""Checking players' signatures against a log. It needs no rules."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

import msgspec

from events.log import signatures
from events.proof.verdict import Fault, SeatSignatures
from events.proof.wording import quote, seat_number
from games.kit import Catalog, Json, Message

_ = Catalog(__file__)

Demands = Mapping[int, str | None]
"""The seats that must have signed all that they did, each with its key if that is known."""

_SEQ = re.compile(r"[1-9][0-9]{0,8}")
_HASH_BYTES = 32
_MOST_LISTED = 10
_FOR_A_SEAT = {"seat.taken", "seat.left", "action", "action.undone", "seat.resigned"}


class _Seat(msgspec.Struct):
    key: str | None = None
    taken_at: int | None = None
    last_action: int = 0
    own: list[int] = []
    """The events that the log says are its player's doing."""
    played_for_it: int = 0


class SignedMoves:
    """What each seat of a log could have signed. Call `see` for each event, then `check`."""

    def __init__(self) -> None:
        self.right: dict[int, str] = {}
        """By `seq`, the signatures that `check` found right."""
        self._match = ""
        self._hashes = bytearray()
        self._seats: dict[int, _Seat] = defaultdict(_Seat)
        self._signable: dict[int, tuple[_Seat, bytes]] = {}

    def see(self, seq: int, type_: str, data: dict[str, Json], hash_: bytes) -> None:
        self._hashes += hash_
        if seq == 1:
            self._match = data["match"]
        if type_ not in _FOR_A_SEAT or type(number := data.get("seat")) is not int:
            return
        seat = self._seats[number]
        if type_ in ("seat.taken", "seat.left"):
            seat.key, seat.taken_at = signatures.key_in(data.get("entropy")), seq
        elif type_ == "action" and data.get("by") != "player":
            seat.played_for_it += 1
        else:
            seat.own.append(seq)
            if seat.key and (message := self._message(seq, type_, data)):
                self._signable[seq] = seat, message
        if type_ == "action":
            seat.last_action = seq

    def check(self, given: Json) -> Iterator[Fault]:
        """The faults in an export's `signatures`."""
        if type(given) is not dict:
            yield Fault(None, _("its signatures are not an object"))
            return
        for name, signature in given.items():
            seq = int(name) if _SEQ.fullmatch(name) else 0
            seat, message = self._signable.get(seq, (None, b""))
            if seat and seat.key and signatures.is_right(signature, seat.key, message):
                self.right[seq] = signature
            elif seat:
                why = _("its signature is wrong: the seat's key did not sign this, at this point")
                yield Fault(seq, why)
            elif 0 < seq <= len(self._hashes) // _HASH_BYTES:
                yield Fault(seq, _("it has a signature, and no seat's key could have signed it"))
            else:
                yield Fault(None, _("a signature is for {name}, not an event", name=quote(name)))

    def unmet(self, demands: Demands) -> Iterator[Fault]:
        """After `check`: how these seats fall short of having signed everything."""
        for number, key in demands.items():
            seat, named = self._seats.get(number), seat_number(number)
            if seat is None:
                yield Fault(None, _("nobody took seat {seat}", seat=named))
            elif key and key != seat.key:
                yield Fault(seat.taken_at, self._lacks(named, key))
            elif unsigned := self._of(number).unsigned:
                why = _("it is put down to seat {seat}, and is not signed", seat=named)
                yield Fault(unsigned[0], why)

    def by_seat(self, also: Demands) -> list[SeatSignatures]:
        """After `check`: the seats that have a key, and those `also` asked about."""
        return [self._of(n) for n, seat in sorted(self._seats.items()) if seat.key or n in also]

    def _lacks(self, named: Message, key: str) -> Message:
        """Why a seat fails its key, naming any seat that has it: players often count from 1."""
        holder = next((n for n, seat in self._seats.items() if seat.key == key), None)
        if holder is None:
            return _("seat {seat} does not have the key {key}", seat=named, key=key)
        return _(
            "seat {seat} does not have the key {key}, which seat {holder} has",
            seat=named,
            key=key,
            holder=seat_number(holder),
        )

    def _of(self, number: int) -> SeatSignatures:
        seat = self._seats[number]
        signed = [seq for seq in seat.own if seq in self.right]
        unsigned = [seq for seq in seat.own if seq not in self.right]
        return SeatSignatures(number, seat.key, signed, unsigned, seat.played_for_it)

    def _message(self, seq: int, type_: str, data: dict[str, Json]) -> bytes | None:
        """What the seat would have signed. None if the event names one that it can't follow."""
        number = data["seat"]
        if type_ == "seat.resigned":
            return signatures.resignation(self._match, number, self._hash(1))
        named = data.get("prompt" if type_ == "action" else "seq")
        if type(named) is not int or not max(1, self._seats[number].last_action) <= named < seq:
            return None
        if type_ == "action":
            action = data.get("action")
            return signatures.move(self._match, number, named, self._hash(named), action)
        return signatures.undo(self._match, number, named, self._hash(named))

    def _hash(self, seq: int) -> bytes:
        return bytes(self._hashes[(seq - 1) * _HASH_BYTES : seq * _HASH_BYTES])


def describe(seat: SeatSignatures) -> str:
    """One line for the command line. It has the key, since a server could put in its own."""
    own, unsigned = len(seat.signed) + len(seat.unsigned), seat.unsigned
    key = f"has the key {seat.key}" if seat.key else "has no key"
    named = f"Seat {seat.seat + 1} (index {seat.seat})"
    parts = [f"{named} {key}, and signed {len(seat.signed):,} of its {own:,} moves."]
    if seat.signed and unsigned:
        more = f" and {len(unsigned) - _MOST_LISTED:,} more" if unsigned[_MOST_LISTED:] else ""
        parts.append(f"Unsigned events: {', '.join(map(str, unsigned[:_MOST_LISTED]))}{more}.")
    if seat.played_for_it:
        parts.append(f"Timeouts and bots played {seat.played_for_it:,} for it.")
    return " ".join(parts)
