"""The routes of an app's webhooks."""

from typing import get_args

from msgspec.structs import asdict
from rest_framework.request import Request
from rest_framework.response import Response

from api.http import paging
from api.http.endpoint import Endpoint
from api.webhooks.shapes import Delivery, NewWebhook, Webhook, WebhookCreated
from events.feed import rows as notice_rows
from events.webhooks import attempts, models, registering

PAGE, LONGEST_PAGE = 50, 200
STATUSES = get_args(attempts.Status)


class WebhooksView(Endpoint):
    def post(self, request: Request) -> Response:
        app, asked = self.app(), self.body(NewWebhook)
        made = registering.add(app.id, asked.url, asked.types, self.idempotency_key())
        headers = {"Location": f"{request.path.rstrip('/')}/{made.id}", "Cache-Control": "no-store"}
        created = WebhookCreated(**asdict(Webhook.of(made)), secret=made.secret)
        return Response(created, 201, headers=headers)

    def get(self, request: Request) -> Response:
        return Response(paging.Page([Webhook.of(row) for row in registering.of(self.app().id)]))


class WebhookView(Endpoint):
    def get(self, request: Request, webhook_id: str) -> Response:
        return Response(Webhook.of(registering.get(self.app().id, webhook_id)))

    def delete(self, request: Request, webhook_id: str) -> Response:
        registering.remove(self.app().id, webhook_id)
        return Response(status=204)


class DeliveriesView(Endpoint):
    def get(self, request: Request, webhook_id: str) -> Response:
        registering.get(app := self.app().id, webhook_id)
        found = models.Delivery.objects.filter(webhook=webhook_id).order_by("-position")
        if status := self.choice("status", STATUSES):
            found = found.filter(status=status)
        if before := paging.position(self):
            found = found.filter(position__lt=before[0])
        size = paging.page_size(self, PAGE, LONGEST_PAGE)
        rows = list(found[: size + 1])
        following = paging.next_link(self, rows, size, lambda row: (row.position, webhook_id))
        notices = {each.position: each for each in notice_rows.at(app, (r.position for r in rows))}
        kept = [row for row in rows[:size] if row.position in notices]  # Pruning may have run.
        page = [Delivery.of(row, notices[row.position]) for row in kept]
        return Response(paging.Page(page, following))
