"""Which matches an export in bulk holds, in the order of their `match.over` notices."""

from collections.abc import Iterator
from datetime import UTC, datetime

import msgspec
from django.db.models import Exists, Max, OuterRef, Q, QuerySet

from events.engine import loading, outbox
from events.forks.models import ForkRow
from events.log import ids, times
from events.match.access import Caller
from events.match.invalid import invalid
from events.storage.models import ListingRow, MatchRow, Notice, SeatRow
from games.kit import Catalog

_ = Catalog(__file__)

_POSITIONS_AT_ONCE = 1000


class Selection(msgspec.Struct, frozen=True, kw_only=True):
    """A match must meet all of it."""

    caller: Caller | None
    """None for the shell, which lists every match."""
    game: str | None = None
    player: str | None = None
    since: int | None = None
    until: int | None = None
    """Of its last event: `since` is included, and `until` is not."""
    forks: bool = False


def moment(name: str, text: str | None) -> int | None:
    """A date or a time in ISO 8601, which is in UTC unless it says otherwise."""
    if text is None:
        return None
    text = text.strip().upper()
    if "T" in text:  # A query's `+` arrives as a space.
        text = text.replace(" ", "+")
    try:
        found = datetime.fromisoformat(text)
    except ValueError:
        raise invalid(
            name, _("give a date or a time, such as 2027-01-05 or 2027-01-05T10:00:00Z")
        ) from None
    return round(found.replace(tzinfo=found.tzinfo or UTC).timestamp() * times.SECOND)


def last_position() -> int:
    """The position of the last `match.over` notice, once all that have committed have one."""
    waiting = Notice.objects.filter(position=None)
    if newest := waiting.aggregate(newest=Max("id"))["newest"]:
        while waiting.filter(id__lte=newest).exists():
            outbox.number()
    return _over().aggregate(last=Max("position"))["last"] or 0


def pages(selection: Selection, after: int, last: int) -> Iterator[list[Notice]]:
    """The selected notices between two positions. Each page is short work, and may be empty."""
    while after < last:
        following = _over().filter(position__gt=after, position__lte=last).order_by("position")
        positions = following.values_list("position", flat=True)
        end = next(iter(positions[_POSITIONS_AT_ONCE - 1 : _POSITIONS_AT_ONCE]), None) or last
        notices = _over().filter(position__gt=after, position__lte=end)
        if selection.since is not None:
            notices = notices.filter(at__gte=selection.since)
        if selection.until is not None:
            notices = notices.filter(at__lt=selection.until)
        _restore_projections(notices)
        yield list(notices.filter(*_conditions(selection)).order_by("position"))
        after = end


def _over() -> QuerySet[Notice]:
    return Notice.objects.filter(topic=outbox.MATCH_OVER)


def _restore_projections(notices: QuerySet[Notice]) -> None:
    """The conditions read projections, so a match that has lost them would be missed for good."""
    lost = notices.filter(~Exists(MatchRow.objects.filter(id=OuterRef("match"))))
    if match_ids := list(lost.values_list("match", flat=True)):
        loading.load_many(match_ids)


def _conditions(selection: Selection) -> Iterator[Q | Exists]:
    match = OuterRef("match")
    if selection.game:
        yield Exists(MatchRow.objects.filter(id=match, game=selection.game))
    if selection.player:
        yield Exists(SeatRow.objects.filter(match=match, player=selection.player))
    if not selection.forks:
        own = _own(selection.caller) if selection.caller else Q()
        yield Q(~Exists(ForkRow.objects.filter(match=match))) | own
    if selection.caller:
        yield Exists(ListingRow.objects.filter(match=match, invite=None)) | _own(selection.caller)


def _own(caller: Caller) -> Q:
    """The matches that the caller hosts or sits in. An app sits through its players."""
    if caller.player is None:
        return Q()
    listing = ListingRow.objects.filter(match=OuterRef("match"))
    seats = SeatRow.objects.filter(match=OuterRef("match"))
    if ids.is_app(caller.player):
        theirs = seats.filter(player__startswith=caller.player)
        seated = Q(Exists(theirs), Exists(listing.filter(imported=False)))
    else:
        seated = Q(Exists(seats.filter(player=caller.player)))
    return seated | Q(Exists(listing.filter(creator=caller.player)))
