"""Matches as a list shows them."""

from api.matches.audience import Audience
from events.engine import loading
from events.engine.results import Committed
from events.lobby.search import Position
from events.match.access import Caller, is_welcome
from events.match.without_rules import WithoutRules
from events.players import names
from games.kit import registry


def summaries(positions: list[Position], caller: Caller, lang: str) -> list[Audience]:
    found = list(
        filter(_can_be_listed, loading.load_or_outline_many([id_ for _, id_ in positions]))
    )
    names.look_up(names.seated_in(each.match for each in found))
    return [Audience(c, caller, lang) for c in found if is_welcome(c.match, c.listing, caller)]


def _can_be_listed(found: Committed) -> bool:
    """One that can't be loaded is listed once it is void, if the schema still has its game."""
    game = found.match.game
    if not isinstance(game, WithoutRules):
        return True
    if found.match.status != "voided" or game.slug not in registry.slugs():
        return False
    installed = registry.versions(registry.find(game.slug))
    return game.rules_version in [each.rules_version for each in installed]
