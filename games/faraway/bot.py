"""A bot that takes the choice with the best forecast of its final fame."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, permutations
from math import exp, factorial

from games.faraway.actions import DraftRegion, KeepRegions, KeepSanctuary, PlayRegion
from games.faraway.components import BIOMES, ROUNDS, Face, blank_tally
from games.faraway.edition import FarawayEdition
from games.faraway.view import SeatView
from games.kit import Action, Choice, action_of

RISE_ODDS = 0.7
"""How often a card that is still unknown will be higher than the one before it."""
SANCTUARY_FAME = 3.0
"""What a sanctuary still to be found is worth, besides the symbols that it may show."""
CLUE_FAME = 0.5
"""What each clue adds to that, by widening the draw."""
CARD_SHOWS = {
    "red": 0.2,
    "green": 0.2,
    "blue": 0.2,
    "yellow": 0.2,
    "stone": 0.3,
    "chimera": 0.27,
    "thistle": 0.2,
    "clue": 0.25,
    "night": 0.2,
}
"""What a card that is still unknown will show, on average."""


def choose(edition: FarawayEdition, me: SeatView, choices: Sequence[Choice]) -> Action:
    """`me` is the bot's own seat, from its own view."""
    return max(map(action_of, choices), key=lambda action: _worth(edition, me, action))


def _worth(edition: FarawayEdition, me: SeatView, action: Action) -> float:
    """The forecast after this action, if the hand is then played in its best order."""
    assert isinstance(me.hand, list)
    row, hand, kept = me.regions, me.hand, me.sanctuaries
    match action:
        case KeepRegions(cards):
            hand = list(cards)
        case PlayRegion(card):
            hand = [other for other in hand if other != card]
        case DraftRegion(card):
            hand = [*hand, card]
        case KeepSanctuary(card):
            kept = [*kept, card]
    first = [action.card] if isinstance(action, PlayRegion) else []
    plans = permutations(hand, min(len(hand), ROUNDS - len(row) - len(first)))
    return max(_forecast(edition, row, [*first, *plan], kept) for plan in plans)


def _forecast(edition: FarawayEdition, row: list[int], plan: list[int], kept: list[int]) -> float:
    """The fame to expect from a row that goes on with `plan`, and then with unknown cards."""
    unknown = ROUNDS - len(row) - len(plan)
    finds = sum(a < b for a, b in pairwise(row[-1:] + plan)) + RISE_ODDS * unknown
    to_come = unknown + finds
    sanctuaries = [edition.sanctuaries[card] for card in kept]
    in_sight = blank_tally()
    for face in sanctuaries:
        face.add_to(in_sight)
    fame = 0.0
    for card in reversed(row + plan):
        face = edition.regions[card]
        face.add_to(in_sight)
        fame += _expected_fame(face, in_sight, to_come)
    fame += sum(_expected_fame(face, in_sight, to_come) for face in sanctuaries)
    return fame + finds * (SANCTUARY_FAME + CLUE_FAME * in_sight["clue"])


def _expected_fame(face: Face, in_sight: dict[str, int], to_come: float) -> float:
    fame: float = face.fame
    for symbol, needed in face.needs:
        if needed > in_sight[symbol]:
            fame *= _odds_of_finding(needed - in_sight[symbol], to_come * CARD_SHOWS[symbol])
    if face.per == ("biome_set",):
        lead = to_come * CARD_SHOWS["red"]
        return fame * (min(in_sight[biome] for biome in BIOMES) + lead / 2)
    if face.per:
        return fame * sum(in_sight[thing] + to_come * CARD_SHOWS[thing] for thing in face.per)
    return fame


@lru_cache(maxsize=4096)
def _odds_of_finding(missing: int, mean: float) -> float:
    """The Poisson odds of at least `missing` symbols, where `mean` are expected."""
    return 1 - exp(-mean) * sum(mean**found / factorial(found) for found in range(missing))
