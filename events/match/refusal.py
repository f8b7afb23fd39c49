"""Why a request was turned down. A refusal changes no match."""

from typing import Literal

from events.match.state import Match, Status
from games.kit import Catalog, Message, Text

_ = Catalog(__file__)

Code = Literal[
    "invalid_request",
    "unauthenticated",
    "not_seated",
    "forbidden",
    "muted",
    "suspended",
    "not_found",
    "method_not_allowed",
    "not_your_turn",
    "stale_prompt",
    "stale_match",
    "cannot_undo",
    "match_full",
    "wrong_status",
    "name_taken",
    "cursor_expired",
    "too_large",
    "illegal_action",
    "bad_signature",
    "idempotency_key_reused",
    "rate_limited",
    "unavailable",
]

STATUSES = {
    "open": _.context("match status", "open"),
    "playing": _.context("match status", "playing"),
    "paused": _.context("match status", "paused"),
    "scoring": _.context("match status", "scoring"),
    "finished": _.context("match status", "finished"),
    "abandoned": _.context("match status", "abandoned"),
    "voided": _.context("match status", "voided"),
}


class Refusal(Exception):
    def __init__(
        self,
        code: Code,
        text: Message | Text,
        *,
        rule: str | None = None,
        field: str | None = None,
        retry_after: int | None = None,
        about: Match | None = None,
    ) -> None:
        """`about` is the match whose seats the text speaks of, so that they can be named."""
        super().__init__(text.en)
        self.code = code
        self.text = text
        self.rule = rule
        self.field = field
        self.retry_after = retry_after
        self.about = about


def wrong_status(match: Match) -> Refusal:
    return Refusal(
        "wrong_status",
        _("That can't be done now: the match is {status}.", status=STATUSES[match.status]),
    )


def require_status(match: Match, *allowed: Status) -> None:
    if match.status not in allowed:
        raise wrong_status(match)


def no_such_match() -> Refusal:
    """The same for a match that doesn't exist and for a private one."""
    return Refusal("not_found", _("There is no such match."))


def key_reused() -> Refusal:
    return Refusal(
        "idempotency_key_reused", _("This Idempotency-Key was used for another request.")
    )
