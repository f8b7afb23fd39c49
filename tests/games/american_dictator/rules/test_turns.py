import pytest

from games.american_dictator import actions as a
from games.american_dictator import events as e
from games.american_dictator import game
from games.american_dictator.state import TREASURY
from games.kit import LoadedDice, Table
from games.kit.table import run
from tests.games.american_dictator.positions import Position


@pytest.mark.parametrize("seats", range(2, 7))
def test_d4_each_seat_gets_1555_dollars_from_the_treasury(seats):
    table = Table(game, seats)
    assert table.events[:seats] == [
        e.Paid(TREASURY, s, 1555, "starting_cash") for s in range(seats)
    ]
    assert table.state.ledger.cash == [1555] * seats
    assert table.state.ledger.banks == {TREASURY: -1555 * seats}


def test_d5_the_highest_roll_starts_and_only_tied_seats_roll_again():
    table = Position(3)
    state = game.initial(table.edition, table.options, 3)
    events = run(state, game.setup(state, LoadedDice([5, 5, 1, 2, 6, 4, 2, 2, 3, 2])))
    assert [event.seat for event in events if isinstance(event, e.Rolled)] == [0, 1, 2, 0, 2]
    assert events[-1] == e.TurnStarted(seat=2, round=1)
    assert game.turn_order(state) == [2, 0, 1]
    assert (state.pawns, state.justice) == ([0, 0, 0], None)


def test_d6_a_roll_moves_the_pawn_and_a_double_gives_no_extra_turn():
    table = Position().with_city("omaha", 0).with_pawn(0, before="omaha", by=4)
    table.act(0, a.Roll(), dice=[2, 2])
    assert table.square(0) == "omaha"
    assert table.refusal(0, a.Roll()) == "D6"
    assert table.act(0, a.EndTurn()).asked == (1, "roll")
    assert table.refusal(1, a.EndTurn()) == "D6"


def test_d7_double_one_sends_an_opponent_on_ice_after_the_square():
    table = Position(3).with_detainee(2).act(0, a.Roll(), dice=[1, 1])
    assert table.asked == (0, "buy")
    assert table.act(0, a.Buy()).choices == [a.PickSeat(1)]
    assert table.refusal(0, a.PickSeat(2)) == table.refusal(0, a.PickSeat(0)) == "D7"
    table.act(0, a.PickSeat(1))
    assert (table.square(1), table.state.on_ice[1]) == ("on-ice", True)
    assert table.asked == (0, "end_turn")


def test_d7_with_nobody_to_choose_it_is_skipped():
    table = Position().with_detainee(1).act(0, a.Roll(), dice=[1, 1]).act(0, a.Buy())
    assert table.events[-1] == e.DetentionSkipped(0)
    assert table.asked == (0, "end_turn")


@pytest.mark.parametrize(("square", "cash", "justice"), [(0, 1855, None), (28, 1555, 0)])
def test_d8_double_six_goes_straight_to_a_chosen_corner(square, cash, justice):
    table = Position().with_pawn(0, before="get-elected", by=2).act(0, a.Roll(), dice=[6, 6])
    assert table.refusal(0, a.GoTo(7)) == "D8"
    table.act(0, a.GoTo(square))
    assert (table.state.pawns[0], table.cash[0], table.state.justice) == (square, cash, justice)
    assert not table.all(e.CardDrawn)


def test_d9_landing_on_get_elected_pays_and_draws_nothing():
    table = Position().land("get-elected")
    assert table.all(e.Paid) == [e.Paid(TREASURY, 0, 300, "inauguration")]
    assert not table.all(e.CardDrawn)


def test_d9_passing_it_draws_a_card_before_the_square_and_pays_nothing():
    table = Position().with_cards("portrait").land("toledo")
    assert [type(event) for event in table.events[1:]] == [e.Moved, e.CardDrawn, e.Paid, e.Landed]
    assert (table.cash[0], table.asked) == (1505, (0, "buy"))


def test_d9_a_card_moves_the_pawn_from_the_square_reached_and_passes_nothing():
    table = Position().with_cards("walk-back").land("toledo")
    assert [landed.square for landed in table.all(e.Landed)] == [33]
    table = Position().with_cards("poll").land("decisions-5")
    assert (table.state.pawns[0], table.all(e.Moved)[1].passed_start) == (4, False)
    assert table.all(e.Landed)[1].square == 4
    assert len(Position().draw("photo-op").all(e.CardDrawn)) == 1


def test_d9_a_turn_draws_at_most_three_cards():
    table = Position().with_cards("poll", "motorcade", "walk-back", "coins").land("decisions-2")
    assert [drawn.card for drawn in table.all(e.CardDrawn)] == ["poll", "motorcade", "walk-back"]
    assert (table.events[-1], table.square(0)) == (e.DrawSkipped(0), "decisions-3")
    assert table.act(0, a.EndTurn()).draw("coins").cash[1] == 1605


@pytest.mark.parametrize(("dice", "cash"), [([4, 3], 1655), ([3, 3], 1655), ([2, 3], 1455)])
def test_d15_the_casino_pays_even_money_on_a_higher_or_tied_die(dice, cash):
    table = Position(3).land("casino").act(0, a.Stake(100), dice)
    assert table.cash == [cash, 1555, 1555]
    assert [rolled.seat for rolled in table.all(e.Rolled)[1:]] == [0, 1]


def test_d15_a_stake_runs_from_nothing_to_all_ones_cash():
    table = Position().land("casino")
    assert {table.refusal(0, a.Stake(amount)) for amount in (-5, 7, 1560)} == {"D15"}
    assert table.act(0, a.Stake(1555), dice=[1, 2]).cash[0] == 0
    assert table.asked == (0, "end_turn")
    assert Position().land("casino").act(0, a.Stake(0), dice=[1, 2]).payments == []


def test_d16_landing_on_ice_ends_the_turn_with_no_double_one_choice():
    table = Position().with_pawn(0, before="on-ice", by=2).act(0, a.Roll(), dice=[1, 1])
    assert (table.state.on_ice, table.asked) == ([True, False], (1, "roll"))


def test_d17_a_seven_frees_and_moves_seven():
    table = Position().with_detainee(0).with_cards("coins").act(0, a.Roll(), dice=[3, 4])
    assert (table.state.on_ice[0], table.state.pawns[0]) == (False, 21)
    assert table.asked == (0, "end_turn")


def test_d17_a_miss_ends_the_turn_with_no_effect_from_doubles_and_no_limit():
    table = Position().with_detainee(0).with_detainee(1)
    for faces in [[1, 1], [6, 6], [2, 3]] * 2:
        table.act(0, a.Roll(), faces).act(1, a.Roll(), faces)
        assert (table.asked, table.state.pawns) == ((0, "on_ice"), [14, 14])


def test_d17_bail_needs_the_cash_which_a_sale_can_raise():
    table = Position().with_detainee(0).with_cash(0, 0).with_city("toledo", 0)
    assert table.refusal(0, a.PayBail()) == table.refusal(0, a.PlayPardon()) == "D17"
    table.act(0, a.SellCity("toledo")).act(0, a.PayBail())
    assert (table.cash[0], table.asked) == (0, (0, "roll"))


def test_d17_a_pardon_is_discarded_and_the_seat_rolls_as_usual():
    table = Position().with_detainee(0).with_pardon(0).act(0, a.PlayPardon())
    assert (table.state.pardons[0], table.state.discards) == ([], ["pardoned"])
    assert table.asked == (0, "roll")
