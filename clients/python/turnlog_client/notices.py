"""An app's notices, from its feed or by webhook."""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Protocol, Unpack

from standardwebhooks.webhooks import Webhook as Signer
from standardwebhooks.webhooks import WebhookVerificationError

from turnlog_client.connection import Connection, path, random_hex
from turnlog_client.errors import TurnlogError
from turnlog_client.types import (
    Delivery,
    ListDeliveriesQuery,
    NewWebhook,
    Notice,
    Webhook,
    WebhookCreated,
)

_LONGEST_WAIT = 25


class Headers(Protocol):
    """A request's headers, as a dict or any web framework has them."""

    def items(self) -> Iterable[tuple[str, str]]: ...


def verify_webhook(secret: str, body: bytes, headers: Headers) -> Notice:
    """The notice in a delivery. Raises `bad_signature` unless it is Turnlog's, and fresh."""
    signer = Signer(secret)
    try:
        return signer.verify(body, dict(headers.items()))
    except WebhookVerificationError as error:
        raise TurnlogError(400, "bad_signature", str(error)) from None
    except UnicodeError:
        raise TurnlogError(400, "bad_signature", "A header or the body is not text") from None


class Feed(Iterator[Notice]):
    """Each notice once, in order. After an error or its end, it can be iterated again."""

    def __init__(self, connection: Connection, after: str | None, wait: bool) -> None:
        self.cursor = after
        """Just past the last notice given. Save it with that notice's effect."""
        self._connection, self._wait = connection, wait
        self._fetched: deque[Notice] = deque()

    def __next__(self) -> Notice:
        while not self._fetched:
            seconds = max(1, min(_LONGEST_WAIT, int(self._connection.stall_seconds * 0.75)))
            query = {"after": self.cursor, "wait": seconds if self._wait else None}
            patience = math.inf if self._wait else None
            page = self._connection.request("GET", "/feed", query=query, retry_seconds=patience)
            self._fetched.extend(page["results"])
            if not self._fetched:
                self.cursor = page["cursor"]
                if not self._wait:
                    raise StopIteration
        notice = self._fetched.popleft()
        self.cursor = notice["id"]
        return notice


class Notices(Connection):
    def notices(self, *, after: str | None = None, wait: bool = True) -> Feed:
        """From a saved `cursor`, or the oldest kept. With `wait=False` it ends when caught up."""
        return Feed(self, after, wait)

    def create_webhook(
        self, *, key: str | None = None, **webhook: Unpack[NewWebhook]
    ) -> WebhookCreated:
        """Keep its `secret`, for `verify_webhook`."""
        return self.request("POST", "/webhooks", body=webhook, key=key or random_hex())

    def webhooks(self) -> list[Webhook]:
        return list(self.results("/webhooks"))

    def webhook(self, id: str) -> Webhook:
        return self.request("GET", path("/webhooks/{}", id))

    def delete_webhook(self, id: str) -> None:
        self.request("DELETE", path("/webhooks/{}", id))

    def deliveries(self, id: str, **query: Unpack[ListDeliveriesQuery]) -> Iterator[Delivery]:
        """The newest first, each with its attempts."""
        return self.results(path("/webhooks/{}/deliveries", id), query)
