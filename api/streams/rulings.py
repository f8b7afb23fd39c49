"""The messages that tell a player of rulings on their disputes."""

from collections.abc import Hashable

from api.disputes.views import shown
from api.streams.messages import message
from events.disputes import complaints


def ruling_messages(player: str, most: int) -> dict[Hashable, bytes]:
    """The latest of the past week, by dispute, in the order of the rulings."""
    latest = complaints.ruled_lately([player]).order_by("-ruled_at", "-id")[:most]
    return {dispute.id: message(b"ruling", shown(dispute)) for dispute in reversed(list(latest))}


def ruled(players: list[str]) -> set[tuple[str, str]]:
    """Each of these players with each dispute that they are to be told of."""
    return set(complaints.ruled_lately(players).values_list("player", "id")) if players else set()
