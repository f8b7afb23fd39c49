"""Facts about the deck and the Justice."""

from typing import Literal

from games.american_dictator.events.fact import DictatorEvent
from games.american_dictator.frames import CityPick, Play, Purpose, Review, SeatPick
from games.american_dictator.state import State
from games.kit import Public


def _show(state: State, play: Play, judge: int | None) -> None:
    state.last_card = play
    if judge is not None:
        state.pending.append(Review(judge, card=play))


class DeckShuffled(DictatorEvent):
    """A new deck was made. Its `order`, top card first, is the game's one secret."""

    size: Public[int]
    order: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.deck = list(self.order)
        state.discards = []


class CardDrawn(DictatorEvent):
    """The top card went face up on the discards. It may wait for a `pick` or for a `judge`."""

    seat: Public[int]
    card: Public[str]
    pick: Public[Literal["city", "seat"] | None] = None
    judge: Public[int | None] = None

    def apply(self, state: State) -> None:
        state.deck.remove(self.card)
        state.discards.append(self.card)
        state.turn.cards += 1
        if self.pick:
            frame = CityPick if self.pick == "city" else SeatPick
            state.pending.append(frame(self.seat, self.card))
        _show(state, Play(self.seat, self.card), self.judge)


class DrawSkipped(DictatorEvent):
    """A card was due, but the turn had drawn its three."""

    seat: Public[int]


class TargetPicked(DictatorEvent):
    """The drawer chose the card's city or opponent."""

    seat: Public[int]
    card: Public[str]
    city: Public[str | None]
    opponent: Public[int | None]
    judge: Public[int | None]

    def apply(self, state: State) -> None:
        state.pending.pop()
        _show(state, Play(self.seat, self.card, self.city, self.opponent), self.judge)


class CardFizzled(DictatorEvent):
    """A card had nothing to act on."""

    seat: Public[int]
    card: Public[str]


class PardonKept(DictatorEvent):
    """The drawer took a Pardoned card into their hand."""

    seat: Public[int]
    card: Public[str]

    def apply(self, state: State) -> None:
        state.pardons[self.seat].append(state.discards.pop())


class PardonPlayed(DictatorEvent):
    """A Pardoned card was played, and discarded whatever the `judge` rules."""

    seat: Public[int]
    card: Public[str]
    judge: Public[int | None]

    def apply(self, state: State) -> None:
        state.pardons[self.seat].remove(self.card)
        state.discards.append(self.card)
        _show(state, Play(self.seat, self.card, from_hand=True), self.judge)


class JusticeTaken(DictatorEvent):
    """A seat took the Justice from `loser`, or from the Court."""

    seat: Public[int]
    loser: Public[int | None]

    def apply(self, state: State) -> None:
        state.seat_justice(self.seat)


class Upheld(DictatorEvent):
    """The Justice's holder let a roll or card stand."""

    seat: Public[int]
    until_turn: Public[bool]

    def apply(self, state: State) -> None:
        state.pending.pop()
        state.justice_quiet |= self.until_turn


class Overruled(DictatorEvent):
    """The holder spent the Justice `against` a seat's roll or card."""

    seat: Public[int]
    against: Public[int]
    roll: Public[Purpose | None] = None
    card: Public[str | None] = None

    def apply(self, state: State) -> None:
        state.pending.pop()
        state.seat_justice(None)
