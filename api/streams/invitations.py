"""The messages that tell a player of invitations, and a host of declines."""

from collections.abc import Hashable

from api.lobby.shapes import Declined
from api.lobby.summaries import summaries
from api.matches.shapes import PlayerNamed
from api.streams.messages import message
from events.blocks import blocking
from events.lobby import invitations, search
from events.match.access import Caller
from events.players import names
from events.push import noting


def invitation_messages(caller: Caller, lang: str, most: int) -> dict[Hashable, bytes]:
    """Those of the tables that are open, by match and invited player: `most` of each kind."""
    player = caller.player or ""
    wanted = search.Search(player=player, invited=True, avoided=blocking.avoided_by(player))
    messages: dict[Hashable, bytes] = {}
    for audience in summaries(search.find(wanted, None, most), caller, lang):
        messages[audience.current.id, player] = message(b"invitation", audience.summary())
        noting.saw(player, audience.current.id, 1)
    newest = invitations.declined([player]).order_by("-created_at")
    declines = list(newest.values_list("created_at", "match", "player")[:most])
    tables = summaries(list({(at, match_id) for at, match_id, _ in declines}), caller, lang)
    shown = {audience.current.id: audience.summary() for audience in tables}
    known = names.look_up(who for _, _, who in declines)
    for _, match_id, who in declines:
        if match_id in shown:
            declined = Declined(shown[match_id], PlayerNamed.of(who, known[who]))
            messages[match_id, who] = message(b"declined", declined)
    return messages
