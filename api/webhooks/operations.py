"""The OpenAPI operations of an app's webhooks."""

from api.http.operation import CURSOR, IDEMPOTENCY_KEY, Answer, Operation, Parameter, among, limit
from api.http.paging import Page
from api.webhooks.shapes import Delivery, NewWebhook, Webhook, WebhookCreated
from api.webhooks.views import LONGEST_PAGE, PAGE, STATUSES

CREATE_WEBHOOK = Operation(
    "createWebhook",
    "Have your app's notices posted to a URL",
    {201: Answer("The webhook, with its secret.", WebhookCreated, ["Location"])},
    who="app",
    body=NewWebhook,
    parameters=[IDEMPOTENCY_KEY],
    codes=["not_found", "idempotency_key_reused"],
    description="Each later `Notice` is posted there under Standard Webhooks, at least once and "
    "in no set order, and tried again for three days until the answer is a 2xx. A repeat with "
    "the `Idempotency-Key` of a webhook that was since deleted is a 404.",
)

LIST_WEBHOOKS = Operation(
    "listWebhooks",
    "List your app's webhooks",
    {200: Answer("All of them, the oldest first.", Page[Webhook])},
    who="app",
)

GET_WEBHOOK = Operation(
    "getWebhook", "Read a webhook", {200: Answer("Without its secret.", Webhook)}, who="app"
)

DELETE_WEBHOOK = Operation(
    "deleteWebhook",
    "Delete a webhook",
    {204: Answer("Its pending deliveries are dropped.")},
    who="app",
)

LIST_DELIVERIES = Operation(
    "listDeliveries",
    "List a webhook's deliveries, with their attempts",
    {200: Answer("The newest first, for as long as their notices are kept.", Page[Delivery])},
    who="app",
    parameters=[
        Parameter("status", "Only those with this one.", among(STATUSES)),
        CURSOR,
        limit(PAGE, LONGEST_PAGE),
    ],
)
