from games.globalliance import events, game
from games.globalliance.actions import (
    Buy,
    Decline,
    Draw,
    MakeFreeAgent,
    Place,
    PlaceImmunity,
    Repatriate,
    Roll,
    Steal,
)
from games.globalliance.board import TUNNEL
from tests.games.globalliance.positions import (
    AFRICA,
    ASIA,
    BANK,
    CANADA,
    HOUSE,
    NORTH,
    SOUTH,
    Position,
    card,
    payments,
)


def drawing(table, square, origin=AFRICA):
    number = table.next_character(origin)
    table.land(square)
    table.pass_until("character")
    table.act(0, Draw())
    return number


def test_g5_one_character_rests_on_each_hotel_airport_and_free_agent_square():
    table = Position()
    waiting = table.rest(0, 5)
    assert table.refuses(Roll(waiting)) == "G12"
    drawing(table, 2)
    assert [square for square in range(6) if table.allows(Place(square))] == [0, 2, 3]
    assert sum(table.allows(Place(square)) for square in range(193)) == 64 + 32 + 8 - 1


def test_g29_one_use_a_stop_of_a_drawn_or_a_resting_character():
    table = Position().with_shares(0, 5, staffed=False)
    number = drawing(table, 2)
    assert table.refuses(Decline()) == "G29"
    table.act(0, Place(2))
    assert table.refuses(Draw()) == table.refuses(Place(5)) == "G29"
    table.turn_of(0).land(2)
    table.act(0, Place(5))
    assert (table.seen(number).role, table.kind) == ("associate", "end_turn")


def test_drawing_needs_a_vacant_square_that_the_seat_can_afford():
    table = Position().with_shares(0, 0, shares=2, staffed=False).with_cash(0, 999)
    for square in (0, 2, 3, 5):
        table.rest(1, square)
    table.land(2)
    table.act(0, Decline())
    assert table.kind == "end_turn"
    table.with_cash(0, 1_000).turn_of(0).land(2)
    table.act(0, Decline())
    table.act(0, Draw())
    assert table.refuses(Place(6)) == "G30"
    assert table.time_out(0)[0].square == 48


def test_a_timeout_puts_a_drawn_character_on_the_nearest_lowest_square():
    table = Position().with_shares(0, 0, 54)
    number = drawing(table, 59)
    assert table.time_out(0)[0] == events.CharacterPlaced(0, number, 56)


def test_g30_sending_costs_the_fare_unless_both_territories_are_staffed():
    for staffed, fare in (((), 4_000), ((0,), 4_000), ((23,), 4_000), ((0, 23), 0)):
        table = Position().with_shares(0, *staffed)
        drawing(table, 2)
        assert payments(table.act(0, Place(18))) == [(0, NORTH, fare)] * bool(fare)


def test_g31_repatriation_costs_10000_and_pays_30000_each_time():
    table = Position()
    number = drawing(table, 2, AFRICA)
    assert table.refuses(Repatriate(18)) == "G31"
    assert payments(table.act(0, Repatriate(29))) == [(0, NORTH, 10_000), (SOUTH, 0, 30_000)]
    table.turn_of(0).land(29)
    table.pass_until("character")
    assert table.refuses(Repatriate(24)) == "G31"
    table.act(0, Place(2))
    table.turn_of(0).land(2)
    assert payments(table.act(0, Repatriate(24))) == [(0, NORTH, 10_000), (SOUTH, 0, 30_000)]
    assert table.seen(number).square == 24


def test_an_associate_is_not_repatriated():
    table = Position().with_shares(0, 5, shares=2, staffed=False)
    table.rest(0, 5, AFRICA)
    table.land(5)
    assert table.refuses(Repatriate(24)) == "G31"
    assert table.allows(Place(24))


def test_g32_a_character_drawn_at_home_earns_20000_if_it_stays():
    for use, bonus in ((Place(48), 1), (MakeFreeAgent(), 1), (Place(6), 0)):
        table = Position()
        drawing(table, 3, CANADA)
        assert payments(table.act(0, use), "origin_bonus") == [(NORTH, 0, 20_000)] * bonus
    table = Position()
    drawing(table, 9, CANADA)
    assert payments(table.act(0, Place(0)), "origin_bonus") == []


def can_steal(table, square, pawn=None):
    table.turn_of(0).land(square, pawn)
    return table.kind == "theft"


def test_g33_who_can_be_stolen():
    table = Position().with_shares(1, 0).with_shares(1, 5, shares=2).with_pioneer(1, 7)
    table.with_shares(1, 12, shares=2, staffed=False).rest(1, 14)
    for square in (4, 5, 9, 12):
        table.agent(1, square)
    expected = {0: True, 14: True, 4: True, 12: True, 5: False, 7: False, 9: False}
    assert {square: can_steal(table, square) for square in expected} == expected


