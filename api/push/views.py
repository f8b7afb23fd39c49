"""The server's push key, and a player's subscriptions."""

import msgspec
from django.http.request import split_domain_port
from rest_framework.request import Request
from rest_framework.response import Response

from api.http.endpoint import Endpoint
from events.limits import rates
from events.push import keys, subscriptions


class PushKey(msgspec.Struct):
    key: str
    """In base64url: the `applicationServerKey` of `pushManager.subscribe`."""


class PushSubscriptionKeys(msgspec.Struct):
    p256dh: str
    auth: str


class NewPushSubscription(msgspec.Struct):
    """What the browser's `PushSubscription.toJSON()` gives."""

    endpoint: str
    keys: PushSubscriptionKeys


class EndedPushSubscription(msgspec.Struct):
    """The browser's subscription, or just its `endpoint`. With none, all of yours end."""

    endpoint: str | None = None


class PushSubscription(msgspec.Struct):
    endpoint: str


class KeyView(Endpoint):
    authentication_classes = ()

    def get(self, request: Request) -> Response:
        return Response(PushKey(keys.public_key()))


class SubscriptionsView(Endpoint):
    def post(self, request: Request) -> Response:
        account = self.signed_in()
        new = self.body(NewPushSubscription)
        rates.PUSH_SUBSCRIPTIONS.spend(account.id)
        site, _ = split_domain_port(request.get_host())
        subscriptions.add(account, new.endpoint, new.keys.p256dh, new.keys.auth, self.lang, site)
        return Response(PushSubscription(new.endpoint), status=201)

    def delete(self, request: Request) -> Response:
        account = self.signed_in()
        endpoint = self.body(EndedPushSubscription).endpoint or self.text("endpoint")
        rates.PUSH_SUBSCRIPTIONS.spend(account.id)
        subscriptions.remove(account.id, endpoint)
        return Response(status=204)
