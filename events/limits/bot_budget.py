"""The budget for matches that bots play with nobody waiting. Whoever opened a match pays for it."""

from typing import NamedTuple

from django.utils.crypto import salted_hmac

from events.limits.rates import Rate
from events.log import ids
from games.kit import Catalog

_ = Catalog(__file__)

OPENING_COST = 100
"""In events. It is paid in advance, so that nobody can queue up more matches than they can play."""

_OF_PLAYER = Rate("BOT_EVENTS", _("Bots have played all that they may for you."), strict=True)
_OF_ADDRESS = Rate(
    "BOT_EVENTS_PER_ADDRESS", _("Bots have played all that they may for this address."), strict=True
)
_OF_APP = Rate("APP_BOT_EVENTS", _("Bots have played all that they may for this app."), strict=True)


class Opener(NamedTuple):
    """Who opened a match, and from where. Either may be unknown, as for a match of 1.0.0."""

    player: str | None
    address: str | None
    """A keyed digest: no address is stored. For an app and its players, the app's id."""

    @classmethod
    def at(cls, player: str, address: str) -> "Opener":
        if app := ids.app_of(player):
            return cls(player, app)
        return cls(player, salted_hmac("address", address, algorithm="sha256").hexdigest()[:32])

    def has_room(self) -> bool:
        return not any(rate.wait(who) for rate, who in self._budgets())

    def pay(self, events: int) -> None:
        for rate, who in self._budgets():
            rate.count(who, events)

    def pay_for_opening(self) -> None:
        """Raises a `Refusal` if either budget has too little left."""
        for rate, who in self._budgets():
            rate.require(who, OPENING_COST)
        self.pay(OPENING_COST)

    def _budgets(self) -> list[tuple[Rate, str]]:
        shared = _OF_APP if ids.is_app(self.address or "") else _OF_ADDRESS
        player = None if ids.is_app(self.player or "") else self.player
        both = (shared, self.address), (_OF_PLAYER, player)
        return [(rate, who) for rate, who in both if who]
