"""From an action to its rule, and on to the next decision that somebody owes."""

from collections.abc import Callable
from typing import Any

from games.american_dictator import actions as a
from games.american_dictator.events import BidderPassed, Detained, DetentionSkipped, Events
from games.american_dictator.frames import (
    Bidding,
    CityPick,
    Debt,
    DoubleOne,
    Frame,
    Landing,
    Passing,
    Play,
    SeatPick,
    Visit,
)
from games.american_dictator.rules import (
    auctions,
    cards,
    casino,
    cities,
    conquest,
    debts,
    ice,
    rulings,
    sales,
    turns,
)
from games.american_dictator.state import State
from games.kit import Action, Dice


def decide(state: State, seat: int, action: Action, dice: Dice) -> Events:
    yield from RULES[type(action)](state, seat, action, dice)
    while not state.ending:
        if turns.is_over(state):
            yield turns.next_turn(state)
        if not state.pending:
            return
        frame: Frame = state.pending[-1]
        match frame:
            case Landing():
                yield from turns.land(state, dice, frame.seat)
            case Passing():
                yield from turns.pass_start(state, dice, frame.seat)
            case Visit() if state.quick_turns:  # D27
                yield from conquest.attack(state, dice, frame.seat, frame.city, free=False)
            case Bidding() if not auctions.awaits_bid(state, frame):
                yield from auctions.advance(state, frame)
            case Debt() if not debts.must_raise(state, frame):
                yield from debts.settle(state, frame)
            case DoubleOne() if not ice.detainable(state, frame.seat):
                yield DetentionSkipped(frame.seat)
            case _:
                return


def _pass(state: State, seat: int, action: a.Pass, dice: Dice) -> Events:
    frame = state.pending[-1]
    if isinstance(frame, Bidding):
        yield BidderPassed(seat, frame.city, short=False)
    else:
        yield from rulings.uphold(state, seat, action, dice)


def _pick_seat(state: State, seat: int, action: a.PickSeat, dice: Dice) -> Events:
    frame = state.pending[-1]
    if isinstance(frame, SeatPick):
        yield from cards.aim(state, dice, Play(seat, frame.card, opponent=action.seat))
    else:
        yield Detained(action.seat, seat, "double_one")


def _pick_city(state: State, seat: int, action: a.PickCity, dice: Dice) -> Events:
    return cards.aim(state, dice, Play(seat, state.top(CityPick).card, action.city))


RULES: dict[type[Action], Callable[[State, int, Any, Dice], Events]] = {
    a.Roll: turns.roll_dice,
    a.EndTurn: turns.end_turn,
    a.GoTo: turns.go_to,
    a.PickSeat: _pick_seat,
    a.PickCity: _pick_city,
    a.Buy: cities.buy,
    a.Build: cities.build,
    a.Auction: auctions.auction,
    a.AuctionCity: auctions.auction_city,
    a.Bid: auctions.bid,
    a.Pass: _pass,
    a.Conquer: conquest.conquer,
    a.PayRent: conquest.pay_rent,
    a.SellImprovement: sales.sell_improvement,
    a.SellCity: sales.sell_city,
    a.Liquidate: sales.liquidate,
    a.Offer: sales.offer,
    a.Accept: sales.accept,
    a.Decline: sales.decline,
    a.Stake: casino.stake,
    a.PayBail: ice.pay_bail,
    a.PlayPardon: ice.play_pardon,
    a.Overrule: rulings.overrule,
    a.PassUntilTurn: rulings.uphold,
    a.PassUnlessHit: rulings.uphold,
    a.WatchAll: rulings.watch_all,
    a.Counter: sales.counter,
}
