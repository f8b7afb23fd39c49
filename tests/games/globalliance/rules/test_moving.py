from games.globalliance import events, game
from games.globalliance.actions import (
    Buy,
    CheckIn,
    Decline,
    EnterTunnel,
    Fly,
    Hop,
    LeaveTunnel,
    Move,
    Roll,
)
from games.globalliance.board import TUNNEL
from tests.games.globalliance.positions import (
    BANK,
    HOUSE,
    NORTH,
    SOUTH,
    Position,
    earned,
    payments,
    throw,
)

WINNIPEG, VANCOUVER, ORLANDO, CASTRIES, CARACAS, CARACAS_CASINO = 51, 2, 9, 14, 21, 22


def moves(table):
    return {c.steps for c in game.choices(table.state, 0) if isinstance(c, Move)}


def into_the_tunnel(table, pawn=None):
    table.state.characters[pawn or 0].square = 5
    table.act(0, Roll(pawn), throw(1))
    table.act(0, EnterTunnel(5, 1))
    return table


def test_g11_forwards_either_way_on_a_triple_and_a_choice_on_zero():
    table = Position()
    assert events.PawnWalked(0, 0, 4, 4) in table.act(0, Roll(), [1, 3, 0])

    table = Position()
    table.act(0, Roll(), [2, 2, 2])
    assert moves(table) == {6, -6}
    assert table.refuses(Move(5)) == "G11"
    table.act(0, Move(-6))
    assert table.seen(0).square == 42

    table = Position().with_pioneer(0, 4)
    table.act(0, Roll(), [0, 0, 0])
    assert moves(table) == set(range(-4, 5))
    assert payments(table.act(0, Move(0)), "expense") == [(0, NORTH, 3_000)]


def test_g12_the_pioneer_moves_unless_another_pawn_is_named():
    table = Position()
    agent, rival = table.agent(0, 1), table.agent(1, 7)
    assert table.refuses(Roll(rival)) == "G12"
    table.go(3, agent)
    assert (table.seen(0).square, table.seen(agent).square, table.view.turn.seat) == (0, 4, 1)
    table.turn_of(0).go(1)
    assert (table.seen(0).square, table.seen(agent).square) == (1, 4)


def test_g13_the_tunnel_is_one_square_and_leads_to_another_territory():
    table = Position().with_pioneer(0, 3).with_shares(0, 5, 186)
    table.act(0, Roll(), throw(11))
    assert game.choices(table.state, 0) == [Move(11), EnterTunnel(5, 11), EnterTunnel(11, 11)]
    assert earned(table.act(0, EnterTunnel(5, 11))) == 20_000
    for wrong in (LeaveTunnel(48, 8), LeaveTunnel(191, 8), LeaveTunnel(186, 7)):
        assert table.refuses(wrong) == "G13"
    # The move passes another exit hotel, and may not enter again.
    assert earned(table.act(0, LeaveTunnel(186, 8))) == 50_000
    assert table.seen(0).square == 145


def test_the_tunnel_is_never_entered_backwards():
    table = Position().with_pioneer(0, 6)
    table.act(0, Roll(), [1, 1, 1])
    assert game.choices(table.state, 0) == [Move(3), Move(-3)]


def test_a_pawn_leaves_the_tunnel_forwards_and_1_to_4_on_a_zero():
    table = into_the_tunnel(Position())
    assert (table.seen(0).square, table.seen(0).tunnel_from, table.view.turn.seat) == (TUNNEL, 0, 1)
    table.turn_of(0, 2).act(0, Roll(), [0, 0, 0])
    assert [n for n in range(-4, 6) if table.allows(LeaveTunnel(60, n))] == [1, 2, 3, 4]
    table.time_out(0)
    assert table.seen(0).square == 6


def test_a_move_that_starts_in_the_tunnel_may_enter_it_once():
    table = into_the_tunnel(Position()).turn_of(0, 2)
    table.act(0, Roll(), throw(7))
    table.act(0, LeaveTunnel(12, 7))
    assert game.choices(table.state, 0) == [Move(6), EnterTunnel(17, 6)]


