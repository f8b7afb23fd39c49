import pytest

from games.globalliance import board, events, game
from games.globalliance.actions import Buy, PickHome, PickPioneer
from games.kit import EVERYTHING, SPECTATOR, BadDocument, Illegal, Table, hidden
from games.kit.visibility import mask
from tests.games.globalliance.positions import BANK, NORTH, payments


def picking_homes(seats):
    table = Table(game, seats)
    for seat in range(seats):
        table.act(seat, PickPioneer(70 - seat))
    return table


def buying_first_shares():
    """Seat 1, in Europe, plays before seat 0, in Canada."""
    table = picking_homes(2)
    table.act(0, PickHome(0))
    table.act(1, PickHome(7), dice=[0, 0, 1, 4, 4, 3])
    return table


def test_g7_each_seat_and_alliance_bank_is_lent_a_million():
    table = Table(game, 3)
    assert payments(table.events) == [(BANK, b, 1_000_000) for b in (0, 1, 2, *board.ALLIANCES)]


def test_g8_any_free_character_is_picked_in_seat_order():
    table = Table(game, 2)
    assert list(game.prompts(table.state)) == [0]
    table.act(0, PickPioneer(41))
    with pytest.raises(Illegal, match="G8"):
        table.act(1, PickPioneer(41))
    table.act(1, PickPioneer(3))
    assert [seat.pioneer for seat in table.state.seats] == [41, 3]


def test_g9_the_highest_roll_keeps_a_home_and_the_others_pick_again():
    table = picking_homes(3)
    before = game.prompts(table.state)
    table.act(2, PickHome(4))
    table.act(1, PickHome(5))
    assert game.prompts(table.state) == {0: before[0]}
    tie, decider = [1, 2, 0, 3, 0, 0], [1, 0, 0, 4, 0, 0]
    table.act(0, PickHome(4), dice=tie + decider)
    assert [seat.home for seat in table.state.seats] == [None, 5, 4]
    assert game.prompts(table.state).keys() == {0}
    assert game.prompts(table.state)[0] != before[0]
    assert game.choices(table.state, 0) == [PickHome(t) for t in (0, 1, 2, 3, 6, 7)]
    table.act(0, PickHome(0), dice=[1, 0, 0, 4, 0, 0, 2, 0, 0])
    assert game.turn_order(table.state) == [1, 2, 0]
    assert sorted(table.state.pile) != table.state.pile


def test_the_last_free_home_is_given_unasked():
    table = picking_homes(8)
    for seat in range(8):
        table.act(seat, PickHome(min(seat, 6)))
    assert sorted(seat.home for seat in table.state.seats) == list(range(8))


def test_g10_every_seat_buys_draws_and_places_before_anyone_rolls():
    table = buying_first_shares()
    table.state.pile.sort()  # Two Canadians are on top.
    with pytest.raises(Illegal, match="G10"):
        table.act(1, Buy(0, 1))
    assert payments(table.act(1, Buy(191, 2))) == [(1, BANK, 800_000)]
    assert game.prompts(table.state)[0].kind == "first_share"
    assert payments(table.act(0, Buy(48, 1))) == [(0, BANK, 200_000), (NORTH, 0, 20_000)]
    assert [(c.seat, c.square, c.role) for c in game.view(table.state, 0).characters] == [
        (1, 191, "protected_associate"),
        (0, 48, "associate"),
        (1, 191, "pioneer"),
        (0, 48, "pioneer"),
    ]
    assert game.prompts(table.state)[1].kind == "roll"


def test_g51_only_the_piles_and_the_picks_are_secret():
    table = picking_homes(3)
    (picked,) = table.act(1, PickHome(6))
    for viewer in (SPECTATOR, 0):
        view = game.view(table.state, viewer)
        assert view.seats[1].picked
        assert hidden(view.seats[1].pick) and hidden(mask(picked, viewer).territory)
    assert game.view(table.state, 1).seats[1].pick == mask(picked, 1).territory == 6

    table = buying_first_shares()
    view = game.view(table.state, 0)
    assert hidden(view.pile) and hidden(view.deck)
    assert hidden(mask(table.last(events.CharactersShuffled), 0).pile)
    assert hidden(mask(table.last(events.CardsShuffled), 0).deck)
    assert game.view(table.state, EVERYTHING).pile == table.state.pile


def test_timeouts_take_the_first_pioneer_a_random_home_and_the_cheapest_single():
    table = Table(game, 2)
    assert table.time_out(0)[0] == events.PioneerPicked(0, 0)
    assert table.time_out(1)[0] == events.PioneerPicked(1, 1)
    assert {game.default(table.state, 0, table.dice) for _ in range(99)} == set(
        map(PickHome, range(8))
    )
    assert buying_first_shares().time_out(1)[0] == events.SharesBought(1, 42, 1)


@pytest.mark.parametrize(
    "options",
    [
        {"banker_seat": 2},
        {"banker_seat": -1},
        {"max_rounds": 0},
        {"max_rounds": 1001},
        {"retirement_age": 21},
        {"endings": ["max_rounds"]},
    ],
)
def test_a_bad_option_is_named(options):
    with pytest.raises(BadDocument, match=next(iter(options))):
        Table(game, 2, options)


def test_a_banker_who_has_no_seat_is_refused_in_both_languages():
    with pytest.raises(BadDocument, match="from 0 to 1") as refusal:
        Table(game, 2, {"banker_seat": 2})
    assert refusal.value.french == "banker_seat : il faut un siège de cette partie, de 0 à 1"
