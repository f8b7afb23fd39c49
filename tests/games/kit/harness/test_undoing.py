"""The law of undo can fail: each game here forgets one event that should bar an undo."""

import pytest

from games.kit import registry
from games.kit.harness import BrokenLaw, check_match
from games.kit.messages import type_of


@pytest.mark.parametrize(
    ("slug", "forgotten", "complaint"),
    [
        ("faraway", "regions_revealed", "shows seat . a secret"),
        ("faraway", "round_started region_discarded", "shows seat . a secret"),
        ("american-dictator", "rolled", "draws dice"),
        ("globalliance", "character_drawn", "shows seat . a secret"),
    ],
)
def test_a_game_that_lets_dice_or_a_reveal_be_undone_is_caught(slug, forgotten, complaint):
    class Careless(type(registry.find(slug))):
        builtin_edition = registry.find(slug).builtin_edition

        def bars_undo(self, event, seat):
            name = type_of(event).partition(".")[2]
            return name not in forgotten.split() and super().bars_undo(event, seat)

    with pytest.raises(BrokenLaw, match=complaint):
        check_match(Careless(), 2, seed=1, thoroughness=0)
