"""Reading REDIS_URL into the one set of options that every connection to Redis is made with."""

import os
import re
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

TIMEOUT = 0.25
"""Seconds to connect, and to wait for an answer, unless the URL gives others."""

_FORM = "REDIS_URL must look like redis://:PASSWORD@HOST:6379/0, with the password percent-encoded"
_FILES = {"ssl_ca_certs", "ssl_ca_path", "ssl_certfile", "ssl_keyfile"}
_TLS_OPTIONS = _FILES | {
    "ssl_ca_data",
    "ssl_cert_reqs",
    "ssl_check_hostname",
    "ssl_ciphers",
    "ssl_min_version",
    "ssl_password",
}
_OPTIONS = _TLS_OPTIONS | {
    "client_name",
    "db",
    "health_check_interval",
    "host",
    "password",
    "port",
    "protocol",
    "socket_connect_timeout",
    "socket_keepalive",
    "socket_timeout",
    "username",
}
# Written for other programs: Turnlog sizes its own pool, retries nothing and reads bytes.
_IGNORED = {"decode_responses", "family", "max_connections", "retry_on_timeout", "timeout"}


def parse(url: str) -> dict[str, Any]:
    """Arguments for redis-py's connection class, and `tls`, which says which class that is."""
    from redis.connection import parse_url, to_bool

    url = re.sub(r"\Avalkey(?=s?://)", "redis", url)
    try:
        parts = urlsplit(url)
        if parts.scheme not in ("redis", "rediss") or not re.fullmatch(r"/?[0-9]*/?", parts.path):
            raise ImproperlyConfigured(_FORM)
        given: dict[str, Any] = parse_url(url)  # type: ignore[no-untyped-call]
    except ValueError as error:  # Other errors may quote a piece of the password.
        named = re.match(r"Invalid value for '(\w+)'", str(error))
        cause = f"REDIS_URL has a wrong value for {named[1]}" if named else _FORM
        raise ImproperlyConfigured(cause) from None
    asks_for_tls = [given.pop(name, None) for name in ("ssl", "tls")]
    tls = bool(given.pop("connection_class", None)) or any(map(to_bool, asks_for_tls))
    if unknown := given.keys() - _OPTIONS - _IGNORED:
        raise ImproperlyConfigured(f"REDIS_URL has an unknown option, {min(unknown)!r}")
    if not tls and (stray := given.keys() & _TLS_OPTIONS):
        raise ImproperlyConfigured(f"REDIS_URL has {min(stray)}, so it must start with rediss://")
    options = {"tls": tls, "host": "localhost", "port": 6379, "db": 0}
    options |= {"socket_timeout": TIMEOUT, "socket_connect_timeout": TIMEOUT}
    options |= {name: given[name] for name in given.keys() & _OPTIONS}
    return options | _certificate_checks(given) if tls else options


def _certificate_checks(given: dict[str, Any]) -> dict[str, Any]:
    """The certificate and the host name are checked, unless the URL says otherwise."""
    for name in given.keys() & _FILES:
        if not os.access(given[name], os.R_OK):
            raise ImproperlyConfigured(f"REDIS_URL's {name} can't be read: {given[name]!r}")
    # Celery's documentation spells these CERT_REQUIRED and so on.
    required = given.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
    if required not in ("required", "optional", "none"):
        raise ImproperlyConfigured("REDIS_URL's ssl_cert_reqs must be required, optional or none")
    check_hostname = required != "none" and given.get("ssl_check_hostname", True)
    return {"ssl_cert_reqs": required, "ssl_check_hostname": check_hostname}
