"""How much a client may hold at once: matches that are not over, and open streams."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings

from events.match.refusal import Refusal
from events.storage import direct

_LIVE = "('open', 'playing', 'paused')"
_LIVE_MATCHES = f"""
    SELECT "match" FROM projected_seat WHERE player = %s AND status IN {_LIVE}
    UNION
    SELECT m.id FROM listing l JOIN projected_match m ON m.id = l."match"
    WHERE l.creator = %s AND m.status IN {_LIVE}
"""


def require_room_for_match(player: str, match_id: str | None = None) -> None:
    """Those that they opened for others count too. One that is already theirs takes no room."""
    if not settings.RATE_LIMITS:
        return
    live = {found for (found,) in direct.fetch(_LIVE_MATCHES, (player, player))}
    most = settings.MAX_MATCHES_PER_PLAYER
    if len(live) >= most and match_id not in live:
        raise Refusal(
            "rate_limited",
            f"You have {most} matches that are not over. Finish one first.",
            f"Vous avez {most} parties qui ne sont pas terminées. Finissez-en une d'abord.",
            retry_after=60,
        )


class Streams:
    """Those that are open in this process. Use it on the loop."""

    def __init__(self, most: int) -> None:
        self.open = 0
        self._most = most
        self._by_holder: Counter[str] = Counter()

    def refusal(self, player: str | None, origin: str) -> Refusal | None:
        most = settings.MAX_STREAMS_PER_PLAYER if player else settings.MAX_STREAMS_PER_ADDRESS
        if settings.RATE_LIMITS and self._by_holder[player or origin] >= most:
            en, fr = (
                ("You have", "Vous avez") if player else ("This address has", "Cette adresse a")
            )
            return Refusal(
                "rate_limited",
                f"{en} {most} streams open. Close one first.",
                f"{fr} {most} flux ouverts. Fermez-en un d'abord.",
                retry_after=5,
            )
        if self.open >= self._most:
            return Refusal(
                "unavailable",
                "This server has all the streams that it can hold. Try again, or poll the match.",
                "Ce serveur ne peut pas ouvrir plus de flux. Réessayez, ou relisez la partie.",
                retry_after=5,
            )
        return None

    @contextmanager
    def held(self, player: str | None, origin: str) -> Iterator[None]:
        holder = player or origin
        self.open += 1
        self._by_holder[holder] += 1
        try:
            yield
        finally:
            self.open -= 1
            self._by_holder[holder] -= 1
            if not self._by_holder[holder]:
                del self._by_holder[holder]
