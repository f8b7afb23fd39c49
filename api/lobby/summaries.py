"""Matches as a list shows them."""

from api.matches.audience import Audience
from events.engine import loading
from events.lobby.search import Position
from events.match.access import Caller, is_welcome
from events.players import names


def summaries(positions: list[Position], caller: Caller, lang: str) -> list[Audience]:
    found = loading.load_many([match_id for _, match_id in positions])
    names.look_up(names.seated_in(each.match for each in found))
    return [Audience(c, caller, lang) for c in found if is_welcome(c.match, c.listing, caller)]
