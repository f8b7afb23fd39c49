"""What the shared harness needs: Faraway's invariants, and a shuffle of its secrets."""

import random

from games.faraway.components import HAND, ROUNDS
from games.faraway.state import State
from games.kit import EVERYTHING, Viewer


def check(state: State) -> None:
    regions = state.region_deck + state.river + state.discarded
    sanctuaries = state.sanctuary_deck.copy()
    for explorer in state.seats:
        held = explorer.hand + ([] if explorer.face_down is None else [explorer.face_down])
        regions += held + explorer.regions
        sanctuaries += explorer.sanctuaries + explorer.candidates
        assert explorer.hand == sorted(explorer.hand), "F13: a hand is out of order"
        assert len(explorer.sanctuaries) < max(state.round, 1), "F6: too many sanctuaries"
        if state.phase == "exploring":
            assert len(held) == HAND, "F6: a round starts with three regions in hand"
            assert len(explorer.regions) == state.round - 1, "F4: one region a round"
        if state.phase != "drafting":
            assert not explorer.candidates, "F6: a draw outlived its round"
        if state.phase == "over":
            assert len(explorer.regions) == ROUNDS, "F4: a row is not whole"
    assert sorted(regions) == sorted(state.edition.regions), "F1: a region is astray"
    assert sorted(sanctuaries) == sorted(state.edition.sanctuaries), "F1: a sanctuary is astray"


def disguise(state: State, viewer: Viewer, rng: random.Random) -> None:
    """F13: deal the decks and the rivals' secret cards again."""
    if viewer == EVERYTHING:
        return
    rivals = [explorer for seat, explorer in enumerate(state.seats) if seat != viewer]
    face_down = [[] if rival.face_down is None else [rival.face_down] for rival in rivals]
    _redeal([state.region_deck, *face_down, *(rival.hand for rival in rivals)], rng)
    _redeal([state.sanctuary_deck, *(rival.candidates for rival in rivals)], rng)
    for rival, pile in zip(rivals, face_down, strict=True):
        rival.hand.sort()
        rival.face_down = pile[0] if pile else None


def _redeal(piles: list[list[int]], rng: random.Random) -> None:
    cards = [card for pile in piles for card in pile]
    rng.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]
