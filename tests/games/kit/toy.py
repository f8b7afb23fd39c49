"""A sound little game for the kit's tests: a sealed bid for a hidden prize."""

import msgspec

from games.kit import (
    D6,
    Action,
    Event,
    Game,
    Ledger,
    Payment,
    Pricing,
    Private,
    Prompt,
    Public,
    Range,
    Standing,
    Template,
    ranked,
    sees,
)

PURSE = 50


class State(msgspec.Struct):
    ledger: Ledger
    bids: list[int | None]
    prize: int = 0
    shown: list[int] = []


class View(msgspec.Struct):
    cash: list[int]
    bids: list[int | None]
    shown: list[int]


class Bid(Action):
    amount: int


class Paid(Payment):
    pass


class PrizeHidden(Event):
    prize: int

    def apply(self, state):
        state.prize = self.prize


class BidSealed(Event):
    seat: Public[int]
    amount: Private[int]

    def apply(self, state):
        state.bids[self.seat] = self.amount


class BidsOpened(Event):
    bids: Public[list[int]]

    def apply(self, state):
        state.shown = self.bids.copy()


class Auction(Game[State]):
    slug = "auction"
    name = "Auction"
    min_seats, max_seats = 2, 4
    state_type, view_type = State, View
    actions = (Bid,)
    events = (Paid, PrizeHidden, BidSealed, BidsOpened)

    def initial(self, edition, options, seats):
        return State(Ledger.open(seats, "bank"), [None] * seats)

    def setup(self, state, dice):
        yield PrizeHidden(10 * dice.roll(D6))
        for seat in range(len(state.bids)):
            yield Paid("bank", seat, PURSE, "purse")

    def prompts(self, state):
        return {seat: Prompt("bid") for seat, bid in enumerate(state.bids) if bid is None}

    def choices(self, state, seat):
        return [Template(Bid(0), {"amount": Range(0, PURSE, 5)})]

    def decide(self, state, seat, action, dice):
        yield BidSealed(seat, action.amount)
        if None not in state.bids:
            yield BidsOpened(state.bids.copy())
            winner = state.bids.index(max(state.bids))
            yield Paid(winner, "bank", state.bids[winner], "bid")
            yield Paid("bank", winner, state.prize, "prize")

    def ending(self, state):
        return "sold" if state.shown else None

    def score(self, state):
        cash = state.ledger.cash
        return [Standing(seat, rank, cash[seat], None) for seat, rank in enumerate(ranked(cash))]

    def view(self, state, viewer):
        bids = [bid if sees(viewer, seat) else None for seat, bid in enumerate(state.bids)]
        return View(state.ledger.cash.copy(), bids, state.shown.copy())

    def disguise(self, state, viewer, rng):
        state.prize += rng.randint(1, 9)
        for seat, bid in enumerate(state.bids):
            if bid is not None and not sees(viewer, seat):
                state.bids[seat] = rng.randint(0, PURSE)


class AuctionPricing(Pricing):
    reveals = (BidsOpened,)


class PricedAuction(Auction):
    pricing = AuctionPricing()
