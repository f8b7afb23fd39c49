"""What a match has to tell a player now, and its words."""

from typing import Literal, NamedTuple

import msgspec

from events.engine.results import Committed
from events.log import times
from events.players import names
from games.kit import Catalog, Message, Voice

_ = Catalog(__file__)

Kind = Literal["turn", "invitation", "result"]


class Push(msgspec.Struct):
    """What a service worker is sent. It holds nothing that a spectator could not see."""

    type: Kind
    match: str
    game: str
    title: str
    body: str
    deadline: str | None


class News(NamedTuple):
    kind: Kind
    seq: int
    """A player who knows of this event needs no push."""
    at: int
    deadline: int | None
    text: Message

    def push(self, committed: Committed, lang: str) -> Push:
        match, say = committed.match, Voice(lang).say
        deadline = times.spell_or_none(self.deadline)
        return Push(self.kind, match.id, match.game.slug, match.game.name, say(self.text), deadline)


def news_for(player: str, committed: Committed) -> News | None:
    match, listing = committed.match, committed.listing
    seat = match.seat_of(player)
    if seat is None:
        if match.status != "open" or listing.admissions.get(player) != "invited":
            return None
        host = listing.creator and names.look_up([listing.creator]).get(listing.creator)
        text = (
            _("{host} invites you to play.", host=host) if host else _("You are invited to play.")
        )
        return News("invitation", 1, match.created_at, match.closes_at, text)
    if match.status == "playing" and match.seats[seat].control == "player":
        if not (waiting := match.waiting.get(seat)):
            return None
        return News("turn", waiting.id, waiting.since, waiting.deadline, _("It is your turn."))
    if match.status == "voided":
        return News("result", match.seq, match.at, None, _("The match was voided."))
    if match.standings and (match.amended or seat not in match.resigned):
        rank = match.standings[seat].rank
        place = _("You won.") if rank == 1 else _("Your rank is {rank}.", rank=rank)
        text = (
            _("A ruling has changed the result. {place}", place=place)
            if match.amended
            else _("The match is over. {place}", place=place)
        )
        return News("result", match.seq, match.at, None, text)
    return None
