"""Every operation, by the heading that it is listed under. A new route needs a line here."""

from collections.abc import Sequence
from typing import Any

from api.openapi.operation import Operation
from api.openapi.operations import (
    accounts,
    catalog,
    disputes,
    matches,
    operators,
    ratings,
    server,
    streams,
)
from games.kit import Game


def by_tag(games: Sequence[Game[Any]]) -> dict[str, Sequence[Operation]]:
    return {
        "Accounts": accounts.OPERATIONS,
        "Games": catalog.operations(games),
        "Matches": matches.operations(games),
        "Streams": streams.OPERATIONS,
        "Ratings": ratings.operations(games),
        "Disputes": disputes.OPERATIONS,
        "Operators": operators.operations(games),
        "Server": server.OPERATIONS,
    }
