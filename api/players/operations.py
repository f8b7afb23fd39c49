"""The OpenAPI operations of an account."""

from api.http.operation import (
    Answer,
    Operation,
)
from api.players.views import AccountChange, Me, Session, SignIn, SignInByLink, SignUp

SIGN_UP = Operation(
    "signUp",
    "Make a player",
    {201: Answer("The player, signed in.", Session)},
    who="ignored",
    body=SignUp,
    codes=["name_taken"],
    description="Names are unique, whatever their case or Unicode form.",
)

SIGN_IN = Operation(
    "signIn",
    "Sign in, with a password or a JWT",
    {201: Answer("A new token.", Session)},
    who="ignored",
    body=SignIn,
    codes=["unauthenticated"],
)

SIGN_IN_BY_LINK = Operation(
    "signInByLink",
    "Sign in with a one-time link",
    {201: Answer("A new token.", Session)},
    who="ignored",
    body=SignInByLink,
    codes=["unauthenticated"],
    description="An app mints the link, or an operator makes it with `turnlog sign-in-link`. "
    "An operator's signs out the account's other tokens.",
)

SIGN_OUT = Operation(
    "signOut",
    "Sign out",
    {204: Answer("The token and its tickets are dead.")},
    who="player",
    while_suspended=True,
)

GET_ME = Operation("getMe", "Read your account", {200: Answer("You.", Me)}, who="player")

CHANGE_ME = Operation(
    "changeMe",
    "Change your name or password",
    {200: Answer("You, as you now are.", Me)},
    who="player",
    body=AccountChange,
    codes=["forbidden", "name_taken"],
    description="Replacing a password signs out your other tokens.",
)

ERASE_ME = Operation(
    "eraseMe",
    "Erase your account",
    {204: Answer("Your name is gone, your seats are given up, and every log stays valid.")},
    who="player",
    while_suspended=True,
)
