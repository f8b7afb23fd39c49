"""A player's commands with a signature, which is checked and then commits with its event."""

import msgspec

from events.clocks.player_commands import TimedAct, Undo
from events.engine.commands import Resign
from events.engine.results import Committed
from events.log import signatures
from events.match import access, play
from events.match.access import Listing
from events.match.batch import Batch
from events.match.records import ActionTaken, ActionUndone, Record, SeatResigned
from events.match.refusal import Refusal
from events.match.state import Match
from events.storage import history
from events.storage.changes import Change
from games.kit import Catalog

_ = Catalog(__file__)


class SignedAct(TimedAct, frozen=True):
    signature: str

    def decide(self, found: Committed | None) -> Change:
        return _signed(TimedAct.decide(self, found), ActionTaken, self.signature)

    def apply(self, batch: Batch, listing: Listing) -> None:
        """Check the signature, then act: a refusal's timing must not tell of the dice."""
        match = batch.match
        seat = access.require_seat(match, listing, self.caller)
        waiting = match.waiting.get(seat)
        if waiting and self.prompt in (None, waiting.id):  # Otherwise the action is refused.
            logged = msgspec.to_builtins(play.read_action(match.game, self.action))
            message = signatures.move(match.id, seat, waiting.id, waiting.hash, logged)
            _require_right(self.signature, match, seat, message)
        TimedAct.apply(self, batch, listing)


class SignedUndo(Undo, frozen=True):
    signature: str

    def decide(self, found: Committed | None) -> Change:
        return _signed(Undo.decide(self, found), ActionUndone, self.signature)

    def apply(self, batch: Batch, listing: Listing) -> None:
        Undo.apply(self, batch, listing)
        match = batch.match
        seat = access.require_seat(match, listing, self.caller)
        message = signatures.undo(match.id, seat, self.seq, history.hash_of(match.id, self.seq))
        _require_right(self.signature, match, seat, message)


class SignedResign(Resign, frozen=True):
    signature: str

    def decide(self, found: Committed | None) -> Change:
        return _signed(Resign.decide(self, found), SeatResigned, self.signature)

    def apply(self, batch: Batch, listing: Listing) -> None:
        Resign.apply(self, batch, listing)
        match = batch.match
        seat = access.require_seat(match, listing, self.caller)
        message = signatures.resignation(match.id, seat, history.hash_of(match.id, 1))
        _require_right(self.signature, match, seat, message)


def _require_right(signature: str, match: Match, seat: int, message: bytes) -> None:
    key = signatures.key_in(match.seats[seat].entropy)
    if key is None:
        why = _("Your seat can't sign: its entropy is not an Ed25519 key of large order.")
        raise Refusal("bad_signature", why)
    if not signatures.is_right(signature.lower(), key, message):
        why = _(
            "The signature must be 128 hex digits, made with the key {key} over this text: {text}",
            key=key,
            text=message.decode(),
        )
        raise Refusal("bad_signature", why)


def _signed(change: Change, shape: type[Record], signature: str) -> Change:
    """The change, with the signature for its event of this shape. A repeat has no such event."""
    signed = {entry.seq: signature.lower() for entry in change.entries if type(entry.data) is shape}
    return msgspec.structs.replace(change, signatures=signed)
