"""Django's settings for the database: from DATABASE_URL, or for SQLite when there is none."""

import re
from pathlib import Path
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

_FORM = (
    "DATABASE_URL must look like postgres://USER:PASSWORD@HOST/NAME, "
    "with the password percent-encoded"
)
# As JDBC and SQLAlchemy spell it too: jdbc:postgresql://… and postgresql+psycopg://…
_URL = re.compile(
    r"(?:jdbc:)?(?P<scheme>\w+)(?:\+\w+)?://(?P<user>[^/?#]*@)?(?P<hosts>[^/?#]*)(?P<rest>.*)"
)
_DJANGO_OPTIONS = {"assume_role", "isolation_level", "prepare_threshold", "server_side_binding"}
# What hosting providers add for other programs' connection pools.
_IGNORED = {"connection_limit", "pool_timeout", "statement_cache_size", "supa", "workaround"}
_KEEP_CONNECTIONS = {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
_ONLY_WHEN_ASKED = 2**62
"""As a threshold for preparing a statement: none is ever run this many times."""


def sqlite(data_dir: Path) -> dict[str, Any]:
    pragmas = "journal_mode=WAL", "synchronous=FULL", "secure_delete=ON"
    return _KEEP_CONNECTIONS | {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": data_dir / "turnlog.sqlite3",
        "TEST": {"NAME": data_dir / "test.sqlite3"},
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 3,
            "init_command": "".join(f"PRAGMA {pragma};" for pragma in pragmas),
        },
    }


def postgresql(url: str, prepare: bool) -> dict[str, Any]:
    """`POOLED` says that the URL has `pgbouncer=true`, which also turns `prepare` off."""
    found = _parse(url)
    given = found.get("OPTIONS", {})
    pooled = bool(given.pop("pgbouncer", False))
    threshold = _ONLY_WHEN_ASKED if prepare and not pooled else None
    options = {"connect_timeout": 2, "prepare_threshold": threshold} | _for_libpq(given)
    ours = {"ENGINE": "config.postgresql", "OPTIONS": options, "POOLED": pooled}
    return found | _KEEP_CONNECTIONS | ours


def _parse(url: str) -> dict[str, Any]:
    """Several hosts become the lists with commas that libpq takes."""
    if not (parts := _URL.fullmatch(url)):
        raise ImproperlyConfigured(_FORM)
    scheme, user, hosts, rest = parts.groups("")
    try:
        each = [dj_database_url.parse(f"{scheme}://{user}{at}{rest}") for at in hosts.split(",")]
    except ValueError:
        raise ImproperlyConfigured(_FORM) from None
    if each[0]["ENGINE"] != "django.db.backends.postgresql" or not each[0]["NAME"]:
        raise ImproperlyConfigured(_FORM)
    return dict(each[0]) | {
        "HOST": ",".join(one["HOST"] for one in each),
        "PORT": ",".join(str(one["PORT"]) for one in each),
    }


def _for_libpq(given: dict[str, Any]) -> dict[str, Any]:
    """The URL's options, with other clients' spellings translated. An unknown one is refused."""
    from psycopg.pq import Conninfo  # The embedded stack never imports psycopg.

    options = {name: value for name, value in given.items() if name not in _IGNORED}
    if (ssl := options.pop("ssl", None)) is not None:
        options.setdefault("sslmode", {True: "require", False: "disable"}.get(ssl, ssl))
    if (schema := str(options.pop("schema", "public"))) != "public":
        if not re.fullmatch(r"\w+", schema):
            raise ImproperlyConfigured(f"DATABASE_URL's schema must be one word, not {schema!r}")
        options["options"] = f'{options.get("options", "")} -c search_path="{schema}"'.strip()
    known = {option.keyword.decode() for option in Conninfo.get_defaults()} | _DJANGO_OPTIONS
    if unknown := options.keys() - known:
        raise ImproperlyConfigured(f"DATABASE_URL has an unknown option, {min(unknown)!r}")
    return options
