"""A seat's statement: each of its payments in words, with its rule and the move that caused it."""

from bisect import bisect_right

import msgspec

from events.audit.ledgers import LedgerLine
from events.audit.reading import Reading
from events.match.state import Match
from games.kit import Catalog, Voice, hidden
from games.kit.visibility import mask

_ = Catalog(__file__)


class StatementLine(LedgerLine, kw_only=True):
    """A payment that the seat made or got."""

    text: str
    """The payment in words."""


def lines_of(
    match: Match, reading: Reading, seat: int, voice: Voice, after: int, most: int
) -> list[StatementLine]:
    """About `most` lines after that event: an undo's lines share a `seq`, and stay together."""
    lines = reading.ledgers[seat].lines if reading.ledgers else []
    start = bisect_right(lines, after, key=lambda line: line.seq)
    last = lines[min(start + most, len(lines)) - 1].seq if lines else 0
    end = bisect_right(lines, last, key=lambda line: line.seq)
    return [told(match, reading, seat, line, voice) for line in lines[start:end]]


def told(
    match: Match, reading: Reading, seat: int, line: LedgerLine, voice: Voice
) -> StatementLine:
    """The game's own sentence, for the event as that seat was shown it."""
    payment = reading.payments.get(line.undoes or line.seq)
    if payment is None:
        text = voice.say(_("Cash at the start."))
    else:
        text = match.game.tell(match.edition, mask(payment, seat), voice)
    if line.undoes:
        text = voice.say(_("Taken back: {payment}", payment=text))
    return StatementLine(**msgspec.structs.asdict(line), text=text)


def is_shown_to_its_seat(reading: Reading, seat: int) -> bool:
    """False if the game keeps from a seat a part of a payment that its statement would show."""
    lines = reading.ledgers[seat].lines if reading.ledgers else []
    seen = (
        mask(reading.payments[each.seq], seat) for each in lines if each.seq in reading.payments
    )
    return not any(
        hidden(part) for paid in seen for part in (paid.payer, paid.payee, paid.amount, paid.reason)
    )
