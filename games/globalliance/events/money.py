"""Events of payments, shares and loans."""

from games.globalliance.events.turns import GloballianceEvent
from games.globalliance.figures import SHARES_IN_A_HOTEL
from games.globalliance.frames import Bill, Debt, Step
from games.globalliance.state import State, Turn2
from games.kit import Payment, Public


class Paid(Payment, tag="globalliance.paid"):
    square: Public[int | None] = None
    card: Public[int | None] = None


class SharesEvent(GloballianceEvent):
    seat: Public[int]
    hotel: Public[int]
    shares: Public[int]

    def give(self, state: State, seat: int) -> None:
        held = state.seats[seat].shares
        held[self.hotel] = held.get(self.hotel, 0) + self.shares
        # Replay folds unchecked files, and a forged count must not fill the memory.
        shares = min(self.shares, SHARES_IN_A_HOTEL)
        state.holders[self.hotel] = state.holders.get(self.hotel, []) + [seat] * shares
        state.turn.bought.append(self.hotel)

    def take(self, state: State, seat: int) -> None:
        held = state.seats[seat].shares
        if (held[self.hotel], self.shares) == (2, 1):  # G19: a double becomes a single.
            held[self.hotel], state.holders[self.hotel] = 1, [seat]
            return
        del held[self.hotel]
        others = [holder for holder in state.holders.pop(self.hotel) if holder != seat]
        if others:
            state.holders[self.hotel] = others


class SharesBought(SharesEvent):
    def apply(self, state: State) -> None:
        self.give(state, self.seat)


class SharesSold(SharesEvent):
    def apply(self, state: State) -> None:
        self.take(state, self.seat)


class SharesBoughtOut(SharesEvent):
    seller: Public[int]
    associate: Public[int | None]
    """The seller's character, which passes to the buyer."""

    def apply(self, state: State) -> None:
        self.take(state, self.seller)
        self.give(state, self.seat)
        if self.associate is not None:
            state.characters[self.associate].seat = self.seat
        if type(state.turn) is Turn2:
            state.turn.bought_out = True


class LoanTaken(GloballianceEvent):
    seat: Public[int]
    amount: Public[int]

    def apply(self, state: State) -> None:
        state.seats[self.seat].loans += self.amount
        state.turn.borrowed = True


class ShortfallLent(GloballianceEvent):
    """G44: a loan to a seat with no share left."""

    seat: Public[int]
    amount: Public[int]

    def apply(self, state: State) -> None:
        state.seats[self.seat].loans += self.amount


class LoanRepaid(GloballianceEvent):
    seat: Public[int]
    amount: Public[int]

    def apply(self, state: State) -> None:
        state.seats[self.seat].loans -= self.amount


class CashRanShort(GloballianceEvent):
    seat: Public[int]
    bills: Public[tuple[Bill, ...]]
    then: Public[Step]

    def apply(self, state: State) -> None:
        state.pending = [Debt("debt", self.seat, self.bills, self.then)]
