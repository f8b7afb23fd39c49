"""Why each sum was paid: its rule, and the move that caused it."""

from events.audit import ledgers
from events.audit.ledgers import SeatLedger
from events.match.fold import Entry
from events.match.records import ActionTaken, ActionUndone, MatchStarted, Record
from events.match.state import Match
from games.kit import Event, Payment


class PaymentHistory:
    """Posts a log's payments to the seats' ledgers, while it is folded."""

    def __init__(self, match: Match, books: list[SeatLedger], payments: dict[int, Payment]) -> None:
        self._match, self._books, self._payments = match, books, payments
        self._move = 1
        self._events: list[Event] = []
        """The game's, since that move."""
        self._debts: dict[int, int] = {}
        """By seat, the move that put it in debt, as of the last move's start."""
        self._settled: set[int] = set()

    def about_to_apply(self, entry: Entry) -> None:
        match event := entry.data:
            case ActionTaken() | MatchStarted():
                self._note_debts()
                self._move, self._events = entry.seq, []
            case ActionUndone():
                ledgers.reverse(self._books, entry.seq, event.seq)
                self._settled = set()
            case Payment():
                self._post(entry.seq, event)
        if not isinstance(event, Record):
            self._events.append(event)

    def _post(self, seq: int, payment: Payment) -> None:
        game, table, cause = self._match.game, self._match.table, self._move
        payer = payment.payer
        if isinstance(payer, int) and game.pricing and game.pricing.settles(table, payment):
            cause = self._debts.get(payer, cause)
            self._settled.add(payer)
        self._payments[seq] = payment
        ledgers.post(self._books, seq, payment, game.rule_of(table, payment, self._events), cause)

    def _note_debts(self) -> None:
        if pricing := self._match.game.pricing:
            older = {seat: at for seat, at in self._debts.items() if seat not in self._settled}
            owing = (s for s in range(len(self._books)) if pricing.owed(self._match.table, s))
            self._debts, self._settled = {s: older.get(s, self._move) for s in owing}, set()
