"""Facts about auctions and offers."""

from games.american_dictator.events.fact import DictatorEvent
from games.american_dictator.frames import Bidding, Proposal
from games.american_dictator.state import STEP, State
from games.kit import Public


def _count_deal(state: State) -> None:
    if debt := state.debt():
        state.amend(deals=debt.deals + 1)
    else:
        state.turn.deals += 1


class AuctionOpened(DictatorEvent):
    """A seat put a city up for auction: its own, or with no `seller` the Treasury's."""

    seat: Public[int]
    city: Public[str]
    seller: Public[int | None]
    reserve: Public[int]
    bidders: Public[tuple[int, ...]]

    def apply(self, state: State) -> None:
        if self.seller is None:
            state.pending.pop()
        else:
            _count_deal(state)
        state.pending.append(Bidding(self.seat, self.city, self.seller, self.bidders, self.reserve))


class BidPlaced(DictatorEvent):
    """A seat took the lead in an auction."""

    seat: Public[int]
    city: Public[str]
    amount: Public[int]

    def apply(self, state: State) -> None:
        bidders = (*state.top(Bidding).bidders[1:], self.seat)
        state.amend(bidders=bidders, leader=self.seat, bid=self.amount, minimum=self.amount + STEP)


class BidderPassed(DictatorEvent):
    """A seat left an auction, by choice or because it was `short` of the next bid."""

    seat: Public[int]
    city: Public[str]
    short: Public[bool]

    def apply(self, state: State) -> None:
        state.amend(bidders=state.top(Bidding).bidders[1:])


class AuctionWon(DictatorEvent):
    """The high bidder got the city."""

    seat: Public[int]
    city: Public[str]
    seller: Public[int | None]
    price: Public[int]

    def apply(self, state: State) -> None:
        state.pending.pop()
        state.convey(self.city, self.seat)


class AuctionFailed(DictatorEvent):
    """Nobody bid, and the city stayed where it was."""

    city: Public[str]
    seller: Public[int | None]

    def apply(self, state: State) -> None:
        state.pending.pop()


class OfferMade(DictatorEvent):
    """A seat offered a city to a buyer."""

    seat: Public[int]
    city: Public[str]
    buyer: Public[int]
    price: Public[int]

    def apply(self, state: State) -> None:
        _count_deal(state)
        state.pending.append(Proposal(self.buyer, self.city, self.seat, self.price))


class OfferAccepted(DictatorEvent):
    """The buyer got the city."""

    seat: Public[int]
    city: Public[str]
    seller: Public[int]
    price: Public[int]

    def apply(self, state: State) -> None:
        state.pending.pop()
        state.convey(self.city, self.seat)


class OfferDeclined(DictatorEvent):
    """The buyer said no."""

    seat: Public[int]
    city: Public[str]
    seller: Public[int]
    price: Public[int]

    def apply(self, state: State) -> None:
        state.pending.pop()
