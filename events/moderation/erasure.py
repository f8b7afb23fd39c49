"""Erasing a person from reports and sanctions. Those about them go with their account."""

from django.db.models import Q

from events.moderation.models import Report, Sanction
from events.storage.models import SeatRow
from events.texts import erased_name


def erase(player: str, name: str) -> None:
    """Drop the reasons that they wrote, and strike their name from those about people they met."""
    Report.objects.filter(reporter=player).update(reason=None)
    Sanction.objects.filter(operator=player).update(reason=None)
    played = SeatRow.objects.filter(player=player).values("match")
    met = (
        Q(player__in=SeatRow.objects.filter(match__in=played).values("player"))
        | Q(player__in=Report.objects.filter(reporter=player).values("player"))
        | Q(player__in=Report.objects.filter(player_id=player).values("reporter"))
    )
    for model in (Report, Sanction):
        erased_name.strike(name, model.objects.filter(met), "reason")
