"""F13: the table as one viewer may see it."""

import msgspec
from msgspec import UNSET, UnsetType

from games.faraway.rules.drafting import whose_turn
from games.faraway.state import Phase, State
from games.kit import EVERYTHING, Viewer, sees


class SeatView(msgspec.Struct, gc=False):
    """One seat. The last three fields are there only for the seat itself."""

    regions: list[int]
    """Its row, left to right."""
    sanctuaries: list[int]
    drafted: list[int]
    """Every card that it took from a river, whether it still holds it or not."""
    hand_size: int
    has_played: bool
    """It has a card face down."""
    candidate_count: int
    hand: list[int] | UnsetType = UNSET
    face_down: int | UnsetType | None = UNSET
    candidates: list[int] | UnsetType = UNSET


class View(msgspec.Struct, gc=False):
    """Cards are numbers in the match's edition. No seat or spectator is shown the decks."""

    phase: Phase
    round: int
    river: list[int]
    discarded: list[int]
    order: list[int]
    """While drafting, the seats from the lowest card played to the highest."""
    turn: int | None
    region_deck_size: int
    sanctuary_deck_size: int
    seats: list[SeatView]
    region_deck: list[int] | UnsetType = UNSET
    sanctuary_deck: list[int] | UnsetType = UNSET


def view_of(state: State, viewer: Viewer) -> View:
    seats = []
    for seat, explorer in enumerate(state.seats):
        shown = SeatView(
            regions=explorer.regions.copy(),
            sanctuaries=explorer.sanctuaries.copy(),
            drafted=explorer.drafted.copy(),
            hand_size=len(explorer.hand),
            has_played=explorer.face_down is not None,
            candidate_count=len(explorer.candidates),
        )
        if sees(viewer, seat):
            shown.hand = explorer.hand.copy()
            shown.face_down = explorer.face_down
            shown.candidates = explorer.candidates.copy()
        seats.append(shown)
    view = View(
        phase=state.phase,
        round=state.round,
        river=state.river.copy(),
        discarded=state.discarded.copy(),
        order=state.order.copy(),
        turn=whose_turn(state),
        region_deck_size=len(state.region_deck),
        sanctuary_deck_size=len(state.sanctuary_deck),
        seats=seats,
    )
    if viewer == EVERYTHING:
        view.region_deck = state.region_deck.copy()
        view.sanctuary_deck = state.sanctuary_deck.copy()
    return view
