"""The one exception that a call raises for a refusal or a failure."""

from collections.abc import Mapping

import httpx


class TurnlogError(Exception):
    """A refusal. With `code` "network" and `status` 0, the server could not be reached."""

    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        rule: str | None = None,
        errors: Mapping[str, list[str]] | None = None,
        retry_after: int | None = None,
    ) -> None:
        super().__init__(status, code, detail, rule, errors, retry_after)  # So that it pickles.
        self.status, self.code, self.detail = status, code, detail
        self.rule, self.errors, self.retry_after = rule, errors or {}, retry_after

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}"

    @property
    def temporary(self) -> bool:
        """Whether the same request may succeed later."""
        return self.status in (0, 429, 502, 503, 504)


def refusal(response: httpx.Response) -> TurnlogError:
    """The error for an answer that is no success. A proxy's page has the code `http_error`."""
    status, wait = response.status_code, response.headers.get("Retry-After", "")
    is_problem = response.headers.get("Content-Type", "").startswith("application/problem+json")
    problem = response.json() if is_problem else {}
    return TurnlogError(
        status,
        problem.get("code", "http_error"),
        problem.get("detail", f"HTTP {status} from {response.url.host}"),
        problem.get("rule"),
        problem.get("errors"),
        int(wait) if wait.isdecimal() else None,
    )
