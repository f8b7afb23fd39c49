import pytest

from games.faraway import game
from games.faraway.actions import DraftRegion, KeepSanctuary, PlayRegion
from games.faraway.events import (
    DrawToppedUp,
    JourneyEnded,
    RegionDiscarded,
    RegionDrafted,
    RoundStarted,
    SanctuariesDrawn,
    SanctuaryKept,
)
from games.kit import Illegal, Table, Voice
from tests.games.faraway.positions import (
    BASE,
    all_of,
    play_to_the_end,
    position,
    reveal,
    waiting,
)


def test_f6_the_lowest_card_drafts_first_and_keeps_a_sanctuary_at_once():
    table = position(
        {"regions": [60], "hand": [40]},
        {"regions": [6], "hand": [8]},
        river=[1, 2, 3],
        sanctuary_deck=[30, 10, 20, 40],
    )
    reveal(table, 40, 8)
    assert waiting(table) == {1: "draft_region"}
    for action in (KeepSanctuary(10), DraftRegion(4)):
        with pytest.raises(Illegal, match=r"^F6"):
            table.act(1, action)
    table.act(1, DraftRegion(2))
    assert waiting(table) == {1: "keep_sanctuary"}
    for action in (KeepSanctuary(40), DraftRegion(1)):
        with pytest.raises(Illegal, match=r"^F6"):
            table.act(1, action)
    table.act(1, KeepSanctuary(10))
    assert table.state.seats[1].sanctuaries == [10]
    assert table.state.sanctuary_deck == [40, 30, 20]
    assert waiting(table) == {0: "draft_region"}
    assert game.choices(table.state, 0) == [DraftRegion(1), DraftRegion(3)]


def test_f6_a_lone_candidate_is_kept_without_a_prompt():
    table = position({"regions": [3], "hand": [4]}, {"regions": [50], "hand": [9]}, river=[1, 2, 5])
    reveal(table, 4, 9)
    assert table.act(0, DraftRegion(5)) == [RegionDrafted(0, 5), SanctuaryKept(0, 1, returned=[])]
    assert waiting(table) == {1: "draft_region"}


def test_f7_a_short_draw_is_topped_up_before_the_draft():
    table = position(
        {"regions": [6], "hand": [8]},
        {"regions": [12], "hand": [15]},
        river=[1, 2, 3],
        sanctuary_deck=[11, 12, 13, 14],
    )
    reveal(table, 8, 15)
    assert table.last(SanctuariesDrawn) == SanctuariesDrawn(1, count=1, short=2, cards=[14])
    table.act(0, DraftRegion(1))
    assert table.act(0, KeepSanctuary(12))[1:] == [DrawToppedUp(1, 2, short=0, cards=[11, 13])]
    assert waiting(table) == {1: "draft_region"}
    assert table.state.seats[1].candidates == [14, 11, 13]


def test_f7_a_seat_with_nothing_to_draw_goes_without():
    table = position(
        {"regions": [3], "hand": [4]},
        {"regions": [12], "hand": [15]},
        river=[1, 2, 5],
        sanctuary_deck=[11],
    )
    reveal(table, 4, 15)
    table.act(0, DraftRegion(1))
    table.act(1, DraftRegion(2))
    assert [explorer.sanctuaries for explorer in table.state.seats] == [[11], []]
    assert (table.state.round, table.state.seats[1].short) == (3, 0)


def hunt_clues(state, seat, kind):
    explorer = state.seats[seat]
    if kind == "play_region":
        rising = [card for card in explorer.hand if [card] > explorer.regions[-1:]]
        return PlayRegion(min(rising or explorer.hand))
    if kind == "draft_region":
        return DraftRegion(max(state.river, key=lambda card: BASE.regions[card].clues))
    return KeepSanctuary(max(explorer.candidates, key=lambda card: BASE.sanctuaries[card].clues))


def test_f7_six_seats_that_hunt_clues_run_the_deck_out_and_never_stall():
    ran_out = 0
    for seed in range(40):
        table = Table(game, 6, seed=seed)
        while prompts := waiting(table):
            seat = min(prompts)
            table.act(seat, hunt_clues(table.state, seat, prompts[seat]))
            game.check(table.state)
        assert game.ending(table.state) == "completed"
        draws = all_of(table, SanctuariesDrawn)
        assert len(all_of(table, SanctuaryKept)) == len(draws)
        for event in draws + all_of(table, DrawToppedUp):
            assert str(event.count) in game.tell(BASE, event, Voice("fr"))
        ran_out += any(draw.short for draw in draws) and bool(all_of(table, DrawToppedUp))
    assert ran_out >= 30


def test_f8_the_last_card_leaves_and_a_new_river_is_revealed():
    table = position({"hand": [10]}, {"hand": [20]}, river=[1, 2, 3])
    reveal(table, 10, 20)
    table.act(0, DraftRegion(3))
    assert table.act(1, DraftRegion(1))[1:] == [RegionDiscarded(2), RoundStarted(2, [68, 67, 66])]


def test_f8_the_last_round_has_sanctuaries_but_no_draft():
    table = position(
        {"regions": [1, 2, 3, 4, 5, 7, 9], "hand": [10]},
        {"regions": [11, 13, 14, 16, 17, 18, 19], "hand": [20]},
    )
    assert reveal(table, 10, 20)[-1] == SanctuaryKept(0, 1, returned=[])
    assert waiting(table) == {1: "keep_sanctuary"}
    with pytest.raises(Illegal, match=r"^F8"):
        table.act(1, DraftRegion(68))
    assert table.act(1, KeepSanctuary(3)) == [SanctuaryKept(1, 3, returned=[2]), JourneyEnded()]


def test_f8_six_seats_use_67_regions():
    table = play_to_the_end(Table(game, 6))
    assert [len(event.river) for event in all_of(table, RoundStarted)] == [7] * 7 + [0]
    assert len(table.state.region_deck) == 1
