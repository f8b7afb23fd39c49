"""D11, D21: open ascending auctions, for the Treasury or for a seller."""

from games.american_dictator.actions import Auction, AuctionCity, Bid
from games.american_dictator.events import (
    AuctionFailed,
    AuctionOpened,
    AuctionWon,
    BidderPassed,
    BidPlaced,
    Events,
    Paid,
)
from games.american_dictator.frames import Bidding, Purchase
from games.american_dictator.rules.endings import check_cities, net_worth
from games.american_dictator.state import STEP, TREASURY, State
from games.kit import Dice


def auction(state: State, seat: int, action: Auction, dice: Dice) -> Events:
    """D11: everyone may bid, the lander first."""
    bidders = (seat, *state.opponents(seat))
    yield AuctionOpened(seat, state.top(Purchase).city, None, STEP, bidders)


def auction_city(state: State, seat: int, action: AuctionCity, dice: Dice) -> Events:
    """D21: without the seller, from their reserve."""
    yield AuctionOpened(seat, action.city, seat, action.reserve, tuple(state.opponents(seat)))


def bid(state: State, seat: int, action: Bid, dice: Dice) -> Events:
    yield BidPlaced(seat, state.top(Bidding).city, action.amount)


def awaits_bid(state: State, lot: Bidding) -> bool:
    """Neither the high bidder nor a seat that can't top the bid is asked.

    In version 2 a seat may sell in order to bid, so all that it could sell counts.
    """
    if not lot.bidders or lot.bidders[0] == lot.leader:
        return False
    bidder = lot.bidders[0]
    if state.ledger.cash[bidder] >= lot.minimum:
        return True
    return state.rules_version > 1 and net_worth(state, bidder) >= lot.minimum


def advance(state: State, lot: Bidding) -> Events:
    """Pass a seat that is short, or close the auction."""
    if lot.bidders and lot.bidders[0] != lot.leader:
        yield BidderPassed(lot.bidders[0], lot.city, short=True)
    elif lot.leader is None or lot.bid is None:
        yield AuctionFailed(lot.city, lot.seller)
    else:
        yield AuctionWon(lot.leader, lot.city, lot.seller, lot.bid)
        payee = TREASURY if lot.seller is None else lot.seller
        yield Paid(lot.leader, payee, lot.bid, "auction", lot.city)
        yield from check_cities(state, lot.leader)