def test_overdue_pawns_move_longest_first_after_any_on_an_airport():
    table = Position()
    first, second = table.agent(0, 1), table.agent(0, 1)
    into_the_tunnel(table, second).turn_of(0, 2)
    assert table.view.seats[0].must_move is None
    into_the_tunnel(table, first).turn_of(0, 3)
    assert table.refuses(Roll()) == "G13"
    table.turn_of(0, 4)
    assert table.view.seats[0].must_move == second
    assert game.default(table.state, 0, table.dice) == Roll(second)
    table.with_pioneer(0, VANCOUVER)
    assert table.refuses(Roll(second)) == "G14"


def test_g14_a_pawn_on_an_airport_must_roll_or_fly():
    table = Position().with_pioneer(0, VANCOUVER).with_shares(0, 5, 6, 12)
    assert table.refuses(Roll(table.agent(0, 1))) == "G14"
    table.act(0, CheckIn())
    assert sum(table.allows(Fly(square)) for square in range(193)) == 160
    assert table.refuses(Fly(ORLANDO)) == table.refuses(Fly(TUNNEL)) == "G14"
    assert earned(table.act(0, Fly(12))) == 20_000

    table = Position().with_pioneer(0, VANCOUVER)
    table.act(0, CheckIn())
    table.act(0, Roll(), [0, 0, 0])
    assert table.refuses(Move(0)) == "G14"
    assert Position().refuses(CheckIn()) == "G14"


def test_g15_winnipeg_to_the_casino_in_caracas_costs_5000():
    route = [WINNIPEG, VANCOUVER, ORLANDO, CASTRIES, CARACAS]
    cities = ["Winnipeg", "Vancouver", "Orlando", "Castries", "Caracas"]
    assert [HOUSE.squares[airport].name.en for airport in route] == cities
    assert [HOUSE.fares[route[n]][route[n + 1]] for n in range(4)] == [1_000, 2_000, 1_000, 1_000]
    table = Position().with_pioneer(0, WINNIPEG)
    table.act(0, CheckIn())
    assert payments(table.act(0, Fly(CARACAS_CASINO)), "fare") == [(0, NORTH, 5_000)]
    assert table.kind == "casino"


def test_a_fare_takes_the_cheaper_way_round_and_must_be_in_hand():
    table = Position().with_pioneer(0, VANCOUVER).with_cash(0, 3_000)
    table.act(0, CheckIn())
    assert table.refuses(Fly(18)) == "G15"
    assert payments(table.act(0, Fly(42)), "fare") == [(0, NORTH, 3_000)]


def test_g16_a_via_hop_is_free_resolves_both_hotels_and_comes_once():
    pairs = {
        frozenset((hotel.territory, HOUSE.hotels[hotel.via].territory))
        for hotel in HOUSE.hotels.values()
        if hotel.via is not None
    }
    assert sorted(map(sorted, pairs)) == [
        ["africa", "united_states"],
        ["central_america", "south_america"],
        ["europe", "oceania"],
    ]
    table = Position()
    table.land(11)
    table.act(0, Buy(11, 1))
    table.pass_until("via")
    assert payments(table.act(0, Hop())) == []
    assert payments(table.act(0, Decline())) == [(0, SOUTH, 4_000)]
    table.act(0, Decline())
    assert (table.seen(0).square, table.view.turn.seat) == (24, 1)


def test_g17_forty_eight_net_squares_earn_80000():
    table = Position()
    table.act(0, Roll(), [1, 1, 1])
    table.act(0, Move(-3))
    bonuses = [payments(table.turn_of(0).go(n), "world_tour") for n in (10, 10, 10, 10, 10, 2)]
    assert bonuses == [[], [], [], [], [], [(BANK, 0, 80_000)]]
    assert table.seen(0).lap == 1


def test_a_flight_the_tunnel_and_a_hop_start_the_world_tour_again():
    flown, tunnelled, hopped = Position().with_pioneer(0, VANCOUVER), Position(), Position()
    for table in (flown, tunnelled, hopped):
        table.state.characters[0].lap = 40
    flown.act(0, CheckIn())
    flown.act(0, Fly(4))
    into_the_tunnel(tunnelled)
    hopped.land(11)
    hopped.pass_until("via")
    hopped.act(0, Hop())
    assert [table.seen(0).lap for table in (flown, tunnelled, hopped)] == [0, 0, 0]


def test_a_timeout_goes_forwards_along_the_ring_and_one_on_a_zero():
    for dice, square in (([0, 0, 0], 5), ([2, 2, 2], 10)):
        table = Position().with_pioneer(0, 4)
        table.time_out(0, dice)
        table.time_out(0)
        assert table.seen(0).square == square
