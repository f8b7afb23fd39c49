"""The guarded HTTP client. aiohttp is slow to import, so reach it through `background`."""

import asyncio
import contextlib
import errno
import socket
import ssl
from collections.abc import Mapping
from functools import partial

import aiohttp

from events.outbound import addresses, outcome
from events.outbound.outcome import Failure, Outcome

_MOST_READ = 64 * 1024
_IDLE_SECONDS = 1.5
"""Less than common servers keep an idle connection, so that none is closed as we use it."""


class Client:
    """Posts to the addresses that `addresses` allows.

    It follows no redirect, uses no proxy, keeps no cookie and unpacks nothing.
    """

    def __init__(self) -> None:
        self._sessions = {tls: _session(tls) for tls in (True, False)}

    async def post(self, url: str, headers: Mapping[str, str], body: bytes) -> Outcome:
        """Whatever the receiver does, it gives an outcome within `outcome.SECONDS`."""
        session = self._sessions[url.lower().startswith("https:")]
        status = None
        try:
            async with (
                asyncio.timeout(outcome.SECONDS),
                session.post(url, headers=headers, data=body, allow_redirects=False) as answer,
            ):
                status = answer.status
                with contextlib.suppress(asyncio.IncompleteReadError):
                    await answer.content.readexactly(_MOST_READ)  # To use the connection again.
        except (aiohttp.ClientError, aiohttp.http.HttpProcessingError, OSError) as error:
            if status is None:
                return Outcome(error=_failure(error))
        return Outcome(status)

    async def close(self) -> None:
        for session in self._sessions.values():
            await session.close()


def _session(tls: bool) -> aiohttp.ClientSession:
    connector = aiohttp.TCPConnector(
        limit=0,  # A shared limit would let slow receivers hold up the others.
        keepalive_timeout=_IDLE_SECONDS,
        resolver=aiohttp.ThreadedResolver(),
        socket_factory=partial(_guarded_socket, tls),
        ssl=ssl.create_default_context() if tls else True,
    )
    return aiohttp.ClientSession(
        connector=connector,
        auto_decompress=False,
        cookie_jar=aiohttp.DummyCookieJar(),
        headers={"User-Agent": "Turnlog", "Accept-Encoding": "identity"},
        trust_env=False,
    )


def _guarded_socket(tls: bool, target: aiohttp.AddrInfoType) -> socket.socket:
    """Called with the very address that is connected to next, so DNS can't swap it."""
    family, kind, protocol, _, address = target
    if not addresses.may_reach(str(address[0]), tls=tls):
        raise OSError(errno.EACCES, "not a public address")
    return socket.socket(family, kind, protocol)


def _failure(error: Exception) -> Failure:
    match error:
        case TimeoutError():
            return "timeout"
        case aiohttp.ClientConnectorDNSError():
            return "dns"
        case aiohttp.ClientSSLError():
            return "tls"
        case aiohttp.InvalidURL() | aiohttp.ClientConnectorError(errno=errno.EACCES):
            return "not_allowed"
        case aiohttp.ClientConnectionError() | OSError():
            return "connection"
    return "bad_answer"
