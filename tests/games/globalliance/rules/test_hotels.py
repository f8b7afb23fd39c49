import pytest

from games.globalliance import board, events
from games.globalliance.actions import (
    Buy,
    BuyOut,
    CheckIn,
    Decline,
    Draw,
    Fly,
    Hop,
    Move,
    Place,
    Relocate,
    Roll,
    Sell,
)
from tests.games.globalliance.positions import (
    BANK,
    CANADA,
    LATIN,
    NORTH,
    UNITED_STATES,
    Position,
    earned,
    payments,
)

ENTRIES, EXITS = (0, 48, 96, 144), (5, 53, 101, 149)


def stays(table, square):
    return payments(table.turn_of(0).visit(square), "stay")


def test_g18_a_hotel_holds_two_shares_and_a_second_single_makes_a_double():
    table = Position().with_shares(0, 0).with_shares(1, 5).with_shares(1, 48, shares=2)
    assert table.refuses(Buy(5, 2)) == table.refuses(Buy(48, 1)) == "G18"
    table.act(0, Buy(0, 1))
    assert table.seen(table.state.resting[0]).role == "protected_associate"
    assert (table.view.seats[0].singles_left, table.view.seats[0].doubles_left) == (12, 11)


def test_running_out_of_markers_blocks_only_that_purchase():
    table = Position().with_shares(0, 0).with_shares(0, *board.HOTELS[2:13], staffed=False)
    assert table.refuses(Buy(5, 1)) == "G18"
    assert table.allows(Buy(5, 2)) and table.allows(Buy(0, 1))


def test_g19_buy_instead_of_paying_the_stay_and_sell_at_the_price():
    table = Position().with_shares(0, 60, shares=2)
    table.land(6)
    assert table.refuses(Buy(11, 1)) == "G19"
    assert payments(table.act(0, Sell(60))) == [(BANK, 0, 400_000)]
    assert payments(table.act(0, Buy(6, 1))) == [(0, BANK, 100_000)]
    assert table.refuses(Buy(6, 1)) == "G19"
    assert payments(table.pass_until()) == []
    assert table.turn_of(0).allows(Sell(6))


def test_a_share_bought_this_turn_is_not_for_sale():
    table = Position().with_shares(0, 0)
    table.act(0, Buy(0, 1))
    assert table.refuses(Sell(0)) == "G19"


def test_exactly_all_its_cash_buys_a_share_and_a_dollar_less_is_not_asked():
    table = Position().with_cash(0, 100_000)
    table.land(6)
    assert table.refuses(Buy(6, 2)) == "G19"
    table.act(0, Buy(6, 1))
    assert table.cash(0) == 0
    assert payments(Position().with_cash(0, 99_999).land(6)) == [(0, NORTH, 4_000)]


def test_g20_a_share_or_a_character_alone_earns_nothing_and_gives_no_rights():
    table = Position().with_shares(0, 5, staffed=False)
    waiting = table.rest(0, 6)
    assert table.seen(waiting).role == "waiting"
    assert not table.view.hotels[0].staffed
    assert table.refuses(Buy(0, 1)) == table.refuses(Buy(11, 1)) == "G24"
    assert earned(table.go(7)) == 0


def test_g21_passing_or_stopping_pays_in_both_directions_but_leaving_does_not():
    table = Position().with_shares(0, 0, 5).with_shares(0, 6, shares=2)
    assert earned(table.go(6)) == 20_000 + 40_000
    table.turn_of(0).act(0, Roll(), [1, 1, 1])
    assert earned(table.act(0, Move(-3))) == 20_000


@pytest.mark.parametrize("chain", [ENTRIES, EXITS])
@pytest.mark.parametrize(("shares", "total"), [(1, 140_000), (2, 280_000)])
def test_g22_four_entry_or_exit_hotels_pay_together(chain, shares, total):
    table = Position().with_shares(0, *chain, shares=shares)
    assert earned(table.land(chain[1])) == total


def test_a_chain_pays_by_air_and_by_via():
    table = Position().with_shares(0, *ENTRIES).with_pioneer(0, 2)
    table.act(0, CheckIn())
    assert earned(table.act(0, Fly(96))) == 140_000
    table = Position().with_shares(0, 24, 72, 120, 168)
    table.land(11)
    table.pass_until("via")
    assert earned(table.act(0, Hop())) == 140_000


def test_a_rivals_share_or_a_missing_associate_breaks_a_chain():
    table = Position().with_shares(0, *ENTRIES).with_shares(1, 144, staffed=False)
    assert earned(table.land(48)) == 30_000
    table = Position().with_shares(0, *ENTRIES[:3]).with_shares(0, 144, staffed=False)
    assert earned(table.land(48)) == 30_000


