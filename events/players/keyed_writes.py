"""A player's write beside the log, which takes effect once for each `Idempotency-Key`."""

from collections.abc import Callable

from django.db import IntegrityError

from events.limits.rates import Rate
from events.log import times
from events.match.refusal import key_reused
from events.players import accounts
from events.storage import writes
from events.storage.changes import IdempotencyKey
from events.storage.models import IdempotencyRecord


def once(player: str, key: IdempotencyKey | None, rate: Rate, make: Callable[[], str]) -> str:
    """The id of what `make` wrote, now or for an earlier request with this key.

    `make` runs in a transaction, and one player's run one at a time. A repeat passes the rate.
    """
    if earlier := _made_with(key):
        writes.wait_for_standbys()  # The first request may have been cut off before they had it.
        return earlier
    rate.spend(player)
    try:
        return _write(player, key, make)
    except IntegrityError:  # An action took the key, or an account went, in this same instant.
        return _write(player, key, make)


def _write(player: str, key: IdempotencyKey | None, make: Callable[[], str]) -> str:
    with accounts.writing_as(player):
        if earlier := _made_with(key):
            return earlier
        made = make()
        if key:
            IdempotencyRecord.objects.create(
                key=key.key,
                request=key.request,
                match=made,
                first_seq=0,
                last_seq=0,
                at=times.now(),
            )
        return made


def _made_with(key: IdempotencyKey | None) -> str | None:
    """Such a record has no events, and the id of what was made in place of a match's."""
    if key is None or not (record := IdempotencyRecord.objects.filter(key=key.key).first()):
        return None
    if bytes(record.request) != key.request:
        raise key_reused()
    return record.match
