"""F2 and F3: the set-up."""

from collections.abc import Iterator
from itertools import combinations, permutations

from games.faraway.actions import KeepRegions
from games.faraway.components import ADVANCED_DEAL, HAND
from games.faraway.events import DecksShuffled, RegionsDealt, RegionsKept, RegionsReshuffled
from games.faraway.rules.rounds import next_round
from games.faraway.state import State
from games.kit import Choice, Dice, Event, OneOf, Template


def deal(state: State, dice: Dice) -> Iterator[Event]:
    """F2: shuffle, deal and reveal a river. F3 deals more, and the river waits."""
    yield DecksShuffled(dice.shuffled(state.region_deck), dice.shuffled(state.sanctuary_deck))
    count = ADVANCED_DEAL if state.advanced_setup else HAND
    for seat in range(len(state.seats)):
        yield RegionsDealt(seat, count, state.region_deck[:count])
    if not state.advanced_setup:
        yield from next_round(state)


def yet_to_keep(state: State) -> list[int]:
    return [seat for seat, explorer in enumerate(state.seats) if len(explorer.hand) > HAND]


def ways_to_keep(hand: list[int]) -> list[Choice]:
    """F3: any three cards, named in any order."""
    return [
        Template(KeepRegions(cards), {"cards": OneOf(list(permutations(cards)))})
        for cards in combinations(hand, 3)
    ]


def keep_regions(state: State, seat: int, cards: tuple[int, ...], dice: Dice) -> Iterator[Event]:
    """F3: the deck is sorted before its shuffle, so the order of choosing changes nothing."""
    returned = [card for card in state.seats[seat].hand if card not in cards]
    yield RegionsKept(seat, sorted(cards), returned)
    if not yet_to_keep(state):
        yield RegionsReshuffled(dice.shuffled(sorted(state.region_deck)))
        yield from next_round(state)
