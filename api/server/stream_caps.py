"""How many streams a client, and a process, may hold open."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings

from events.match.refusal import Refusal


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
