"""The OpenAPI operation that forks a match."""

from api.forks.shapes import NewFork
from api.http.operation import IDEMPOTENCY_KEY, INVITE, Answer, Operation
from api.matches.shapes import MatchShown

FORK_MATCH = Operation(
    "forkMatch",
    "Play on from a moment of a finished match",
    {201: Answer("The new match, with `forked_from` and a `receipt`.", MatchShown, ["Location"])},
    who="player",
    body=NewFork,
    parameters=[INVITE, IDEMPOTENCY_KEY],
    codes=["wrong_status", "idempotency_key_reused"],
    description="The fork has that position, hidden cards included, and new dice. It is never "
    "rated. Whoever can read the parent knows its hands and decks, and whoever can read the fork "
    "gets the parent's log up to that moment in its export.",
)
