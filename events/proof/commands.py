"""Finding the command that made a recorded event, and running it again.

A server's access checks and clock decide who may run a command and when. The commands take that for
granted, so it is checked here.
"""

import re

import msgspec

from events.log import times
from events.match import oversight, play, records, seating, standings, timing, undo
from events.match.batch import Batch
from events.match.records import RECORDS, Record
from events.match.refusal import require_status
from events.match.state import Match, Seat, Waiting
from events.proof.reading import ID, Link, read_time
from events.proof.wording import quote, seat_number
from games.kit import Catalog, Message
from games.kit.messages import type_of

_ = Catalog(__file__)

_SHAPES = {type_of(shape): shape for shape in RECORDS}
_ENTROPY = re.compile(r"[0-9a-f]{0,64}")
_CLOCK_SKEW = 60 * times.SECOND
"""How far two hosts' clocks may differ: one sees an outage end, and another may record it."""


class ImpossibleEvent(Exception):
    """An event that no server would have recorded."""

    def __init__(self, why: Message) -> None:
        super().__init__(why.en)
        self.why = why


def run_again(batch: Batch, link: Link) -> None:
    """Run in `batch` the command whose first event is `link`."""
    match = batch.match
    match _typed(link):
        case records.ActionTaken() as action:
            _answer(batch, action)
        case records.ActionUndone(seat=seat, seq=seq):
            undo.take_back(batch, _player_seat(match, seat), seq)
        case records.SeatTaken(seat=seat, player=None) if match.forked_from:
            _seat_bot_of_fork(batch, seat)
        case records.SeatTaken(seat=seat, player=None):
            _seat_bots(batch, seat)
        case records.SeatTaken(seat=seat, player=str(player), entropy=entropy):
            if not _ENTROPY.fullmatch(entropy):
                raise ImpossibleEvent(_("entropy is up to 64 lower-case hex digits"))
            if match.forked_from and match.seq == 1:  # Whoever opens a fork chooses their seat.
                _seat(match, seat)
                seating.take_seat(batch, seat, _id(player), entropy)
            else:
                seating.join(batch, _id(player), entropy)
        case records.SeatLeft(seat=seat):
            seating.leave(batch, _player_seat(match, seat))
        case records.SeatResigned(seat=seat):
            seating.resign(batch, _player_seat(match, seat))
        case records.SeatReclaimed(seat=seat):
            seating.reclaim(batch, _player_seat(match, seat))
        case records.ClockRenewed() as renewal:
            _prompted(match, renewal.seat)
            timing.renew(batch, renewal.seat, _outage(batch, renewal))
        case records.UndoRenewed() as renewal:
            require_status(match, "playing")
            timing.renew_undo(batch, _outage(batch, renewal))
        case records.MatchScored():
            standings.score(batch)
        case records.MatchFilled():
            seating.fill_with_bots(batch)
        case records.MatchAbandoned(cancelled=True):
            seating.cancel(batch)
        case records.MatchAbandoned():
            seating.abandon_if_stale(batch)
        case records.MatchInspected(operator=operator):
            oversight.inspect(batch, _operator(match, operator))
        case records.MatchPaused(operator=operator):
            oversight.pause(batch, _operator(match, operator))
        case records.MatchResumed(operator=operator):
            oversight.resume(batch, _operator(match, operator))
        case records.MatchVoided(operator=operator, dispute=dispute):
            oversight.void(batch, _operator(match, operator), _dispute(dispute))
        case records.MatchAmended(operator=operator, dispute=dispute, standings=amended):
            oversight.amend(batch, _operator(match, operator), _dispute(dispute), amended)


def _typed(link: Link) -> Record:
    if link.type not in _SHAPES:
        raise ImpossibleEvent(_("no action called for it"))
    try:
        return msgspec.convert(link.data, _SHAPES[link.type])
    except msgspec.ValidationError as error:
        raise ImpossibleEvent(_("its data is malformed ({error})", error=error)) from None


def _answer(batch: Batch, taken: records.ActionTaken) -> None:
    match, seat = batch.match, taken.seat
    waiting = _prompted(match, seat)
    control = match.seats[seat].control
    if taken.by == "player":
        play.act(batch, _player_seat(match, seat), play.read_action(match.game, taken.action))
    elif taken.by == "bot":
        if control == "player":
            raise ImpossibleEvent(
                _("a bot plays for seat {seat}, which its player holds", seat=seat_number(seat))
            )
        play.act_as_bot(batch, seat, play.read_action(match.game, taken.action))
    elif control != "player" or waiting.deadline is None:
        raise ImpossibleEvent(
            _("seat {seat} times out, and no clock was running for it", seat=seat_number(seat))
        )
    elif batch.now < waiting.deadline:
        raise ImpossibleEvent(
            _(
                "seat {seat} times out at {now}, before its deadline of {deadline}",
                seat=seat_number(seat),
                now=times.spell(batch.now),
                deadline=times.spell(waiting.deadline),
            )
        )
    else:
        play.time_out(batch, seat)


def _seat_bots(batch: Batch, first: int) -> None:
    """Seat the bots, which fill the last seats as a match is created, after a seated creator."""
    match = batch.match
    alone = match.seq == 1 or (match.seq == 2 and not match.seats[0].entropy)
    if not alone or batch.now != match.created_at or _seat(match, first).control != "open":
        raise ImpossibleEvent(
            _("bots take the last seats as a match is created, and at no other time")
        )
    for seat in range(first, len(match.seats)):
        seating.take_seat(batch, seat, None)


def _seat_bot_of_fork(batch: Batch, seat: int) -> None:
    """Seat a bot in any free seat, as a fork is created and after the player who opens it."""
    match = batch.match
    taken = sum(each.control != "open" for each in match.seats)
    opening = taken and match.seq == 1 + taken and batch.now == match.created_at
    if not opening or _seat(match, seat).control != "open":
        raise ImpossibleEvent(_("bots take free seats as a fork is created, and at no other time"))
    seating.take_seat(batch, seat, None)


def _outage(batch: Batch, renewal: records.ClockRenewed | records.UndoRenewed) -> timing.Gap:
    start, end = read_time(renewal.start), read_time(renewal.end)
    if start is None or end is None or not start < end <= batch.now + _CLOCK_SKEW:
        raise ImpossibleEvent(_("its outage must start, then end, before it is made up for"))
    return timing.Gap(start, end)


def _prompted(match: Match, seat: int) -> Waiting:
    require_status(match, "playing")
    if seat not in match.waiting:
        raise ImpossibleEvent(_("seat {seat} had nothing to decide", seat=seat_number(seat)))
    return match.waiting[seat]


def _seat(match: Match, seat: int) -> Seat:
    if not 0 <= seat < len(match.seats):
        raise ImpossibleEvent(_("there is no seat {seat}", seat=seat_number(seat)))
    return match.seats[seat]


def _player_seat(match: Match, seat: int) -> int:
    if _seat(match, seat).player is None:
        raise ImpossibleEvent(_("no player holds seat {seat}", seat=seat_number(seat)))
    return seat


def _operator(match: Match, operator: str) -> str:
    if (seat := match.seat_of(operator)) is not None:
        raise ImpossibleEvent(
            _("its operator plays in this match, in seat {seat}", seat=seat_number(seat))
        )
    return _id(operator)


def _dispute(dispute: str | None) -> str | None:
    return None if dispute is None else _id(dispute)


def _id(text: str) -> str:
    if not ID.fullmatch(text):
        raise ImpossibleEvent(_("{text} is not an id", text=quote(text)))
    return text
