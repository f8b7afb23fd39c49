"""Adding, listing and deleting webhooks."""

from events.webhooks import tasks, tidying
from events.webhooks.models import Delivery, Webhook
from tests.support.apps import make_app
from tests.support.feeds import cause_notice
from tests.support.people import ok, refused


def test_a_webhook_is_made_once_and_only_its_app_reaches_it(api, club, receiver, deliver):
    asked = {"url": receiver.url, "types": ["player.erased"]}
    made, again = (ok(club.post("/webhooks", {"Idempotency-Key": "k"}, **asked), 201) for _ in "12")
    assert made == again and made.pop("secret").startswith("whsec_")
    path, other = f"/webhooks/{made['id']}", make_app(api, "other")
    assert ok(club.get("/webhooks"))["results"] == [ok(club.get(path))] == [made]
    assert ok(other.get("/webhooks"))["results"] == []
    for method, target in (("GET", path), ("GET", f"{path}/deliveries"), ("DELETE", path)):
        refused(other.request(method, target), 404, "not_found")

    receiver.answer = lambda _: 500
    cause_notice(club)
    deliver()
    ok(club.request("DELETE", path), 204)
    refused(club.get(path), 404, "not_found")
    refused(club.post("/webhooks", {"Idempotency-Key": "k"}, **asked), 404, "not_found")
    cause_notice(club)
    assert tasks.deliver not in tasks.due()
    while tidying.any_due():
        tasks.prune()
    assert not (Delivery.objects.exists() or Webhook.objects.exists())


def test_a_bad_webhook_or_one_too_many_is_refused(club, receiver, settings):
    for field, asked in (
        ("url", {"url": "https://127.0.0.2/"}),
        ("types", {"url": receiver.url, "types": []}),
        ("types[0]", {"url": receiver.url, "types": ["match.over"]}),
    ):
        assert field in refused(club.post("/webhooks", **asked), 400, "invalid_request")["errors"]
    settings.MAX_WEBHOOKS_PER_APP = 1
    ok(club.post("/webhooks", url=receiver.url), 201)
    refused(club.post("/webhooks", url=receiver.url), 429, "rate_limited")
    settings.MAX_WEBHOOKS_PER_APP, settings.RATE_LIMITS = 9, True
    settings.RATES = settings.RATES | {"APP_WEBHOOKS": (1, 3_600_000)}
    assert [club.post("/webhooks", url=receiver.url).status_code for _ in "12"] == [201, 429]
