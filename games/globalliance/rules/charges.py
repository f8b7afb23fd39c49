"""G23, G34, G36, G37: stays, tax and expenses."""

from collections.abc import Iterable, Iterator

from games.globalliance import board, events
from games.globalliance.components import Casino, Expense, FreeAgent
from games.globalliance.frames import Bill
from games.globalliance.rules import immunity, loans, staff
from games.globalliance.state import Character, State, Turn2
from games.kit import Dice, Event


def stay(state: State, seat: int, square: int) -> list[Bill]:
    """G23: what it costs this seat to spend the night on this square.

    The casino's and the exit hotel's own stay replaces the entry hotel's. Version 2 adds the two.
    """
    place, held = state.edition.squares[square], state.seats[seat].shares
    if place is None:
        return []
    entry = board.entry_of(square)
    last, own = entry + board.ROW - 1, []
    if type(place) is Casino:
        own = [Bill(board.alliance_of(square), place.stay, "stay", square)]
    elif square == last and last not in held:
        own = _hotel_stay(state, last)
    if entry in held or last in held or (own and state.rules_version == 1):
        return own
    return _hotel_stay(state, entry) + own


def _hotel_stay(state: State, hotel: int) -> list[Bill]:
    """One stay for each share of a staffed hotel, to its holder. Otherwise one, to the bank."""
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


def _paid_on_arrival(state: State, seat: int) -> bool:
    """G37, version 2: a square that is played again in the seat's territories charges nothing."""
    turn = state.turn
    return (
        type(turn) is Turn2
        and turn.replayed
        and staff.is_own_territory(state, seat, board.TERRITORY_OF[state.here])
    )


def stay_due(state: State, seat: int) -> list[Bill]:
    """The stay of this turn's stop."""
    bills = stay(state, seat, state.here)
    return [] if bills and _paid_on_arrival(state, seat) else bills


def toll_due(state: State, seat: int) -> list[Bill]:
    """The expense or tax of this turn's stop."""
    pawn = state.characters[state.turn.pawn]
    bills = toll(state, pawn, pawn.square)
    return [] if bills and _paid_on_arrival(state, seat) else bills


def pay_stay(state: State, seat: int, dice: Dice) -> Iterable[Event]:
    bills = stay_due(state, seat)
    return loans.charge(state, seat, bills, then="square") if bills else ()


def demand_toll(state: State, seat: int, bills: list[Bill]) -> Iterable[Event]:
    """Charge the stop's expense or tax, unless the seat may first place an immunity card."""
    pawn = state.turn.pawn
    if immunity.may_shield(state, seat, pawn) and (tax := _tax(bills)):
        return [events.ImmunityOffered(seat, (pawn,), "tax", tax)]
    return pay_toll(state, seat, bills)


def pay_toll(state: State, seat: int, bills: list[Bill]) -> Iterable[Event]:
    return loans.charge(state, seat, bills, then="character")


def _tax(bills: list[Bill]) -> int:
    return sum(bill.amount for bill in bills if bill.reason == "tax")


def lingering(state: State, seat: int) -> dict[int, list[Bill]]:
    """G37: by pawn, what those abroad owe for not having stopped, started or changed hands."""
    owed = {}
    for number in state.seats[seat].pawns:
        pawn = state.characters[number]
        if number in state.turn.fresh or pawn.square == board.TUNNEL:
            continue
        if not staff.is_own_territory(state, seat, board.TERRITORY_OF[pawn.square]) and (
            bills := stay(state, seat, pawn.square) + toll(state, pawn, pawn.square)
        ):
            owed[number] = bills
    return owed


def demand_upkeep(state: State, seat: int, dice: Dice) -> Iterable[Event]:
    """Charge the idle pawns, unless the seat may first place an immunity card on one."""
    if not (owed := lingering(state, seat)):
        return ()
    if state.seats[seat].immunities and (
        taxed := tuple(n for n in owed if immunity.may_shield(state, seat, n) and _tax(owed[n]))
    ):
        return [events.ImmunityOffered(seat, taxed, "upkeep", sum(_tax(owed[n]) for n in taxed))]
    return pay_upkeep(state, seat, owed)


def pay_upkeep(state: State, seat: int, owed: dict[int, list[Bill]]) -> Iterator[Event]:
    for pawn in owed:
        yield events.PawnLingered(seat, pawn, state.characters[pawn].square)
    every_bill = [bill for bills in owed.values() for bill in bills]
    yield from loans.charge(state, seat, every_bill, then="next")
