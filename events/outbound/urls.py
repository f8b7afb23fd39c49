"""Refusing at once a URL that could never be called. `client` checks again at each connection."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_address

from events.match.invalid import invalid
from events.outbound import addresses
from games.kit import Catalog

_ = Catalog(__file__)

LONGEST = 2000
_LOOK_UP_SECONDS = 2
_NAME = re.compile(r"([a-z0-9_-]{1,63}\.)*(?!(0x[0-9a-f]*|[0-9]+)\.?\Z)[a-z0-9_-]{1,63}\.?")
"""A name whose last label is a number is an IPv4 address in disguise, such as `127.1`."""

_look_ups = ThreadPoolExecutor(8, "look-up")


def require_callable(url: str, field: str) -> None:
    """Raise a 400 about `field`, unless the URL may be called. It can wait two seconds for DNS.

    An `https` name with no address yet is accepted.
    """
    host, tls = _host_and_tls(url, field)
    found = [host] if _is_address(host) else _addresses_of(host)
    if any(addresses.may_reach(each, tls=tls) for each in found) or (tls and not found):
        return
    if not found or any(addresses.may_reach(each, tls=True) for each in found):
        raise invalid(
            field, _("use https: plain http is only for TURNLOG_OUTBOUND_ALLOW's networks")
        )
    raise invalid(
        field,
        _(
            "{host} is not a public address, and this server's TURNLOG_OUTBOUND_ALLOW "
            "does not list it",
            host=host,
        ),
    )


def _host_and_tls(url: str, field: str) -> tuple[str, bool]:
    from yarl import URL  # The client's own parser, so that both find the same host.

    if len(url) > LONGEST:
        raise invalid(field, _("use at most {most} characters", most=LONGEST))
    malformed = invalid(field, _("give a whole URL, such as https://example.org/turnlog"))
    try:
        parts = URL(url)
        host, port = parts.raw_host, parts.port
    except ValueError:
        raise malformed from None
    if not (url.isprintable() and " " not in url and parts.scheme in ("http", "https")):
        raise malformed
    if not (host and port and (_is_address(host) or _NAME.fullmatch(host))):
        raise malformed
    if parts.raw_user or parts.raw_password:
        raise invalid(field, _("leave the user name and password out of the URL"))
    return host, parts.scheme == "https"


def _is_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


def _addresses_of(name: str) -> list[str]:
    asked = _look_ups.submit(socket.getaddrinfo, name, None, type=socket.SOCK_STREAM)
    try:
        return [str(each[4][0]) for each in asked.result(_LOOK_UP_SECONDS)]
    except OSError:  # A timeout is one too.
        asked.cancel()
        return []
