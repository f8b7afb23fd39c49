"""Every table, for Django to find. Each is defined in the folder of its feature."""

from events.applications.models import App, AppPlayer, KeptSuspension, Provider
from events.blocks.models import Block
from events.chat.models import ChatLine
from events.clocks.models import Heartbeat, Outage
from events.disputes.models import Dispute
from events.forks.models import ForkRow
from events.lobby.models import AdmissionRow, TagRow, WaitingTableRow
from events.moderation.models import Report, Sanction
from events.players.models import Player, SignInLink, Ticket, Token
from events.proof.models import ReceiptKey
from events.push.models import PushKey, PushProgress, PushSubscription
from events.ratings.models import ErasedAccount, RatingRow, ResultRow
from events.signatures.models import Signature
from events.storage.models import (
    AncestorEvent,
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
from events.transparency.models import TreeEntry, TreeHash, TreeHead, TreeOrigin
from events.webhooks.models import Delivery, Webhook

__all__ = [
    "AdmissionRow",
    "AncestorEvent",
    "App",
    "AppPlayer",
    "Block",
    "ChatLine",
    "Delivery",
    "Dispute",
    "ErasedAccount",
    "Flag",
    "ForkRow",
    "Heartbeat",
    "IdempotencyRecord",
    "KeptSuspension",
    "ListingRow",
    "MatchRow",
    "Notice",
    "Outage",
    "Player",
    "Provider",
    "PushKey",
    "PushProgress",
    "PushSubscription",
    "RatingRow",
    "ReceiptKey",
    "RefusedAction",
    "Report",
    "ResultRow",
    "Sanction",
    "SeatRow",
    "SignInLink",
    "Signature",
    "StoredEdition",
    "StoredEvent",
    "TagRow",
    "Ticket",
    "Token",
    "TreeEntry",
    "TreeHash",
    "TreeHead",
    "TreeOrigin",
    "WaitingTableRow",
    "Webhook",
]
