"""Reading the invitations to open tables: those not yet answered, and those that were declined."""

from django.db.models import Exists, OuterRef, QuerySet

from events.lobby.models import AdmissionRow
from events.storage.models import SeatRow

News = tuple[str | None, str, str]
"""A player who is to be told, a match, and the player who is invited to it or has declined."""


def unanswered(players: list[str]) -> QuerySet[AdmissionRow]:
    """These players' invitations to open tables at which they have not sat down."""
    seated = SeatRow.objects.filter(
        match=OuterRef("match"), player=OuterRef("player"), status="open"
    )
    return AdmissionRow.objects.filter(
        ~Exists(seated), player__in=players, state="invited", open=True
    )


def declined(hosts: list[str]) -> QuerySet[AdmissionRow]:
    """The invitations to these hosts' open tables that were declined."""
    return AdmissionRow.objects.filter(host__in=hosts, state="declined", open=True)


def news(players: list[str]) -> set[News]:
    """All that there is to tell these players."""
    if not players:
        return set()
    invited = unanswered(players).values_list("player", "match")
    refusals = declined(players).values_list("host", "match", "player")
    return {(player, match, player) for player, match in invited} | set(refusals)
