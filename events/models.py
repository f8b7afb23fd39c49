"""Every table, for Django to find. Each is defined in the folder of its feature."""

from events.clocks.models import Heartbeat, Outage
from events.disputes.models import Dispute
from events.players.models import Player, Ticket, Token
from events.proof.models import ReceiptKey
from events.ratings.models import RatingRow, ResultRow
from events.storage.models import (
    Flag,
    IdempotencyRecord,
    ListingRow,
    MatchRow,
    Notice,
    RefusedAction,
    SeatRow,
    StoredEdition,
    StoredEvent,
)

__all__ = [
    "Dispute",
    "Flag",
    "Heartbeat",
    "IdempotencyRecord",
    "ListingRow",
    "MatchRow",
    "Notice",
    "Outage",
    "Player",
    "RatingRow",
    "ReceiptKey",
    "RefusedAction",
    "ResultRow",
    "SeatRow",
    "StoredEdition",
    "StoredEvent",
    "Ticket",
    "Token",
]
