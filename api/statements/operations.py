"""The OpenAPI operation of a statement."""

from api.http.operation import INVITE, Answer, Operation, Parameter, limit, whole
from api.statements.views import MOST_LINES, Statement

GET_STATEMENT = Operation(
    "getStatement",
    "Read why each sum was paid",
    {200: Answer("Your seat's payments. A game with no money has none.", Statement)},
    parameters=[
        Parameter("after", "Only the payments after this `seq`.", whole()),
        limit(MOST_LINES, MOST_LINES),
        Parameter("as", "Another seat, once the match is over or you have inspected it.", whole()),
        INVITE,
    ],
    codes=["not_seated", "forbidden"],
)
