"""Fetching a server's key, checkpoint and entries."""

import logging
import time
from collections.abc import Iterator

import requests
import urllib3
from requests.adapters import HTTPAdapter

from events.transparency import tiles
from events.transparency.checkpoints import Checkpoint, LogKey
from events.transparency.merkle import WIDTH

_LARGEST = 1024 * 1024
_SECONDS = 30
_RETRY = urllib3.Retry(3, backoff_factor=0.3, respect_retry_after_header=False)
"""For connections only: before it retries a status, urllib3 reads that answer to its end."""
_BUSY, _PAUSES = (429, 502, 503, 504), (0.3, 0.6, 1.2)


class Unavailable(Exception):
    """The server gave nothing that can be checked. That proves nothing against it."""


class Remote:
    def __init__(self, url: str) -> None:
        self.url = url.rstrip("/").removesuffix("/tlog").removesuffix("/api/v1")
        self._session = requests.Session()
        self._session.hooks["response"].append(_close_unless_ok)
        logging.getLogger("urllib3").setLevel(logging.ERROR)  # It warns of each retry.
        for scheme in ("http://", "https://"):
            self._session.mount(scheme, HTTPAdapter(max_retries=_RETRY))

    def head(self) -> tuple[LogKey, Checkpoint]:
        """The key and the checkpoint, asked for twice if the key may have changed in between."""
        key, checkpoint = self._head()
        return (key, checkpoint) if checkpoint.is_signed_by(key) else self._head()

    def entries(self, start: int, size: int) -> Iterator[bytes]:
        """The entries from `start` to `size`, or as far as the server's bundles are whole."""
        for bundle in tiles.bundles(start, size):
            found = list(tiles.read_bundle(self._get(f"tile/{bundle.path}")))
            if len(found) != bundle.width:
                return
            yield from found[max(start - bundle.number * WIDTH, 0) :]

    def _head(self) -> tuple[LogKey, Checkpoint]:
        try:
            key = LogKey.read(self._get("key").decode())
            return key, Checkpoint.read(self._get("checkpoint").decode())
        except ValueError:
            raise Unavailable(f"{self.url}/tlog has no key and checkpoint of a log") from None

    def _get(self, path: str) -> bytes:
        url = f"{self.url}/tlog/{path}"
        try:
            with self._ask(url) as answer:
                if answer.status_code != 200:
                    raise Unavailable(f"{url} answered {answer.status_code}")
                data: bytes = answer.raw.read(_LARGEST + 1, decode_content=True)
        except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
            raise Unavailable(f"can't fetch {url}: {_first_cause(error)}") from None
        if len(data) > _LARGEST:
            raise Unavailable(f"{url} answered with more than 1 MiB")
        return data

    def _ask(self, url: str) -> requests.Response:
        for pause in _PAUSES:
            answer = self._session.get(url, stream=True, timeout=_SECONDS)
            if answer.status_code not in _BUSY:
                return answer
            time.sleep(pause)
        return self._session.get(url, stream=True, timeout=_SECONDS)


def _close_unless_ok(answer: requests.Response, **_: object) -> None:
    """Or requests would read all of a redirect's body, however long."""
    if answer.status_code != 200:
        answer.close()


def _first_cause(error: BaseException) -> BaseException:
    """The libraries wrap the system's one-line error in several of their own."""
    while earlier := error.__cause__ or error.__context__:
        error = earlier
    return error