def test_nobody_is_stolen_in_the_tunnel():
    table = Position().with_pioneer(0, TUNNEL)
    agent = table.agent(1, 3)
    table.do(events.TunnelEntered(1, agent, 5, 0)).turn_of(0)
    assert table.refuses(Steal(agent)) == "G33"


def test_a_theft_changes_the_owner_and_the_stops_use_is_of_that_character_alone():
    table = Position().with_shares(1, 6, staffed=False)
    associate, agent = table.rest(1, 6, AFRICA), table.agent(1, 6)
    table.land(6)
    table.act(0, Steal(associate))
    assert (table.seen(associate).seat, table.seen(associate).role) == (0, "occupier")
    assert table.refuses(Steal(agent)) == "G33"
    table.act(0, Buy(6, 1))
    assert table.refuses(Draw()) == "G29"
    assert table.allows(Place(0)) and table.allows(Repatriate(24))


def test_a_character_that_was_not_stolen_cannot_be_used():
    table = Position()
    table.rest(1, 2)
    table.land(2)
    table.act(0, Decline())
    assert game.choices(table.state, 0) == [Decline(), Draw()]


def test_a_stolen_free_agent_stays_one_or_is_sent_on_to_rest():
    for use, square, role in ((Decline(), 4, "free_agent"), (Place(2), 2, "waiting")):
        table = Position()
        agent = table.agent(1, 4)
        table.land(4)
        table.act(0, Steal(agent))
        table.act(0, use)
        seen = table.seen(agent)
        assert (seen.seat, seen.square, seen.role) == (0, square, role)


def test_a_pawn_that_was_there_first_may_steal_a_newcomer_that_did_not_steal():
    table = Position().with_pioneer(0, 4)
    newcomer = table.agent(1, 1)
    table.turn_of(1).visit(4, newcomer)
    table.act(0, Steal(newcomer))
    assert (table.seen(newcomer).seat, table.kind) == (0, "roll")

    table = Position().with_pioneer(0, 4)
    newcomer, victim = table.agent(1, 1), table.agent(0, 4)
    table.turn_of(1).land(4, newcomer)
    table.act(1, Steal(victim))
    table.pass_until()
    assert table.refuses(Steal(newcomer)) == table.refuses(Steal(victim)) == "G33"


def test_a_pawn_that_came_second_has_no_later_theft():
    table = Position()
    agent = table.agent(1, 1)
    table.turn_of(1).visit(4, agent)
    table.visit(4)
    assert table.turn_of(0).refuses(Steal(agent)) == "G33"


def test_g34_free_agents_are_made_on_their_square_which_is_taxed():
    table = Position()
    first = drawing(table, 3)
    assert payments(table.events, "tax") == [(0, BANK, 4_000)]
    table.act(0, MakeFreeAgent())
    assert table.view.turn.seat == 1
    second = table.rest(0, 3)
    table.turn_of(0).land(3)
    table.act(0, MakeFreeAgent())
    assert table.turn_of(0).allows(Roll(first)) and table.allows(Roll(second))
    drawing(table, 2)
    assert table.refuses(MakeFreeAgent()) == "G34"


def test_g35_an_immune_agent_pays_no_tax_and_is_always_insured():
    table = Position().next_card(card("immunity"))
    agent = table.agent(0, 1)
    table.land(10)
    assert table.view.seats[0].immunity_cards == 1
    assert table.refuses(PlaceImmunity(0)) == "G35"
    table.act(0, PlaceImmunity(agent))
    assert payments(table.turn_of(0).visit(3, agent), "tax") == []
    table.next_card(card("insurable_loss", 40_000)).turn_of(0)
    assert payments(table.visit(10, agent), "card") == []
    table.next_card(card("loss", 5_000)).turn_of(0)
    assert payments(table.visit(10, agent), "card") == [(0, BANK, 5_000)]


def test_only_a_free_agent_of_the_same_origin_steals_an_immune_one():
    table = Position()
    immune = table.agent(1, 4, CANADA, immune=True)
    stranger, compatriot = table.agent(0, 1, ASIA), table.agent(0, 1, CANADA)
    assert HOUSE.origins[table.state.seats[0].pioneer] == CANADA
    assert not can_steal(table, 4) and not can_steal(table, 4, stranger)
    assert can_steal(table, 4, compatriot)
    table.act(0, Steal(immune))
    assert table.refuses(Decline()) == "G35"
    assert payments(table.act(0, PlaceImmunity(stranger)), "expense") == [(0, NORTH, 3_000)]
    assert (table.seen(stranger).immune, table.seen(immune).immune) == (True, False)


def test_the_card_of_an_immune_agent_that_is_sent_on_goes_to_the_thief():
    table = Position()
    immune, thief = table.agent(1, 4, ASIA, immune=True), table.agent(0, 1, ASIA)
    table.land(4, thief)
    table.act(0, Steal(immune))
    table.time_out(0)
    assert table.seen(immune).immune
    table.act(0, Place(2))
    assert (table.seen(immune).immune, table.view.seats[0].immunity_cards) == (False, 1)