def test_g23_the_stay_goes_to_the_holders_of_a_staffed_hotel_or_to_the_bank():
    assert stays(Position(), 19) == [(0, LATIN, 4_000)]
    assert stays(Position().with_shares(1, 18, shares=2, staffed=False), 19) == [(0, LATIN, 4_000)]
    assert stays(Position().with_shares(1, 18, shares=2), 19) == [(0, 1, 8_000)]
    shared = Position(3).with_shares(1, 18).with_shares(2, 18, staffed=False)
    assert stays(shared, 19) == [(0, 1, 4_000), (0, 2, 4_000)]


@pytest.mark.parametrize("hotel", [18, 23])
def test_any_share_in_the_row_spares_the_entry_stay(hotel):
    table = Position().with_shares(0, hotel, staffed=False)
    assert stays(table, 18) == stays(table, 19) == []


def test_the_exit_hotel_and_the_casino_charge_their_own_stay_instead():
    table = Position(3).with_shares(1, 18).with_shares(2, 23)
    assert stays(table, 23) == [(0, 2, 4_000)]
    assert stays(table, 22) == [(0, LATIN, 4_000)]
    table.with_shares(0, 18, staffed=False)
    assert stays(table, 23) == [(0, 2, 4_000)]
    table.with_shares(0, 23, staffed=False)
    assert stays(table, 23) == []
    assert stays(table, 22) == [(0, LATIN, 4_000)]


def test_g24_one_purchase_from_afar_and_one_free_move_each_before_rolling():
    table = Position().with_shares(0, 0, 6)
    waiting, abroad = table.rest(0, 2), table.rest(0, 14)
    assert table.refuses(Buy(12, 1)) == "G24"
    assert [type(e) for e in table.act(0, Buy(150, 1))] == [events.SharesBought, events.Paid]
    assert table.refuses(Buy(5, 1)) == "G24"
    assert table.refuses(Relocate(waiting, 12)) == table.refuses(Relocate(abroad, 5)) == "G24"
    assert table.act(0, Relocate(waiting, 150)) == [events.CharacterRelocated(0, waiting, 150)]
    assert table.refuses(Relocate(waiting, 2)) == "G24"
    table.go(4)
    assert table.refuses(Relocate(table.state.resting[0], 2)) == "G24"


def test_g25_five_salaried_associates_make_a_territory_yours():
    table = Position().with_shares(0, 6, 11, 54, 59).with_shares(0, 102, staffed=False)
    assert table.view.seats[0].territories == [CANADA]
    table.rest(0, 102)
    assert table.view.seats[0].territories == [CANADA, UNITED_STATES]
    assert table.view.seats[0].singles_left == 24 - 5


def test_g26_a_foreigner_buys_the_second_share_and_both_earn():
    table = Position().with_shares(1, 47)
    table.land(47)
    table.pass_until("purchase")
    table.act(0, Buy(47, 1))
    assert earned(table.turn_of(0).land(47)) == earned(table.turn_of(1).land(47)) == 20_000


def test_g27_the_largest_investor_buys_out_for_the_price_plus_a_salary():
    table = Position().with_shares(1, 42, shares=2).with_shares(0, 90)
    assert table.refuses(BuyOut(42, 1)) == "G27"  # $200,000 each.
    table.with_shares(0, 47, staffed=False)
    assert payments(table.act(0, BuyOut(42, 1))) == [(0, 1, 240_000)]
    associate = table.seen(table.state.resting[42])
    assert (associate.seat, associate.role) == (0, "protected_associate")
    assert table.refuses(Buy(95, 1)) == "G24"


def test_a_buy_out_leaves_a_third_seats_share_and_associate():
    table = Position(3).with_shares(0, 150).with_shares(2, 6).with_shares(1, 6, staffed=False)
    table.act(0, BuyOut(6, 1))
    assert table.state.holders[6] == [2, 0]
    assert table.seen(table.state.resting[6]).seat == 2


def test_g28_an_outsider_collects_the_salary_until_a_shareholder_displaces_it():
    table = Position().with_shares(1, 6, shares=2, staffed=False)
    occupier = table.rest(0, 6)
    assert table.seen(occupier).role == "occupier"
    assert table.refuses(Buy(11, 1)) == "G24"
    assert earned(table.go(7)) == 40_000
    assert stays(table, 7) == [(0, NORTH, 4_000)]

    assert earned(table.turn_of(1).land(6)) == 0
    assert table.kind == "theft"
    table.act(1, Decline())
    table.act(1, Draw())
    table.act(1, Place(6))
    assert (table.seen(occupier).square, table.seen(occupier).role) == (9, "waiting")
    assert table.view.hotels[0].staffed


def test_a_free_move_displaces_an_outsider_too():
    table = Position().with_shares(0, 0).with_shares(0, 5, staffed=False)
    occupier, waiting = table.rest(1, 5), table.rest(0, 2)
    assert table.act(0, Relocate(waiting, 5))[-1] == events.CharacterDisplaced(1, occupier, 2)
