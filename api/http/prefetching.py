"""Reading at once, for a group of requests, the accounts and matches that their views will need."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db import Error as DatabaseError

from api.http.route import ARGUMENTS
from events.engine import loading
from events.engine.results import Committed
from events.players import names, tokens
from events.players.tokens import Account
from events.storage import direct, reads

_ACCOUNTS, _MATCHES, _ERROR = "turnlog.accounts", "turnlog.matches", "turnlog.prefetch_error"
_DIGEST = "turnlog.token_digest"


def prefetch(environs: Sequence[dict[str, Any]], *, matches: bool) -> None:
    """In one round trip. With `matches`, also those that the paths name."""
    digests = set(filter(None, map(presented, environs)))
    queries = [tokens.query(digests)]
    if matches:
        queries.append(reads.query({environ[ARGUMENTS]["match_id"] for environ in environs}))
    found: dict[str, Any]
    try:
        rows, *rest = direct.fetch_together(*queries)
        accounts = tokens.by_digest(rows)
        names.remember({each.id: each.name for each in accounts.values()})
        stored = reads.by_id(rest[0]).values() if rest else ()
        usable = list(filter(None, map(loading.from_snapshot, stored)))
        names.look_up(names.seated_in(each.match for each in usable))
        found = {_ACCOUNTS: accounts, _MATCHES: {c.match.id: c for c in usable}}
    except DatabaseError as error:
        found = {_ERROR: error}
    for environ in environs:
        environ.update(found)


def presented(environ: dict[str, Any]) -> str | None:
    """The digest of the request's bearer token. The environ keeps it for the next call."""
    if _DIGEST not in environ:
        scheme, _, token = environ.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
        environ[_DIGEST] = tokens.digest_of(token.strip()) if scheme.lower() == "bearer" else None
    digest: str | None = environ[_DIGEST]
    return digest


def account(environ: Mapping[str, Any], digest: str) -> Account | None:
    _raise_error(environ)
    known = environ[_ACCOUNTS] if _ACCOUNTS in environ else tokens.accounts([digest])
    found: Account | None = known.get(digest)
    return found


def match(environ: Mapping[str, Any], match_id: str) -> Committed:
    _raise_error(environ)
    found: Committed | None = environ.get(_MATCHES, {}).get(match_id)
    return found or loading.load(match_id)


def _raise_error(environ: Mapping[str, Any]) -> None:
    """Each view would otherwise wait for the database in its turn."""
    if _ERROR in environ:
        raise environ[_ERROR]
