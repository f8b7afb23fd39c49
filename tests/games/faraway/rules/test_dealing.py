from itertools import permutations

import pytest

from games.faraway import game
from games.faraway.actions import KeepRegions, PlayRegion
from games.faraway.events import DecksShuffled, RegionsReshuffled
from games.kit import Illegal, Table
from tests.games.faraway.positions import waiting

ADVANCED = {"advanced_setup": True}


@pytest.mark.parametrize("seats", range(2, 7))
def test_f2_each_seat_gets_three_regions_and_the_river_has_one_more_than_the_seats(seats):
    table = Table(game, seats)
    shuffled = table.last(DecksShuffled)
    assert sorted(shuffled.regions) == list(range(1, 69)) != shuffled.regions
    assert sorted(shuffled.sanctuaries) == list(range(1, 46)) != shuffled.sanctuaries
    for seat, explorer in enumerate(table.state.seats):
        assert explorer.hand == sorted(shuffled.regions[3 * seat : 3 * seat + 3])
    assert table.state.river == shuffled.regions[3 * seats : 4 * seats + 1]


def test_f2_there_is_no_first_player():
    table = Table(game, 3)
    assert waiting(table) == dict.fromkeys(range(3), "play_region")
    assert game.turn_order(table.state) is None


def test_f3_the_river_waits_until_everyone_has_kept_three_of_five():
    table = Table(game, 2, ADVANCED)
    first, second = (explorer.hand for explorer in table.state.seats)
    assert len(first) == len(second) == 5
    prompt = game.prompts(table.state)[0]
    table.act(1, KeepRegions(tuple(second[2:])))
    assert (table.state.river, game.prompts(table.state)) == ([], {0: prompt})
    table.act(0, KeepRegions(tuple(first[:3])))
    deck = table.last(RegionsReshuffled).regions
    assert sorted(deck + first[:3] + second[2:]) == list(range(1, 69))
    assert table.state.river == deck[:3]
    assert waiting(table) == {0: "play_region", 1: "play_region"}


def test_f3_neither_the_order_of_seats_nor_that_of_cards_changes_anything():
    states = []
    for seats in permutations(range(3)):
        for order in permutations(range(3)):
            table = Table(game, 3, ADVANCED)
            for seat in seats:
                hand = table.state.seats[seat].hand
                table.act(seat, KeepRegions(tuple(hand[place] for place in order)))
            states.append(table.state)
    assert all(state == states[0] for state in states)


def test_f3_refuses_a_card_twice_a_rivals_card_and_an_early_play():
    table = Table(game, 2, ADVANCED)
    (a, b, *_), (rivals, *_) = (explorer.hand for explorer in table.state.seats)
    for action in (KeepRegions((a, a, b)), KeepRegions((a, b, rivals)), PlayRegion(a)):
        with pytest.raises(Illegal, match=r"^F3"):
            table.act(0, action)
