"""F8: from one round to the next."""

from collections.abc import Iterator

from games.faraway.components import ROUNDS
from games.faraway.events import JourneyEnded, RegionDiscarded, RoundStarted
from games.faraway.state import State
from games.kit import Event


def next_round(state: State) -> Iterator[Event]:
    """F8: the river's last card leaves, and a new river is revealed. Round 8 has none."""
    if state.river:
        yield RegionDiscarded(state.river[0])
    if state.round == ROUNDS:
        yield JourneyEnded()
    elif state.round == ROUNDS - 1:
        yield RoundStarted(ROUNDS, river=[])
    else:
        yield RoundStarted(state.round + 1, river=state.region_deck[: len(state.seats) + 1])
