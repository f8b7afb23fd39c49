"""The OpenAPI operations of Web Push."""

from api.http.operation import Answer, Operation, Parameter
from api.push.views import EndedPushSubscription, NewPushSubscription, PushKey, PushSubscription

GET_KEY = Operation(
    "getPushKey",
    "Get the key to subscribe with",
    {200: Answer("It never changes.", PushKey)},
    who="ignored",
)

SUBSCRIBE = Operation(
    "addPushSubscription",
    "Have this browser told of turns, invitations and results",
    {201: Answer("Sending it again changes only its language.", PushSubscription)},
    who="player",
    body=NewPushSubscription,
    description="Pushes are in this request's language. A player keeps their ten newest "
    "subscriptions. One ends when its token is signed out, unless that token had an expiry.",
)

UNSUBSCRIBE = Operation(
    "removePushSubscription",
    "Stop the pushes to a browser",
    {204: Answer("It gets no more.")},
    who="player",
    body=EndedPushSubscription,
    parameters=[Parameter("endpoint", "For a client that can't send a body with `DELETE`.")],
    while_suspended=True,
)
