"""How often a client may do each thing. A whole allowance may be spent at once."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from django.conf import settings

from events.limits.allowances import Allowances
from events.log import ids
from events.match.refusal import Refusal
from games.kit import Catalog, Message

_ = Catalog(__file__)

allowances = Allowances()


class Rate(msgspec.Struct, frozen=True):
    name: str
    """Its key in `settings.RATES`. An app has the figure of `APP_` and this, if there is one."""
    cause: Message
    """The first sentence of its refusal."""
    strict: bool = False
    """Redis is asked each time. Otherwise servers pool their counts in the background."""

    def spend(self, who: str) -> None:
        """Count one use, or refuse it."""
        if settings.RATE_LIMITS:
            self.require(who)
            self.count(who)

    def require(self, who: str, uses: int = 1) -> None:
        if seconds := self.wait(who, uses):
            raise Refusal(
                "rate_limited",
                _("{cause} Try again in {seconds} s.", cause=self.cause, seconds=seconds),
                retry_after=seconds,
            )

    def wait(self, who: str, uses: int = 1) -> int:
        """Seconds until there is room for this many more uses, or for a whole allowance."""
        if not settings.RATE_LIMITS:
            return 0
        key = f"{self.name}:{who}"
        if self.strict and settings.REDIS_URL:
            allowances.settle(key)
        allowed, period = self._figure(who)
        excess = allowances.owed(key) + min(uses, allowed) * period / allowed - period
        return math.ceil(excess / 1000) if excess >= 1 else 0

    def count(self, who: str, uses: float = 1) -> None:
        if settings.RATE_LIMITS:
            key = f"{self.name}:{who}"
            allowed, period = self._figure(who)
            allowances.add(key, uses * period / allowed)
            if self.strict and settings.REDIS_URL:
                allowances.settle(key)

    def _figure(self, who: str) -> tuple[int, int]:
        own = settings.RATES.get(f"APP_{self.name}") if ids.is_app(who) else None
        return own or settings.RATES[self.name]


SIGN_UPS = Rate("SIGN_UPS", _("Too many sign-ups from this address."), True)
SIGN_INS = Rate("SIGN_INS", _("Too many sign-ins from this address."), True)
ACCOUNT_CHANGES = Rate("ACCOUNT_CHANGES", _("Too many changes of name or password."), True)
NEW_MATCHES = Rate("NEW_MATCHES", _("Too many new matches."))
SEAT_CHANGES = Rate("SEAT_CHANGES", _("Too many changes of seat."))
ACTIONS = Rate("ACTIONS", _("Too many actions."))
CHAT = Rate("CHAT", _("Too many lines of chat."))
BLOCKS = Rate("BLOCKS", _("Too many changes to your blocks."))
PUSH_SUBSCRIPTIONS = Rate("PUSH_SUBSCRIPTIONS", _("Too many changes to your notifications."))
REPORTS = Rate("REPORTS", _("Too many reports."))
DISPUTES = Rate("DISPUTES", _("Too many disputes."))
SANCTIONS = Rate("SANCTIONS", _("Too many sanctions."))
APP_PLAYERS = Rate("APP_PLAYERS", _("Too many changes to this app's players."))
APP_TOKENS = Rate("APP_TOKENS", _("Too many tokens for this app's players."))
RECORDINGS = Rate("RECORDINGS", _("Too many logs opened and replays saved."))
REPLAY_SECONDS = Rate("REPLAY_SECONDS", _("Too many replays, exports and audits."))


@contextmanager
def replaying(who: str) -> Iterator[None]:
    """A read that goes through a log costs what it takes: one log is 1,000 times another."""
    REPLAY_SECONDS.require(who)
    with counted_as_replay(who):
        yield


@contextmanager
def counted_as_replay(who: str) -> Iterator[None]:
    """Around the rest of a read that was already let in: it is counted, and never refused."""
    began = time.thread_time()
    try:
        yield
    finally:
        REPLAY_SECONDS.count(who, time.thread_time() - began)
