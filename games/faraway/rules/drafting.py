"""F6 and F7: each seat in turn takes a region and keeps a sanctuary."""

from collections.abc import Iterator

from games.faraway.events import DrawToppedUp, RegionDrafted, SanctuaryKept
from games.faraway.rules.rounds import next_round
from games.faraway.state import Explorer, State
from games.kit import Event


def must_draft(state: State, explorer: Explorer) -> bool:
    """F6, F8: once in each round that has a river."""
    return len(explorer.drafted) < state.round and bool(state.river)


def whose_turn(state: State) -> int | None:
    """F6: the seat with the lowest card among those with something left to decide."""
    for seat in state.order:
        explorer = state.seats[seat]
        if explorer.candidates or must_draft(state, explorer):
            return seat
    return None


def start_turns(state: State, seats: list[int]) -> Iterator[Event]:
    """Go through these seats' turns until one has a decision to make, or end the round."""
    for seat in seats:
        explorer = state.seats[seat]
        if explorer.short and (cards := state.sanctuary_deck[: explorer.short]):  # F7
            yield DrawToppedUp(seat, len(cards), explorer.short - len(cards), cards)
        if must_draft(state, explorer) or len(explorer.candidates) > 1:
            return
        if explorer.candidates:  # F6: a lone candidate needs no prompt.
            yield SanctuaryKept(seat, explorer.candidates[0], returned=[])
    yield from next_round(state)


def draft_region(state: State, seat: int, card: int) -> Iterator[Event]:
    """F6: the turn goes on only if there is a choice of sanctuaries."""
    yield RegionDrafted(seat, card)
    candidates = state.seats[seat].candidates
    if not candidates:
        yield from _pass_turn(state, seat)
    elif len(candidates) == 1:
        yield from keep_sanctuary(state, seat, candidates[0])


def keep_sanctuary(state: State, seat: int, card: int) -> Iterator[Event]:
    """F6: the others go under the deck, in the order drawn."""
    returned = [other for other in state.seats[seat].candidates if other != card]
    yield SanctuaryKept(seat, card, returned)
    yield from _pass_turn(state, seat)


def _pass_turn(state: State, seat: int) -> Iterator[Event]:
    return start_turns(state, state.order[state.order.index(seat) + 1 :])
