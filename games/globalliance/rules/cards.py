"""G38, G39: Alliance cards, and the insurance that cancels some of them."""

from collections.abc import Iterable, Iterator

from games.globalliance import events, figures
from games.globalliance.actions import (
    Accept,
    Decline,
    OfferToBuy,
    OfferToSell,
    PayLoss,
    SpendInsurance,
)
from games.globalliance.board import BANK
from games.globalliance.components import Gain, Immunity, InsurableLoss, MoneyCard
from games.globalliance.figures import THOUSAND
from games.globalliance.frames import Bill, Offer
from games.globalliance.rules import immunity, loans, staff
from games.globalliance.state import State
from games.kit import Choice, Dice, Event, OneOf, Range, Template


def draw(state: State, seat: int, dice: Dice) -> Iterator[Event]:
    """G38: draw a card and apply it. G4: an empty deck is made again from the discards."""
    if not state.deck:
        yield events.CardsShuffled(tuple(dice.shuffled(state.discards)))
    card = state.edition.cards[state.deck[0]]
    yield events.CardDrawn(seat, card.number, kept=isinstance(card, Immunity))
    if isinstance(card, Immunity) or not (amount := _amount(state, seat, card)):
        return
    if isinstance(card, Gain):
        yield events.Paid(BANK, seat, amount, "card", card=card.number)
    elif not isinstance(card, InsurableLoss):
        yield from pay_loss(state, seat, card.number, amount)
    elif immunity.may_shield(state, seat, state.turn.pawn):
        yield events.ImmunityOffered(seat, (state.turn.pawn,), "loss", amount, card.number)
    else:
        yield from face_insurable_loss(state, seat, card.number, amount)


def face_insurable_loss(state: State, seat: int, card: int, amount: int) -> Iterable[Event]:
    """G35: immunity waives it. Otherwise a seat is asked if it has or could get insurance."""
    pawn = state.turn.pawn
    if state.characters[pawn].immunity is not None:
        return [events.LossWaived(seat, card, pawn)]
    if state.seats[seat].insurance or list(offers(state, seat)):
        return [events.LossThreatened(seat, card, amount)]
    return pay_loss(state, seat, card, amount)


def _amount(state: State, seat: int, card: MoneyCard) -> int:
    match card.per:
        case "card":
            return card.amount
        case "share":
            return card.amount * sum(state.seats[seat].shares.values())
        case "associate":
            return card.amount * sum(staff.associates(state, seat).values())
        case "free_agent":
            return card.amount * (len(state.seats[seat].pawns) - 1)


def pay_loss(state: State, seat: int, card: int, amount: int) -> Iterable[Event]:
    return loans.charge(state, seat, [Bill(BANK, amount, "card", card=card)], then="character")


def incident_choices(state: State, seat: int) -> Iterator[Choice]:
    yield PayLoss()
    if state.seats[seat].insurance:
        yield SpendInsurance()
    yield from offers(state, seat)


def insurance_in_stock(state: State) -> int:
    return figures.INSURANCE_CARDS - sum([seat.insurance for seat in state.seats])


def offers(state: State, seat: int) -> Iterator[Choice]:
    """G39: to buy or sell one card for $0 to $40,000, at most three times a turn."""
    if state.turn.offers >= figures.OFFERS_A_TURN:
        return
    if sellers := [n for n, rival in enumerate(state.seats) if rival.insurance and n != seat]:
        most = min(figures.MAX_OFFER, state.ledger.cash[seat] // THOUSAND * THOUSAND)
        yield Template(
            OfferToBuy(sellers[0], min(most, figures.INSURANCE_BONUS)),
            {"seller": OneOf(sellers), "price": Range(0, most, THOUSAND)},
        )
    if state.seats[seat].insurance:
        buyers = [rival for rival in range(len(state.seats)) if rival != seat]
        yield Template(
            OfferToSell(buyers[0], figures.INSURANCE_BONUS),
            {"buyer": OneOf(buyers), "price": Range(0, figures.MAX_OFFER, THOUSAND)},
        )


def answers(state: State, seat: int) -> Iterator[Choice]:
    offer = state.pending[-1]
    assert isinstance(offer, Offer)
    yield Decline()
    if offer.price <= state.ledger.cash[offer.buyer]:
        yield Accept()


def answer(offer: Offer, accepted: bool) -> Iterator[Event]:
    outcome = events.OfferAccepted if accepted else events.OfferDeclined
    yield outcome(offer.seat, offer.seller, offer.buyer, offer.price)
    if accepted and offer.price:
        yield events.Paid(offer.buyer, offer.seller, offer.price, "insurance")
