"""The results of checking a log or a receipt."""

from typing import Literal

import msgspec

from events.proof.wording import printable
from games.kit import Json, Message

Status = Literal["sound", "unsound", "rules_unchecked", "unreadable"]
ReceiptStatus = Literal["holds", "contradicted", "other_match", "other_key", "forged", "malformed"]


class Fault(Exception):
    """Why a log is unsound, and its first bad event, if the fault lies with one."""

    def __init__(self, seq: int | None, why: Message, found: Json = None) -> None:
        super().__init__(why.en)
        self.seq = seq
        self.why = why
        self.found = found
        """The `data` that stands at `seq`, where it could be read."""


class ReceiptCheck(msgspec.Struct, frozen=True):
    """A receipt's result. Only `contradicted` and `other_match` count against the log."""

    holds: bool
    status: ReceiptStatus
    text: str
    seq: int | None = None
    """The event that it vouches for; if it is contradicted, the one where that shows."""


class Draw(msgspec.Struct, frozen=True):
    """One call on the dice."""

    kind: Literal["die", "shuffle", "below"]
    among: int
    """The number of faces, the number of items shuffled, or the bound."""
    result: Json


class Roll(msgspec.Struct, frozen=True):
    """An event that chance decided, beside what the committed dice give."""

    seq: int
    type: str
    k: int
    drawn: list[Draw]
    recorded: Json
    recomputed: Json
    agrees: bool


class SeatSignatures(msgspec.Struct, frozen=True):
    """Which of a player's own actions, undos and resignations their seat's key has signed."""

    seat: int
    key: str | None
    """The seat's entropy, if it can be a key. Only its player knows whether it is theirs."""
    signed: list[int]
    unsigned: list[int]
    """Each a `seq`. For these, that the player did it is the server's word."""
    played_for_it: int
    """How many actions timeouts and bots played for the seat. Nobody signs those."""


class Verdict(msgspec.Struct, frozen=True, kw_only=True):
    """The result of checking one log."""

    status: Status
    seq: int | None = None
    """The first bad event, or the first that is missing."""
    text: str
    match: str | None = None
    game: str | None = None
    events: int = 0
    """How many passed the check of their form and chain."""
    key: str | None = None
    """The key under which a file's receipt is signed."""
    key_trusted: bool | None = None
    """None where no trusted key was given."""
    notes: list[str] = []
    receipts: list[ReceiptCheck] = []
    """One for each receipt that was brought, in order."""
    signatures: list[SeatSignatures] = []
    """For each seat that has a key, or that was asked about."""
    rolls: list[Roll] = []
    """Only where asked for, and only as far as the first bad event."""


def unreadable(cause: str) -> Verdict:
    stop = "" if cause.endswith("?") else "."
    return Verdict(status="unreadable", text=printable(f"Unreadable: {cause}{stop}"))
