"""Events of Alliance cards, insurance, bets and the lottery."""

from games.globalliance.events.turns import GloballianceEvent
from games.globalliance.frames import Incident, Offer
from games.globalliance.state import State
from games.kit import Public


class CardsShuffled(GloballianceEvent):
    deck: tuple[int, ...]

    def apply(self, state: State) -> None:
        state.deck, state.discards = list(self.deck), []


class CardEvent(GloballianceEvent):
    seat: Public[int]
    card: Public[int]


class CardDrawn(CardEvent):
    kept: Public[bool]

    def apply(self, state: State) -> None:
        state.deck.remove(self.card)
        (state.seats[self.seat].immunities if self.kept else state.discards).append(self.card)


class LossThreatened(CardEvent):
    amount: Public[int]

    def apply(self, state: State) -> None:
        state.pending = [Incident("incident", self.seat, self.card, self.amount)]


class LossWaived(CardEvent):
    """G35: an immune free agent is always insured."""

    pawn: Public[int]


class InsuranceSpent(CardEvent):
    def apply(self, state: State) -> None:
        state.seats[self.seat].insurance -= 1


class InsuranceBought(GloballianceEvent):
    seat: Public[int]

    def apply(self, state: State) -> None:
        state.seats[self.seat].insurance += 1


class OfferEvent(GloballianceEvent):
    seat: Public[int]
    seller: Public[int]
    buyer: Public[int]
    price: Public[int]


class OfferMade(OfferEvent):
    def apply(self, state: State) -> None:
        asked = self.buyer if self.seat == self.seller else self.seller
        state.turn.offers += 1
        state.pending.append(Offer("offer", asked, self.seller, self.buyer, self.price))


class OfferAccepted(OfferEvent):
    def apply(self, state: State) -> None:
        state.seats[self.seller].insurance -= 1
        state.seats[self.buyer].insurance += 1
        state.pending.pop()


class OfferDeclined(OfferEvent):
    def apply(self, state: State) -> None:
        state.pending.pop()


class BetRolled(GloballianceEvent):
    seat: Public[int]
    square: Public[int]
    stake: Public[int]
    face: Public[int | str]


class TicketBought(GloballianceEvent):
    seat: Public[int]

    def apply(self, state: State) -> None:
        state.seats[self.seat].tickets += 1
