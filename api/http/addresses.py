"""Where a request comes from, also behind a proxy."""

import ipaddress
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from django.conf import settings

Address = ipaddress.IPv4Address | ipaddress.IPv6Address


def look_past_proxies(environ: dict[str, Any]) -> None:
    """Believe the X-Forwarded headers as far as trusted proxies wrote them, and no further."""
    if not _is_proxy(environ["REMOTE_ADDR"]):
        return
    # Each proxy appends its own client: what stands before the last untrusted one may be false.
    for hop in reversed(environ.get("HTTP_X_FORWARDED_FOR", "").split(",")):
        address = _parse(hop.strip()[:64])
        if address is None:
            break
        environ["REMOTE_ADDR"] = str(address)
        if not _is_proxy(environ["REMOTE_ADDR"]):
            break
    scheme = environ.get("HTTP_X_FORWARDED_PROTO", "").partition(",")[0].strip().lower()
    if scheme in ("http", "https"):
        environ["wsgi.url_scheme"] = scheme


def origin(environ: Mapping[str, Any]) -> str:
    """What limits count by: an IPv4 address, or an IPv6 /64, since one host has a whole one."""
    text: str = environ.get("REMOTE_ADDR", "")
    return _network(text) if ":" in text else text


@lru_cache(maxsize=4096)
def _network(text: str) -> str:
    address = _parse(text)
    if isinstance(address, ipaddress.IPv6Address):
        return str(ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)


def _is_proxy(text: str) -> bool:
    address = _parse(text)
    return address is not None and any(address in net for net in settings.TRUSTED_PROXIES)


@lru_cache(maxsize=4096)
def _parse(text: str) -> Address | None:
    """The address in a text, or None. Some proxies add the port:

    `192.0.2.1:80`, `[2001:db8::1]:80`.
    """
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ipaddress.ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
