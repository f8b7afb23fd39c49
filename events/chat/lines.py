"""Writing a table's chat, reading it, and erasing a person from it."""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from django.conf import settings
from django.db.models import Q, QuerySet

from events.blocks.models import Block
from events.chat.models import ChatLine
from events.engine import hints, loading
from events.limits import rates
from events.log import times
from events.match import access
from events.match.access import Caller
from events.match.refusal import Refusal
from events.match.state import Match
from events.players import keyed_writes
from events.players.tokens import Account, unauthenticated
from events.storage import direct
from events.storage.changes import IdempotencyKey
from events.storage.models import SeatRow
from events.texts import checks, erased_name
from games.kit import Catalog

_ = Catalog(__file__)

LONGEST = 500
MOST_LINES = 2000
"""For each player in each match."""

_LATEST = f"""
    SELECT l."match", coalesce((SELECT max(id) FROM chat_line WHERE "match" = l."match"), 0)
    FROM listing l WHERE l."match" {direct.AMONG}
"""


def say(match_id: str, author: Account, text: str, key: IdempotencyKey | None) -> ChatLine:
    """Add a line, for a player who has a seat. The match may be open, in play or over."""
    checks.required("text", text, LONGEST)

    def write() -> str:
        found = loading.load(match_id)
        seat = access.require_seat(found.match, found.listing, Caller(author.id, author.operator))
        _require_voice(match_id, author)
        direct.lock(f"chat.{match_id}")  # So that no line commits behind a reader's `after`.
        line = ChatLine.objects.create(
            match=match_id, seat=seat, player_id=author.id, text=text, at=times.now()
        )
        hints.send("chat", [match_id])
        return str(line.id)

    made = keyed_writes.once(author.id, key, rates.CHAT, write)
    if (line := ChatLine.objects.filter(id=int(made)).first()) is None:
        raise unauthenticated()  # It went with their account just now.
    return line


def whole(match_id: str) -> QuerySet[ChatLine]:
    """Every line, in order."""
    return ChatLine.objects.filter(match=match_id).order_by("id")


def read_by(player: str, match: Match) -> QuerySet[ChatLine]:
    """The lines that a player gets while they have a seat, in order.

    A line names only its seat. So those of someone who left before the start are kept back: they
    would pass for the words of whoever sat down next.
    """
    if match.seat_of(player) is None:
        return ChatLine.objects.none()
    seated = [Q(seat=n, player_id=seat.player) for n, seat in enumerate(match.seats) if seat.player]
    blocked = Block.objects.filter(player_id=player).values("blocked_id")
    return whole(match.id).filter(reduce(or_, seated)).exclude(player_id__in=blocked)


def latest(match_ids: Iterable[str]) -> dict[str, int]:
    """The id of each match's last line, or 0."""
    return dict(direct.fetch(_LATEST, (direct.among(match_ids),)))


def took_part(players: Iterable[str], match_id: str) -> bool:
    """Whether any of these players has a seat there, or wrote in its chat before they left."""
    return (
        SeatRow.objects.filter(match=match_id, player__in=players).exists()
        or whole(match_id).filter(player_id__in=players).exists()
    )


def erase(player: str, name: str) -> None:
    """Strike a person's name from the chat of their tables. Their own lines go with the account."""
    sat = SeatRow.objects.filter(player=player).values("match")
    wrote = ChatLine.objects.filter(player_id=player).values("match")
    beside = ChatLine.objects.filter(match__in=sat.union(wrote)).exclude(player_id=player)
    erased_name.strike(name, beside, "text")


def _require_voice(match_id: str, author: Account) -> None:
    if author.muted_until > times.now():
        raise Refusal(
            "muted",
            _("An operator has muted you. Your account shows why, and until when."),
        )
    if settings.RATE_LIMITS and whole(match_id).filter(player_id=author.id).count() >= MOST_LINES:
        raise Refusal(
            "rate_limited",
            _(
                "You have written {most:number} lines at this table, which is the most.",
                most=MOST_LINES,
            ),
            retry_after=3600,
        )
