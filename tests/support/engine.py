"""Commands for the engine, made from what the API shows."""

from events.engine.commands import Act
from events.log import times
from events.match.access import Caller
from events.proof import projections
from events.proof.stored import verify_match
from events.storage.changes import IdempotencyKey


def act(match_id, player, action=None, key=None):
    """The first choice of a player's prompt, or this action."""
    prompt = player.match(match_id)["prompt"]
    return Act(
        Caller(player.id),
        action or prompt["choices"][0]["action"],
        prompt["id"],
        times.now(),
        match_id=match_id,
        key=key and IdempotencyKey(key.encode(), match_id.encode()),
    )


def actions(match_id, player):
    """How many the log holds."""
    return sum(event["type"] == "action" for event in player.events(match_id))


def sound(match_id):
    """Whether its log verifies, and bears out its projections."""
    return verify_match(match_id).status == "sound" and not projections.differences(match_id)


def kinds(results):
    """Each result's refusal code, or else its class."""
    return [r.refusal.code if hasattr(r, "refusal") else type(r).__name__ for r in results]
