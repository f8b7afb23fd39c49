import random

import pytest

from games.faraway import game
from games.faraway.actions import PlayRegion
from games.kit.simulation import simulate
from games.kit.table import bot_action
from tests.games.faraway.positions import BASE, position


@pytest.mark.parametrize("matches", [60, pytest.param(1000, marks=pytest.mark.soak)])
def test_the_bot_beats_a_random_player_nine_times_in_ten(matches):
    report = simulate(game, matches=matches, seats=2, players="bot-vs-random")
    assert report.bot_win_share >= 0.9


def test_the_bots_last_card_completes_a_quest():
    # Region 66 gives 20 for four stones, and lacks the two of region 2.
    table = position(
        {"regions": [66, 1, 4, 3, 5, 7, 12], "hand": [2, 9, 68]},
        {"regions": [20, 21, 22, 23, 24, 25, 26], "hand": [27]},
    )
    assert bot_action(game, BASE, table.state, 0, random.Random(0)) == PlayRegion(2)
