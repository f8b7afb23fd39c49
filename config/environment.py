"""Reading settings from the environment, with errors that name the variable."""

import ipaddress
import os
import re
from pathlib import Path
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from config import database_url

_SWITCHES = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(
    ("off", "false", "no", "0"), False
)

_PERIODS = {"second": 1000, "minute": 60_000, "hour": 3_600_000, "day": 86_400_000}
_HOST = re.compile(r"[a-z0-9.-]+|\[[a-f0-9:.]+\]")
_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://[^/?#*\s]+/?")
_RATE = re.compile(rf"([1-9][0-9]{{0,8}}) */ *({'|'.join(_PERIODS)})\Z")


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def items(name: str, default: str = "") -> list[str]:
    return [item.strip() for item in text(name, default).split(",") if item.strip()]


def hosts(name: str) -> list[str]:
    return _each(name, _HOST, "host names, such as play.example.org or .example.org") or ["*"]


def origins(name: str) -> list[str]:
    """Origins as browsers send them, so with no final slash. An empty list allows any."""
    found = _each(name, _ORIGIN, "origins, such as https://play.example.org")
    return [] if "*" in found else [origin.removesuffix("/") for origin in found]


def _each(name: str, form: re.Pattern[str], wanted: str) -> list[str]:
    found = [item.lower() for item in items(name)]
    for item in found:
        if item != "*" and not form.fullmatch(item):
            raise ImproperlyConfigured(f"{name} must list {wanted}, not {item!r}")
    return found


def switch(name: str, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in _SWITCHES:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}")
    return _SWITCHES.get(value, default)


def number(name: str, default: int, least: int = 1) -> int:
    value = text(name, str(default))
    if not (value.isascii() and value.isdigit() and int(value) >= least):
        raise ImproperlyConfigured(f"{name} must be a whole number from {least}, not {value!r}")
    return int(value)


def one_of(name: str, default: str, allowed: tuple[str, ...]) -> str:
    value = text(name, default).lower()
    if value not in allowed:
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(allowed)}, not {value!r}")
    return value


def rate(name: str, default: str) -> tuple[int, int]:
    """A rate such as `30/hour`, as a count and a period in milliseconds."""
    value = text(name, default).lower()
    if not (found := _RATE.match(value)):
        raise ImproperlyConfigured(
            f"{name} must look like {default} (per {', '.join(_PERIODS)}), not {value!r}"
        )
    return int(found[1]), _PERIODS[found[2]]


def networks(name: str, default: str = "") -> list[ipaddress.IPv4Network | ipaddress.IPv6Network]:
    try:
        return [ipaddress.ip_network(item, strict=False) for item in items(name, default)]
    except ValueError as error:
        raise ImproperlyConfigured(
            f"{name} must list addresses or networks, such as 10.0.0.0/8: {error}"
        ) from None


def redis_url() -> str:
    url = text("REDIS_URL")
    if url and not text("DATABASE_URL"):
        raise ImproperlyConfigured("REDIS_URL needs DATABASE_URL: set both, or neither")
    return url


def database(data_dir: Path, prepare: bool) -> dict[str, Any]:
    url = text("DATABASE_URL")
    return database_url.postgresql(url, prepare) if url else database_url.sqlite(data_dir)
