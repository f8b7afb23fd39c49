"""Facts about payments, debts and bets."""

from games.american_dictator.events.fact import DictatorEvent
from games.american_dictator.frames import Debt, Wager
from games.american_dictator.state import State
from games.kit import Account, Payment, Public


class Paid(Payment, tag="dictator.paid"):
    """Money moved, for a `reason` and over the `city` or `card` named."""

    city: Public[str | None] = None
    card: Public[str | None] = None
    improvements: Public[int | None] = None
    """How many improvements set a rent or a card's charge."""
    debt: Public[int | None] = None
    """The pending debt that this closes. It exceeds `amount` when the payer is bankrupt."""

    def apply(self, state: State) -> None:
        state.ledger.move(self.payer, self.payee, self.amount)
        if self.debt is not None:
            state.pending.pop()


class DebtIncurred(DictatorEvent):
    """A seat owed more than it held."""

    seat: Public[int]
    payee: Public[Account]
    amount: Public[int]
    reason: Public[str]
    city: Public[str | None]
    card: Public[str | None]
    improvements: Public[int | None]
    queued: Public[tuple[tuple[int, Account], ...]]
    """The payer and payee of each further payment of the same card, which waits for this one."""

    def apply(self, state: State) -> None:
        state.pending += [
            Debt(payer, payee, self.amount, self.reason, self.city, self.card, self.improvements)
            for payer, payee in (*reversed(self.queued), (self.seat, self.payee))
        ]


class WentBankrupt(DictatorEvent):
    """A seat left the game, `unpaid` dollars short. Its Justice and Pardoned cards went back."""

    seat: Public[int]
    creditor: Public[Account]
    unpaid: Public[int]

    def apply(self, state: State) -> None:
        seat = self.seat
        state.solvent.remove(seat)
        state.bankrupt.append(seat)
        state.pending[:] = [frame for frame in state.pending if frame.seat != seat]
        state.discards += state.pardons[seat]
        state.pardons[seat] = []
        state.on_ice[seat] = False
        if state.justice == seat:
            state.seat_justice(None)
        if state.turn.seat == seat:
            state.turn.phase = "over"


class StakePlaced(DictatorEvent):
    """A seat bet against the die of `croupier`, the seat on its left."""

    seat: Public[int]
    croupier: Public[int]
    stake: Public[int]

    def apply(self, state: State) -> None:
        state.pending[-1] = Wager(self.seat, self.croupier, self.stake)


class WagerSettled(DictatorEvent):
    """The Casino's two dice were compared."""

    seat: Public[int]
    stake: Public[int]
    gamble: Public[int]
    house: Public[int]
    won: Public[bool]

    def apply(self, state: State) -> None:
        state.pending.pop()
