"""A notice as an app gets it, from the feed or in a webhook."""

from typing import Any

import msgspec
from msgspec import UNSET, UnsetType

from events.disputes.complaints import Finding, Remedy
from events.feed.notices import NoticeType


class NoticeStanding(msgspec.Struct):
    seat: int
    rank: int
    score: int
    sheet: Any
    player: str | None
    """Null for a bot."""
    external_id: str | UnsetType = UNSET
    """For your own player, until they are erased."""


class NoticeData(msgspec.Struct):
    match: str | UnsetType = UNSET
    """In all but `player.erased`."""
    tags: list[str] | UnsetType = UNSET
    """In `match.*`, if you host the match."""
    metadata: dict[str, Any] | UnsetType = UNSET
    """In `match.*`, if you host the match."""
    standings: list[NoticeStanding] | UnsetType = UNSET
    """In `match.finished` and `match.amended`."""
    player: str | UnsetType = UNSET
    """In `turn.waiting` and `player.erased`."""
    external_id: str | UnsetType = UNSET
    """In `turn.waiting`, until the player is erased."""
    deadline: str | UnsetType | None = UNSET
    """In `turn.waiting`. Null with no clock."""
    dispute: str | UnsetType = UNSET
    """In `dispute.ruled`, as `outcome` and `remedy` are."""
    outcome: Finding | UnsetType = UNSET
    remedy: Remedy | UnsetType = UNSET


class Notice(msgspec.Struct):
    id: str
    """The same in the feed and as `webhook-id`. It also serves as the feed's `after`."""
    type: NoticeType
    timestamp: str
    """When it happened."""
    data: NoticeData
