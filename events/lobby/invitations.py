"""Reading the invitations to open tables: those not yet answered, and those that were declined."""

from django.db.models import Exists, OuterRef, QuerySet

from events.lobby.models import AdmissionRow
from events.log import times
from events.match.state import LONGEST_OPEN_SECONDS
from events.storage.models import MatchRow, SeatRow

News = tuple[str | None, str, str]
"""A player who is to be told, a match, and the player who is invited to it or has declined."""


def unanswered(players: list[str]) -> QuerySet[AdmissionRow]:
    """These players' invitations to open tables at which they have not sat down."""
    seated = SeatRow.objects.filter(match=OuterRef("match"), player=OuterRef("player"))
    return _at_open_tables().filter(~Exists(seated), player__in=players, state="invited")


def declined(hosts: list[str]) -> QuerySet[AdmissionRow]:
    """The invitations to these hosts' open tables that were declined."""
    return _at_open_tables().filter(host__in=hosts, state="declined")


def news(players: list[str]) -> set[News]:
    """All that there is to tell these players."""
    if not players:
        return set()
    invited = unanswered(players).values_list("player", "match")
    refusals = declined(players).values_list("host", "match", "player")
    return {(player, match, player) for player, match in invited} | set(refusals)


def _at_open_tables() -> QuerySet[AdmissionRow]:
    """The date spares a look at the rows of tables that must have closed."""
    earliest = times.now() - LONGEST_OPEN_SECONDS * times.SECOND
    still_open = MatchRow.objects.filter(id=OuterRef("match"), status="open")
    return AdmissionRow.objects.filter(Exists(still_open), created_at__gte=earliest)
