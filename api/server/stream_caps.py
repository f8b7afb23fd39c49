"""How many streams a client, and a process, may hold open."""

from collections import Counter

from django.conf import settings

from events.log import ids
from events.match.refusal import Refusal
from games.kit import Catalog

_ = Catalog(__file__)


class Streams:
    """Those that are open in this process. Use it on the loop."""

    def __init__(self, most: int) -> None:
        self.open = 0
        self._most = most
        self._by_holder: Counter[str] = Counter()

    def refusal(self, player: str | None, origin: str) -> Refusal | None:
        """Why there is no room for one more stream, if there is none."""
        most = settings.MAX_STREAMS_PER_PLAYER if player else settings.MAX_STREAMS_PER_ADDRESS
        if player and ids.is_app(player):
            most = settings.MAX_STREAMS_PER_APP
        if settings.RATE_LIMITS and self._by_holder[player or origin] >= most:
            if player:
                text = _("You have {most} streams open. Close one first.", most=most)
            else:
                text = _("This address has {most} streams open. Close one first.", most=most)
            return Refusal("rate_limited", text, retry_after=5)
        if self.open >= self._most:
            return Refusal(
                "unavailable",
                _(
                    "This server has all the streams that it can hold. Try again, or "
                    "poll the match."
                ),
                retry_after=5,
            )
        return None

    def hold(self, player: str | None, origin: str) -> str:
        """Count a stream until `release` is called with the holder that this gives."""
        holder = player or origin
        self.open += 1
        self._by_holder[holder] += 1
        return holder

    def release(self, holder: str) -> None:
        self.open -= 1
        self._by_holder[holder] -= 1
        if not self._by_holder[holder]:
            del self._by_holder[holder]
