import pytest

from games.american_dictator import actions as a
from games.american_dictator import events as e
from games.american_dictator import game
from tests.games.american_dictator.positions import Position


def test_d18_the_supreme_court_gives_the_justice_from_whoever_holds_it():
    table = Position().with_justice(1, quiet=True).land("supreme-court")
    assert table.events[-1] == e.JusticeTaken(0, loser=1)
    assert (table.state.justice, table.state.justice_quiet) == (0, False)


@pytest.mark.parametrize("holder", [0, 1])
def test_d19_an_overruled_roll_is_rolled_again_and_the_justice_goes_back(holder):
    table = Position().with_justice(holder).act(0, a.Roll(), dice=[1, 2])
    assert (table.asked, table.state.pawns[0]) == ((holder, "overrule"), 0)
    table.act(holder, a.Overrule(), dice=[2, 3])
    assert (table.square(0), table.state.justice) == ("omaha", None)
    assert table.refusal(0, a.Overrule()) == "D19"


def test_d19_attack_and_defence_are_separate_rolls():
    table = Position().with_justice(1).with_city("omaha", 1, 3).land("omaha")
    table.act(0, a.Conquer(), dice=[6]).act(1, a.Pass(), dice=[2]).act(1, a.Overrule(), dice=[19])
    assert table.last(e.CityDefended) == e.CityDefended(1, "omaha", 0, attack=6, defence=19)
    table = Position().with_justice(1).with_city("omaha", 1).land("omaha")
    table.act(0, a.Conquer(), dice=[6]).act(1, a.Overrule(), dice=[1, 2])
    assert table.last(e.CityDefended) == e.CityDefended(1, "omaha", 0, attack=1, defence=2)


def test_d19_so_are_the_two_casino_dice():
    table = Position().with_justice(0).land("casino").act(0, a.Stake(50), dice=[3])
    table.act(0, a.Pass(), dice=[6]).act(0, a.Overrule(), dice=[3])
    assert table.last(e.WagerSettled) == e.WagerSettled(0, 50, gamble=3, house=3, won=True)


def test_d19_a_try_for_seven_can_be_overruled():
    table = Position().with_justice(1).with_detainee(0).act(0, a.Roll(), dice=[3, 4])
    table.act(1, a.Overrule(), dice=[3, 3])
    assert (table.state.on_ice[0], table.asked) == (True, (1, "roll"))


@pytest.mark.parametrize("card", ["memoir", "pardoned", "vacancy", "shredder"])
def test_d19_an_overruled_card_is_discarded_with_no_effect(card):
    table = Position().with_justice(1).draw(card).act(1, a.Overrule())
    assert table.events[-1] == e.Overruled(1, against=0, card=card)
    assert (table.state.discards, table.asked) == ([card], (0, "end_turn"))


def test_d19_overruling_a_passing_card_leaves_the_square_to_resolve():
    table = Position().with_justice(1).with_cards("poll").land("toledo").act(1, a.Overrule())
    assert (table.square(0), table.asked) == ("toledo", (0, "buy"))


def test_d19_targets_are_picked_before_the_holder_is_asked():
    table = Position(3).with_justice(1).draw("applause")
    assert table.asked == (0, "pick_seat")
    assert table.act(0, a.PickSeat(2)).asked == (1, "overrule")
    assert table.act(1, a.Pass()).state.on_ice[2]


def test_d19_a_seat_whose_pardon_is_overruled_chooses_again():
    table = Position().with_justice(1).with_detainee(0).with_pardon(0).act(0, a.PlayPardon())
    assert table.act(1, a.Overrule()).choices == [a.Roll(), a.PayBail()]
    assert table.state.discards == ["pardoned"]


