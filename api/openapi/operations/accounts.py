"""The operations of an account."""

from api.openapi.operation import Answer, Operation
from api.players.views import AccountChange, Me, Session, SignIn, SignUp

OPERATIONS = [
    Operation(
        "signUp",
        "POST /players",
        "Make a player",
        {201: Answer("The player, signed in.", Session)},
        who="ignored",
        body=SignUp,
        codes=["name_taken"],
        description="Names are unique, whatever their case or Unicode form.",
    ),
    Operation(
        "signIn",
        "POST /tokens",
        "Sign in",
        {201: Answer("A new token.", Session)},
        who="ignored",
        body=SignIn,
        codes=["unauthenticated"],
    ),
    Operation(
        "signOut",
        "DELETE /tokens/current",
        "Sign out",
        {204: Answer("The token and its tickets are dead.")},
        who="player",
    ),
    Operation("getMe", "GET /me", "Read your account", {200: Answer("You.", Me)}, who="player"),
    Operation(
        "changeMe",
        "PATCH /me",
        "Change your name or password",
        {200: Answer("You, as you now are.", Me)},
        who="player",
        body=AccountChange,
        codes=["name_taken"],
        description="Replacing a password signs out your other tokens.",
    ),
    Operation(
        "eraseMe",
        "DELETE /me",
        "Erase your account",
        {204: Answer("Your name is gone, your seats are given up, and every log stays valid.")},
        who="player",
    ),
]
