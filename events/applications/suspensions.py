"""Keeping a suspension through erasure, so that erasing an account is no way out of one."""

from django.db.models import F
from django.utils.crypto import salted_hmac

from events.applications.models import AppPlayer, KeptSuspension
from events.log import times
from events.moderation import sanctions


def keep(player: str, _name: str) -> None:
    """Keep a suspension as its player is erased, without the reason, which may name them."""
    member = AppPlayer.objects.filter(player_id=player).first()
    if member is None:
        return
    KeptSuspension.objects.filter(until__lte=times.now()).delete()
    suspensions = sanctions.in_force(player).filter(kind="suspend")
    if longest := suspensions.order_by(F("until").desc(nulls_first=True)).first():
        KeptSuspension.objects.create(
            digest=_digest(member.app_id, bytes(member.external_id).decode()),
            operator=longest.operator,
            created_at=longest.created_at,
            until=longest.until,
        )


def resume(app: str, external_id: str, player: str) -> None:
    """Give a new player the suspension that was kept for their external id, if any."""
    if kept := KeptSuspension.objects.filter(digest=_digest(app, external_id)).first():
        sanctions.resume_suspension(player, kept.operator, kept.created_at, kept.until)
        kept.delete()


def _digest(app: str, external_id: str) -> str:
    return salted_hmac(f"external id in {app}", external_id, algorithm="sha256").hexdigest()
