"""Requests to one server or several: retries, pages, streams and the server's time."""

import json
import math
import random
import secrets
from collections.abc import Iterable, Iterator, Mapping, MutableMapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from time import monotonic, sleep
from typing import Any, Self
from urllib.parse import quote

import httpx

from turnlog_client.errors import TurnlogError, refusal

Query = Mapping[str, Any]


class Connection:
    """What every call is made of."""

    def __init__(
        self,
        url: str | Sequence[str],
        token: str | None = None,
        *,
        lang: str | None = None,
        retry_seconds: float = 60,
        stall_seconds: float = 35,
        http: httpx.Client | None = None,
        sign: bool | MutableMapping[str, str] = False,
    ) -> None:
        """`url` is a server, or several that share a database. `http` is yours to close.

        With `sign`, moves are signed: True keeps the keys in memory, or give a mapping for them.
        """
        urls = [url] if isinstance(url, str) else [*url]
        if not urls or not all(one.startswith(("http://", "https://")) for one in urls):
            raise ValueError('Give the server: Turnlog("http://127.0.0.1:8000")')
        self.token, self.lang = token, lang
        self.retry_seconds, self.stall_seconds = retry_seconds, stall_seconds
        self._servers = [one.rstrip("/").removesuffix("/api/v1") for one in urls]
        self._keys = {} if sign is True else None if sign is False else sign
        self._current = 0
        self._clock_offset = timedelta()
        self._owns_http = http is None
        self._http = http or httpx.Client(limits=httpx.Limits(max_keepalive_connections=20))

    def close(self) -> None:
        if self._owns_http:
            self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def now(self) -> datetime:
        """The server's time, whatever this machine's clock says."""
        return datetime.now(UTC) + self._clock_offset

    def seconds_left(self, deadline: str | None) -> int | None:
        """Rounded up, and never below 0. None for no deadline."""
        if deadline is None:
            return None
        return max(0, math.ceil((datetime.fromisoformat(deadline) - self.now()).total_seconds()))

    def request(
        self,
        method: str,
        route: str,
        *,
        query: Query | None = None,
        body: object = None,
        key: str | None = None,
        repeatable: bool = False,
        text: bool = False,
        retry_seconds: float | None = None,
    ) -> Any:
        """Any route under /api/v1. A GET, or one with a `key` or `repeatable`, is retried."""
        repeatable = repeatable or method == "GET" or bool(key)
        give_up_at = monotonic() + (self.retry_seconds if retry_seconds is None else retry_seconds)
        failures = 0
        while True:
            server = self._current
            try:
                with self._open(server, method, route, query, body, key) as response:
                    content = response.read()
                return content.decode() if text else json.loads(content or b"null")
            except TurnlogError as error:
                self._leave(server, error)
                delay = _backoff(error, failures)
                if not (repeatable and error.temporary) or monotonic() + delay > give_up_at:
                    raise
            sleep(delay)
            failures += 1

    def results(self, route: str, query: Query | None = None) -> Iterator[Any]:
        """Every result of a list, page after page."""
        while True:
            page = self.request("GET", route, query=query)
            yield from page["results"]
            if not page.get("next"):
                return
            # Only its query: behind a proxy the link's host may be one that the token must avoid.
            query = dict(httpx.URL(page["next"]).params)

    def _lines(self, route: str, query: Query, *, endless: bool = True) -> Iterator[bytes | None]:
        """An answer's whole lines. None marks a cut, after which `query` is read again."""
        failures, give_up_at = 0, None
        while True:
            server, failure = self._current, None
            try:
                with self._open(server, "GET", route, query) as response:
                    for line in _whole_lines(response.iter_bytes()):
                        failures, give_up_at = 0, None
                        yield line
                if not endless:
                    return
            except TurnlogError as error:
                give_up_at = give_up_at or monotonic() + self.retry_seconds
                too_late = not endless and monotonic() + _backoff(error, failures) > give_up_at
                if too_late or not error.temporary:
                    raise
                failure = error
            yield None
            self._leave(server, failure)
            sleep(_backoff(failure, failures))
            failures += 1

    def _leave(self, server: int, error: TurnlogError | None) -> None:
        """Move to the next server, unless this one refused or only asked for patience."""
        if error is None or (error.temporary and error.status != 429):
            self._current = (server + 1) % len(self._servers)

    @contextmanager
    def _open(
        self,
        server: int,
        method: str,
        route: str,
        query: Query | None,
        body: object = None,
        key: str | None = None,
    ) -> Iterator[httpx.Response]:
        """One try at one server. A silence of `stall_seconds` ends it."""
        headers = {
            "Authorization": self.token and f"Bearer {self.token}",
            "Accept-Language": self.lang,
            "Content-Type": None if body is None else "application/json",
            "Idempotency-Key": key,
        }
        try:
            with self._http.stream(
                method,
                f"{self._servers[server]}/api/v1{route}",
                params=given(query or {}) or None,
                headers={name: value for name, value in headers.items() if value},
                content=body if isinstance(body, bytes) else None,
                json=None if isinstance(body, bytes) else body,
                timeout=self.stall_seconds,
            ) as response:
                now = response.headers.get("Turnlog-Now")
                if now and "max-age" not in response.headers.get("Cache-Control", ""):
                    self._clock_offset = datetime.fromisoformat(now) - datetime.now(UTC)
                if not response.is_success:
                    response.read()
                    raise refusal(response)
                yield response
        except httpx.LocalProtocolError:
            raise ValueError("The token, key or language can't be sent in a header") from None
        except httpx.RequestError as cause:
            detail = f"{self._servers[server]} isn't answering ({cause})"
            raise TurnlogError(0, "network", detail) from cause


def path(template: str, *parts: str) -> str:
    """The route with each `{}` filled in. A part is one segment, whatever it holds."""
    if not all(parts):
        raise ValueError(f"An id for {template} is empty")
    for part in parts:
        if not isinstance(part, str):
            raise TypeError(f"An id for {template} is a str, not a {type(part).__name__}")
    return template.format(*(quote(part, safe="").replace(".", "%2E") for part in parts))


def given(fields: Query) -> dict[str, Any]:
    """Without those that are None."""
    return {name: value for name, value in fields.items() if value is not None}


def random_hex() -> str:
    return secrets.token_hex(16)


def _whole_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Not httpx's `iter_lines`, which also splits at U+2028 and gives a line that was cut short."""
    rest = b""
    for chunk in chunks:
        *lines, rest = (rest + chunk).split(b"\n")
        yield from (line.removesuffix(b"\r") for line in lines)
    if rest:  # A proxy may close a cut answer as if it were whole.
        raise httpx.ReadError("the answer was cut short")


def _backoff(error: TurnlogError | None, failures: int) -> float:
    """In seconds. The jitter keeps a restarted server's clients from all coming back at once."""
    asked = error.retry_after if error and error.retry_after else 0
    return asked + min(5.0, 0.1 * 2.0 ** min(failures, 6)) * random.uniform(0.5, 1)
