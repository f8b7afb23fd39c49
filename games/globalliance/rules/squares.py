"""G34, G36, G38 to G41: a square's own effect."""

from collections.abc import Iterator

from games.globalliance import board, events, figures
from games.globalliance.actions import Bet, BuyInsurance, BuyTicket, Decline
from games.globalliance.components import Alliance, Casino, Exchange, Insurance, Lottery
from games.globalliance.figures import THOUSAND
from games.globalliance.rules import cards, charges
from games.globalliance.state import State
from games.kit import Choice, Dice, Event, Range, Template


def resolve(state: State, seat: int, dice: Dice) -> Iterator[Event]:
    if bills := charges.toll_due(state, seat):
        yield from charges.demand_toll(state, seat, bills)
        return
    cash = state.ledger.cash[seat]
    square = state.edition.squares[state.here]
    if type(square) is Alliance:
        yield from cards.draw(state, seat, dice)
    elif type(square) is Insurance and square.price <= cash and cards.insurance_in_stock(state):
        yield events.ChoiceOffered(seat, "insurance")
    elif type(square) is Lottery and square.price <= cash:
        yield events.ChoiceOffered(seat, "lottery")
    elif type(square) is Exchange and cash >= THOUSAND:
        yield events.ChoiceOffered(seat, "exchange")
    elif type(square) is Casino and cash >= THOUSAND:
        yield events.ChoiceOffered(seat, "casino")


def price_here(state: State) -> int:
    square = state.edition.squares[state.here]
    assert isinstance(square, Insurance | Lottery)
    return square.price


def insurance_choices(state: State, seat: int) -> Iterator[Choice]:
    yield Decline()
    yield BuyInsurance()


def buy_insurance(state: State, seat: int) -> Iterator[Event]:
    """G39: one card a stop."""
    yield events.InsuranceBought(seat)
    yield events.Paid(seat, board.BANK, price_here(state), "insurance", state.here)


def lottery_choices(state: State, seat: int) -> Iterator[Choice]:
    yield Decline()
    yield BuyTicket()


def buy_ticket(state: State, seat: int) -> Iterator[Event]:
    """G41: one ticket a stop."""
    yield events.TicketBought(seat)
    yield events.Paid(seat, board.BANK, price_here(state), "ticket", state.here)


def bet_choices(state: State, seat: int) -> Iterator[Choice]:
    cash = state.ledger.cash[seat] // THOUSAND * THOUSAND
    most = min(figures.MAX_STAKE[state.pending[-1].kind], cash)
    yield Decline()
    yield Template(Bet(THOUSAND), {"stake": Range(THOUSAND, most, THOUSAND)})


def bet(state: State, seat: int, stake: int, dice: Dice) -> Iterator[Event]:
    """G40: a letter loses the stake, 0 is neutral, and n wins n times the stake."""
    here, kind = state.here, state.pending[-1].kind
    face = dice.roll(figures.CASINO_DIE if kind == "casino" else figures.EXCHANGE_DIE)
    yield events.BetRolled(seat, here, stake, face)
    if isinstance(face, str):
        yield events.Paid(seat, board.alliance_of(here), stake, kind, here)
    elif face:
        yield events.Paid(board.alliance_of(here), seat, face * stake, kind, here)
