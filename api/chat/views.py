"""The routes of a table's chat."""

from typing import Annotated

import msgspec
from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response

from api.http import paging
from api.http.endpoint import Endpoint
from events.chat import lines, models
from events.engine import loading
from events.log import times
from events.match import access
from events.moderation import reports
from games.kit import Strict

PAGE = 200


class NewChatLine(Strict):
    text: Annotated[str, Meta(min_length=1, max_length=lines.LONGEST)]


class ChatLine(msgspec.Struct):
    id: int
    """It rises with each line, though not by one."""
    seat: int
    text: str
    """As it was typed: show it as text, never as markup."""
    at: str

    @classmethod
    def of(cls, line: models.ChatLine) -> "ChatLine":
        return cls(line.id, line.seat, line.text, times.spell(line.at))


class ChatView(Endpoint):
    def post(self, request: Request, match_id: str) -> Response:
        account = self.signed_in()
        asked = self.body(NewChatLine)
        line = lines.say(match_id, account, asked.text, self.idempotency_key())
        return Response(ChatLine.of(line), 201)

    def get(self, request: Request, match_id: str) -> Response:
        account, found = self.signed_in(), loading.load(match_id)
        if account.operator and found.match.seat_of(account.id) is None:
            reports.require_chat_open_to_operators(match_id)
            readable = lines.whole(match_id)
        else:
            access.require_seat(found.match, found.listing, self.caller())
            readable = lines.read_by(account.id, found.match)
        size = paging.page_size(self, default=PAGE, most=PAGE)
        rows = list(readable.filter(id__gt=self.number("after") or 0)[: size + 1])
        following = paging.link(self, after=rows[size - 1].id) if len(rows) > size else None
        return Response(paging.Page([ChatLine.of(row) for row in rows[:size]], following))
