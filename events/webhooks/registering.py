"""Adding, finding and removing an app's webhooks."""

from collections.abc import Sequence

from django.conf import settings
from django.db.models import QuerySet

from events.feed import reading
from events.feed.notices import NoticeType
from events.limits.rates import Rate
from events.log import ids, times
from events.match.refusal import Refusal
from events.outbound import urls
from events.players import keyed_writes
from events.storage import direct
from events.storage.changes import IdempotencyKey
from events.webhooks import signatures
from events.webhooks.models import Webhook
from games.kit import Catalog

_ = Catalog(__file__)

_RATE = Rate("APP_WEBHOOKS", _("Too many new webhooks."))


def add(
    app: str, url: str, types: Sequence[NoticeType] | None, key: IdempotencyKey | None
) -> Webhook:
    """Add a webhook, which gets the notices that are written from now on."""
    urls.require_callable(url, "url")
    position = reading.latest([app])[app]

    def make() -> str:
        if of(app).count() >= (most := settings.MAX_WEBHOOKS_PER_APP):
            cause = _("Your app has {most} webhooks. Delete one first.", most=most)
            raise Refusal("rate_limited", cause, retry_after=3600)
        return Webhook.objects.create(
            id=ids.new_id(),
            app=app,
            url=url,
            secret=signatures.new_secret(),
            types=types and list(dict.fromkeys(types)),
            position=position,
            created_at=times.now(),
        ).id

    return get(app, keyed_writes.once(app, key, _RATE, make))


def of(app: str) -> QuerySet[Webhook]:
    return Webhook.objects.filter(app=app).order_by("created_at", "id")


def get(app: str, webhook_id: str) -> Webhook:
    if webhook := of(app).filter(id=webhook_id).first():
        return webhook
    raise _no_such_webhook()


def remove(app: str, webhook_id: str) -> None:
    """Remove a webhook. Its deliveries, which may be millions, are left to `tidying`."""
    with direct.writing():
        if not of(app).filter(id=webhook_id).update(app=None, url="", secret=""):
            raise _no_such_webhook()


def _no_such_webhook() -> Refusal:
    return Refusal("not_found", _("Your app has no such webhook."))
