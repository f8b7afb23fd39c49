"""F4 and F5: playing a region, and finding sanctuaries."""

from collections.abc import Iterator

from games.faraway.edition import FarawayEdition
from games.faraway.events import RegionPlayed, RegionsRevealed, SanctuariesDrawn
from games.faraway.rules.drafting import start_turns
from games.faraway.state import Explorer, State
from games.kit import Event


def play_region(state: State, seat: int, card: int) -> Iterator[Event]:
    """F4: the cards stay face down until every seat has played."""
    yield RegionPlayed(seat, card)
    cards = [explorer.face_down for explorer in state.seats if explorer.face_down is not None]
    if len(cards) == len(state.seats):
        yield RegionsRevealed(cards, order=sorted(range(len(cards)), key=cards.__getitem__))
        yield from find_sanctuaries(state)
        yield from start_turns(state, state.order)


def find_sanctuaries(state: State) -> Iterator[Event]:
    """F5: a higher card than the last draws one, plus one per clue. F7: or what there is."""
    if state.round == 1:
        return
    for seat in state.order:
        explorer = state.seats[seat]
        if explorer.regions[-1] > explorer.regions[-2]:
            due = 1 + clues(state.edition, explorer)
            cards = state.sanctuary_deck[:due]
            yield SanctuariesDrawn(seat, len(cards), due - len(cards), cards)


def clues(edition: FarawayEdition, explorer: Explorer) -> int:
    """F5: on all its regions, the new one too, and on its sanctuaries."""
    count = 0
    for card in explorer.regions:
        count += edition.regions[card].clues
    for card in explorer.sanctuaries:
        count += edition.sanctuaries[card].clues
    return count
