import random

import msgspec
import pytest

from games.faraway import game
from games.faraway.actions import DraftRegion, PlayRegion
from games.faraway.events import DecksShuffled, RegionsDealt, SanctuariesDrawn
from games.kit import EVERYTHING, SPECTATOR, Illegal, Table, Voice
from games.kit.visibility import data_of, mask
from tests.games.faraway.positions import BASE, position, reveal, take_first_choice


def seen(table, viewer):
    return msgspec.to_builtins(game.view(table.state, viewer))


@pytest.mark.parametrize("viewer", [SPECTATOR, 1])
def test_f13_others_see_counts_and_no_hand_candidate_or_deck(viewer):
    table = position({"regions": [6], "hand": [8, 30, 31]}, {"regions": [60], "hand": [40]})
    reveal(table, 8, 40)
    view = seen(table, viewer)
    assert view["seats"][0] == {
        "regions": [6, 8],
        "sanctuaries": [],
        "drafted": [6],
        "hand_size": 2,
        "has_played": False,
        "candidate_count": 3,
    }
    assert not {"region_deck", "sanctuary_deck"} & view.keys()
    assert data_of(mask(table.last(DecksShuffled), viewer)) == {}
    assert data_of(mask(table.events[1], viewer)) == {"seat": 0, "count": 3}
    assert "cards" not in data_of(mask(table.last(SanctuariesDrawn), viewer))


def test_f13_a_seat_sees_its_own_cards_and_only_the_whole_truth_has_the_decks():
    table = Table(game, 2)
    first, *rest = sorted(table.last(RegionsDealt).cards)
    table.act(1, PlayRegion(first))
    own = seen(table, 1)["seats"][1]
    assert (own["hand"], own["face_down"], own["candidates"]) == (rest, first, [])
    assert seen(table, EVERYTHING)["region_deck"] == table.state.region_deck


def test_f13_nothing_links_a_face_down_card_to_the_one_drafted():
    sent = []
    for card in (1, 30):
        table = position({"hand": [10, 30, 31]}, {"hand": [20, 40, 41]}, river=[1, 2, 3])
        reveal(table, 10, 20)
        table.act(0, DraftRegion(1))
        take_first_choice(table)
        events = [mask(event, 1) for event in table.act(0, PlayRegion(card))]
        sent.append((seen(table, 1), events, [game.tell(BASE, each, Voice()) for each in events]))
    assert sent[0] == sent[1]
    assert sent[0][2] == ["Seat 1 plays a region face down."]


def test_f13_a_refusal_does_not_say_where_a_card_is():
    table = Table(game, 2)
    texts = set()
    for card in (table.state.seats[1].hand[0], table.state.region_deck[0], 9999):
        with pytest.raises(Illegal) as refusal:
            table.act(0, PlayRegion(card))
        texts.add(refusal.value.text.en.replace(str(card), "N"))
    assert texts == {"Region N is not in your hand."}


def test_a_disguise_moves_every_secret_and_keeps_the_cards_whole():
    table = Table(game, 3)
    table.time_out(1)
    real, disguised = table.state, table.copy_state()
    game.disguise(disguised, 0, random.Random(1))
    game.check(disguised)
    assert disguised.seats[0] == real.seats[0]
    assert disguised.seats[1].face_down != real.seats[1].face_down
    assert disguised.seats[2].hand != real.seats[2].hand
    assert disguised.sanctuary_deck != real.sanctuary_deck
