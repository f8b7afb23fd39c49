"""The OpenAPI operations of an app's players."""

from api.applications.views import AppPlayer, AppPlayerName, AppToken, NewAppToken
from api.http.operation import Answer, Operation, Parameter
from events.applications.members import LONGEST_EXTERNAL_ID

EXTERNAL_ID = Parameter(
    "external_id",
    "Your own id for this user, percent-encoded. Only your app sees it.",
    {"type": "string", "minLength": 1, "maxLength": LONGEST_EXTERNAL_ID},
    "path",
)

GET_APP_PLAYER = Operation(
    "getAppPlayer",
    "Read one of your players",
    {200: Answer("The player.", AppPlayer)},
    who="app",
    parameters=[EXTERNAL_ID],
)

PUT_APP_PLAYER = Operation(
    "putAppPlayer",
    "Make or rename one of your players",
    {200: Answer("You had them already.", AppPlayer), 201: Answer("A new player.", AppPlayer)},
    who="app",
    body=AppPlayerName,
    parameters=[EXTERNAL_ID],
    description="If an operator has taken that name away from them, they keep the one they have.",
)

ERASE_APP_PLAYER = Operation(
    "eraseAppPlayer",
    "Erase one of your players",
    {204: Answer("You have no player with this external id, whether or not you had one.")},
    who="app",
    parameters=[EXTERNAL_ID],
)

MINT_TOKEN = Operation(
    "mintToken",
    "Sign one of your players in",
    {201: Answer("A token for your own pages, and a link to the web table.", AppToken)},
    who="app",
    body=NewAppToken,
    parameters=[EXTERNAL_ID],
    description="The token's tickets and streams end with it.",
)
