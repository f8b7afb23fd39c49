"""G23, G34, G36, G37: stays, tax and expenses."""

from collections.abc import Iterable, Iterator

from games.globalliance import board, events
from games.globalliance.components import Casino, Expense, FreeAgent
from games.globalliance.frames import Bill
from games.globalliance.rules import loans, staff
from games.globalliance.state import Character, State
from games.kit import Dice, Event


def stay(state: State, seat: int, square: int) -> list[Bill]:
    """G23: what it costs this seat to spend the night on this square."""
    place, held = state.edition.squares[square], state.seats[seat].shares
    if place is None:
        return []
    if type(place) is Casino:
        return [Bill(board.alliance_of(square), place.stay, "stay", square)]
    last = board.exit_of(square)
    hotel = last if square == last else board.entry_of(square)
    if hotel in held or last in held:
        return []
    price = state.edition.hotels[hotel].stay
    if not staff.is_staffed(state, hotel):
        return [Bill(board.alliance_of(hotel), price, "stay", hotel)]
    holders = state.holders[hotel]
    return [Bill(h, price * holders.count(h), "stay", hotel) for h in dict.fromkeys(holders)]


def toll(state: State, pawn: Character, square: int) -> list[Bill]:
    """G36: the square's expense. G34: or its tax, which an immune free agent is spared (G35)."""
    place = state.edition.squares[square]
    if isinstance(place, Expense):
        return [Bill(board.alliance_of(square), place.cost, "expense", square)]
    if isinstance(place, FreeAgent) and pawn.immunity is None:
        return [Bill(board.BANK, place.tax, "tax", square)]
    return []


def pay_stay(state: State, seat: int, dice: Dice) -> Iterable[Event]:
    bills = stay(state, seat, state.here)
    return loans.charge(state, seat, bills, then="square") if bills else ()


def lingering(state: State, seat: int) -> dict[int, list[Bill]]:
    """G37: by pawn, what those abroad owe for not having stopped, started or changed hands."""
    idle = [pawn for pawn in state.seats[seat].pawns if pawn not in state.turn.fresh]
    own = staff.territories(state, seat) if idle else []
    owed = {}
    for number in idle:
        pawn = state.characters[number]
        if board.TERRITORY_OF[pawn.square] not in own and (
            bills := stay(state, seat, pawn.square) + toll(state, pawn, pawn.square)
        ):
            owed[number] = bills
    return owed


def pay_upkeep(state: State, seat: int, dice: Dice) -> Iterator[Event]:
    if owed := lingering(state, seat):
        for pawn in owed:
            yield events.PawnLingered(seat, pawn, state.characters[pawn].square)
        every_bill = [bill for bills in owed.values() for bill in bills]
        yield from loans.charge(state, seat, every_bill, then="next")
