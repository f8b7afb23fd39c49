import pytest

from games.faraway import game
from games.faraway.actions import DraftRegion, PlayRegion
from games.faraway.events import RegionPlayed, RegionsRevealed, SanctuariesDrawn
from games.kit import Illegal, Table
from tests.games.faraway.positions import all_of, position, reveal


def test_f4_cards_stay_face_down_until_all_have_played():
    table = position({"hand": [30, 31]}, {"hand": [10, 11]}, {"hand": [20, 21]})
    assert table.act(2, PlayRegion(20)) == [RegionPlayed(2, 20)]
    assert table.act(0, PlayRegion(30)) == [RegionPlayed(0, 30)]
    assert [explorer.regions for explorer in table.state.seats] == [[], [], []]
    assert table.act(1, PlayRegion(10))[1:] == [RegionsRevealed([30, 10, 20], order=[1, 2, 0])]


def test_f4_six_seats_keep_their_prompt_while_the_others_play_and_there_is_one_reveal():
    table = Table(game, 6)
    prompts = dict(game.prompts(table.state))
    for seat in (3, 0, 5, 1, 4, 2):
        assert game.prompts(table.state) == prompts
        table.time_out(seat)
        del prompts[seat]
    assert len(all_of(table, RegionsRevealed)) == 1


def test_f4_a_seat_plays_once_and_from_its_hand():
    table = position({"hand": [30, 31]}, {"hand": [10, 11]}, river=[1, 2, 3])
    for action in (PlayRegion(10), PlayRegion(1), DraftRegion(1)):
        with pytest.raises(Illegal, match=r"^F4"):
            table.act(0, action)
    table.act(0, PlayRegion(30))
    with pytest.raises(Illegal, match="nothing to decide"):
        table.act(0, PlayRegion(31))


def test_f4_a_timeout_plays_any_card_of_the_hand():
    played = set()
    for seed in range(30):
        table = Table(game, 2, seed=seed)
        played.add(table.state.seats[0].hand.copy().index(table.time_out(0)[0].card))
    assert played == {0, 1, 2}


def test_f5_a_higher_card_draws_one_sanctuary_plus_one_per_clue_lowest_card_first():
    table = position(
        {"regions": [6], "sanctuaries": [24], "hand": [46]},  # Each of the three has a clue.
        {"regions": [3], "hand": [9]},
        {"regions": [12], "hand": [8]},
    )
    reveal(table, 46, 9, 8)
    assert all_of(table, SanctuariesDrawn) == [
        SanctuariesDrawn(seat=1, count=1, short=0, cards=[1]),
        SanctuariesDrawn(seat=0, count=4, short=0, cards=[2, 3, 4, 5]),
    ]


def test_f5_only_the_previous_card_has_to_be_beaten():
    table = position({"regions": [66, 1], "hand": [2]}, {"regions": [3, 50], "hand": [48]})
    reveal(table, 2, 48)
    assert [event.seat for event in all_of(table, SanctuariesDrawn)] == [0]


def test_f5_nobody_draws_in_the_first_round():
    table = position({"hand": [6]}, {"hand": [67]})
    reveal(table, 6, 67)
    assert not all_of(table, SanctuariesDrawn)
