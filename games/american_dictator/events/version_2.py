"""The facts that only version 2 of the rules has."""

from games.american_dictator.events.turns import Moved
from games.american_dictator.frames import CounterOffer, Passing
from games.american_dictator.state import State, State2
from games.kit import Event, Public, named


class Version2Event(Event, tag=named("dictator.")):
    pass


class Moved2(Moved, tag="dictator.moved"):
    """A pawn moved. `landed` resolves its square, and then `start_passed` any passing."""

    def apply(self, state: State) -> None:
        super().apply(state)
        if self.passed_start:
            assert isinstance(state, State2)
            state.pending.insert(-1, Passing(self.seat))


class StartPassed(Version2Event):
    """A seat that passed Get Elected has resolved its square, and is now due a card."""

    seat: Public[int]

    def apply(self, state: State2) -> None:
        state.pending.pop()


class UpheldUnlessHit(Version2Event):
    """The Justice's holder let a roll or card stand, and will be asked only when hit."""

    seat: Public[int]

    def apply(self, state: State2) -> None:
        state.pending.pop()
        state.justice_unless_hit = True


class WatchResumed(Version2Event):
    """The Justice's holder will be asked about every roll and card again."""

    seat: Public[int]

    def apply(self, state: State2) -> None:
        state.justice_quiet = state.justice_unless_hit = False


class OfferCountered(Version2Event):
    """The buyer answered an offer with a price of their own."""

    seat: Public[int]
    city: Public[str]
    seller: Public[int]
    price: Public[int]

    def apply(self, state: State2) -> None:
        state.pending[-1] = CounterOffer(self.seller, self.city, self.seat, self.price)


class CounterAccepted(Version2Event):
    """The seller took the buyer's price, and the buyer got the city."""

    seat: Public[int]
    city: Public[str]
    buyer: Public[int]
    price: Public[int]

    def apply(self, state: State2) -> None:
        state.pending.pop()
        state.convey(self.city, self.buyer)


class CounterDeclined(Version2Event):
    """The seller kept the city."""

    seat: Public[int]
    city: Public[str]
    buyer: Public[int]
    price: Public[int]

    def apply(self, state: State2) -> None:
        state.pending.pop()