def test_d19_passing_until_ones_turn_lasts_until_then():
    table = Position(3).with_justice(2).with_pawn(0, before="casino", by=3)
    table.act(0, a.Roll(), dice=[1, 2]).act(2, a.PassUntilTurn()).act(0, a.Stake(5), dice=[1, 1])
    table.act(0, a.EndTurn()).draw("memoir").act(1, a.EndTurn())
    assert len(table.all(e.Upheld)) == 1
    assert table.act(2, a.Roll(), dice=[1, 2]).asked == (2, "overrule")


def test_d19_a_quiet_holder_is_still_asked_as_the_defender():
    table = Position(3).with_justice(1, quiet=True).with_city("omaha", 1).land("omaha")
    assert table.act(0, a.Conquer(), dice=[6]).asked == (1, "overrule")
    assert table.act(1, a.Pass(), dice=[1]).asked == (1, "overrule")
    assert table.act(1, a.Pass()).state.justice_quiet
    table = Position(3).with_justice(2, quiet=True).with_city("omaha", 1).land("omaha")
    assert table.act(0, a.Conquer(), dice=[6, 1]).asked == (0, "end_turn")


@pytest.mark.parametrize(
    ("holder", "card", "pick", "asked"),
    [
        (1, "tariff", None, True),
        (1, "vacancy", None, True),
        (1, "applause", a.PickSeat(1), True),
        (1, "recount", a.PickCity("omaha"), True),
        (0, "parade", None, True),
        (1, "applause", a.PickSeat(2), False),
        (1, "votes", None, False),
        (1, "parade", None, False),
    ],
)
def test_d19_a_quiet_holder_is_still_asked_when_the_card_hits_them(holder, card, pick, asked):
    table = Position(3).with_justice(holder, quiet=True).with_city("omaha", 1).draw(card)
    if pick:
        table.act(0, pick)
    assert table.asked == ((holder, "overrule") if asked else (0, "end_turn"))


@pytest.mark.parametrize(
    ("turn_seconds", "options", "seconds"),
    [(120, {}, 30), (8, {}, 5), (None, {}, None), (120, {"overrule_seconds": 2}, 2)],
)
def test_d19_the_holder_has_a_clock_of_their_own_that_never_counts(turn_seconds, options, seconds):
    table = Position(2, options, turn_seconds=turn_seconds).with_justice(1)
    assert not game.prompts(table.state)[0].optional
    prompt = game.prompts(table.act(0, a.Roll(), dice=[1, 2]).state)[1]
    assert (prompt.seconds, prompt.optional) == (seconds, True)
    assert table.default == a.PassUntilTurn()


def test_d19_an_overruled_double_has_no_effect_and_the_new_roll_has_its_own():
    table = Position().with_justice(1).act(0, a.Roll(), dice=[6, 6])
    table.act(1, a.Overrule(), dice=[1, 1]).act(0, a.Buy())
    assert (table.state.pawns[0], table.asked) == (2, (0, "detain"))


def test_d19_a_free_conquest_for_passing_is_reviewed_thrice_and_changes_the_landing():
    table = Position().with_justice(1).with_city("toledo", 1).with_cards("recount").land("toledo")
    table.act(0, a.PickCity("toledo")).act(1, a.Pass(), dice=[4]).act(1, a.Pass(), dice=[6])
    table.act(1, a.Overrule(), dice=[3])
    assert (table.state.owners["toledo"], table.asked) == (0, (0, "end_turn"))
    assert table.refusal(0, a.Build("toledo")) == "D14"


def test_d22_a_holder_ruined_by_a_passing_card_leaves_the_movers_square_and_double_one():
    table = Position(3).with_justice(1).with_cash(1, 0).with_cards("tariff")
    table.with_pawn(0, before="toledo", by=2).act(0, a.Roll(), dice=[1, 1])
    table.act(1, a.Pass()).act(1, a.Pass())
    assert (table.state.bankrupt, table.state.justice, table.asked) == ([1], None, (0, "buy"))
    assert table.act(0, a.Buy()).choices == [a.PickSeat(2)]
