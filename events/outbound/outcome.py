"""What came of a POST."""

from typing import Literal

import msgspec

SECONDS = 10.0
"""The longest that a POST takes, from looking the name up to the end of the answer."""

Failure = Literal["not_allowed", "dns", "connection", "tls", "timeout", "bad_answer"]


class Outcome(msgspec.Struct, frozen=True):
    """The answer's HTTP status, or why there was none."""

    status: int | None = None
    error: Failure | None = None

    @property
    def accepted(self) -> bool:
        return self.status is not None and 200 <= self.status < 300
