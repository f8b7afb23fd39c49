"""The OpenAPI operations of a table's chat."""

from api.chat.views import PAGE, ChatLine, NewChatLine
from api.http.operation import IDEMPOTENCY_KEY, Answer, Operation, Parameter, limit, whole
from api.http.paging import Page

SAY = Operation(
    "say",
    "Write in a table's chat",
    {201: Answer("The line.", ChatLine)},
    who="player",
    body=NewChatLine,
    parameters=[IDEMPOTENCY_KEY],
    codes=["not_seated", "muted", "idempotency_key_reused"],
    description="Chat never enters the log, and goes with its author's account.",
)

LIST_CHAT = Operation(
    "listChat",
    "Read a table's chat",
    {200: Answer("The oldest first, but for players whom you have blocked.", Page[ChatLine])},
    who="player",
    parameters=[Parameter("after", "Only the lines after this `id`.", whole()), limit(PAGE, PAGE)],
    codes=["not_seated", "forbidden"],
    description="For its seats, and for operators once a seat has reported or disputed.",
)
