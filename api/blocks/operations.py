"""The OpenAPI operations of a player's blocks."""

from api.blocks.views import Block
from api.http.operation import Answer, Operation
from api.http.paging import Page
from api.matches.shapes import Nothing

LIST_BLOCKS = Operation(
    "listBlocks",
    "List the players whom you have blocked",
    {200: Answer("All of them, the newest first.", Page[Block])},
    who="player",
)

BLOCK = Operation(
    "block",
    "Block a player",
    {204: Answer("They are blocked, and are not told.")},
    who="player",
    body=Nothing,
    description="Quick play never seats you together, neither of you can reserve or join the "
    "other's table, and you don't get their chat.",
)

UNBLOCK = Operation(
    "unblock", "Unblock a player", {204: Answer("They are not blocked.")}, who="player"
)
