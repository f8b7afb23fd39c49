from games.globalliance import board, events, game
from games.globalliance.actions import (
    Buy,
    CheckIn,
    Draw,
    EnterTunnel,
    Fly,
    LeaveTunnel,
    Move,
    Roll,
    Sell,
)
from games.kit import Voice
from tests.games.globalliance.positions import (
    AFRICA,
    BANK,
    EURASIA,
    HOUSE,
    LATIN,
    NORTH,
    Position,
    throw,
)


def test_g45_an_ending_once_met_stands_and_the_turn_is_finished():
    table = Position(endings=["home_complete"]).with_shares(0, *board.HOTELS_IN[0][1:])
    assert events.EndingMet("home_complete") in table.act(0, Buy(0, 1))
    table.act(0, Sell(5))
    assert game.ending(table.state) is None
    table.visit(4)
    assert (game.ending(table.state), game.prompts(table.state)) == ("home_complete", {})


def test_by_default_a_complete_home_ends_nothing():
    table = Position().with_shares(0, *board.HOTELS_IN[0][1:])
    table.act(0, Buy(0, 1))
    assert table.view.ending is None


def test_the_last_hotel_ends_the_game():
    table = Position().with_shares(1, *board.HOTELS[1:], staffed=False)
    table.land(0)
    assert events.EndingMet("last_hotel") in table.act(0, Buy(0, 1))


def test_the_last_character_ends_the_game_or_only_the_drawing():
    for endings, ending in ((["last_character"], "last_character"), ([], None)):
        table = Position(endings=endings)
        for square in HOUSE.character_squares[-69:]:
            table.rest(1, square)
        table.land(2)
        table.act(0, Draw())
        table.pass_until()
        assert game.ending(table.state) == ending
    table.land(9)
    assert table.kind != "character"


def test_every_seat_plays_the_last_round():
    table = Position(3, max_rounds=2)
    turns = 0
    while not game.ending(table.state):
        table.visit(4)
        turns += 1
    assert (turns, game.ending(table.state)) == (6, "max_rounds")


def months(table):
    return table.view.seats[0].age_months - 21 * 12


def test_g46_a_lap_is_four_years_and_a_salary_six_months():
    table = Position()
    for _ in range(6):
        table.turn_of(0).go(8)
    assert months(table) == 48
    table = Position().with_shares(0, 5, 53, 101, 149, shares=2)
    table.go(5)
    assert months(table) == 6
    table = Position()
    table.act(0, Roll(), [1, 1, 1])
    table.act(0, Move(-3))
    assert months(table) == 6


def test_flights_the_tunnel_and_free_agents_take_no_time():
    table = Position().with_pioneer(0, 2).with_shares(0, 6)
    table.act(0, CheckIn())
    table.act(0, Fly(23))
    table.turn_of(0).act(0, Roll(), throw(3))
    table.act(0, EnterTunnel(23, 3))
    table.act(0, LeaveTunnel(0, 2))
    table.turn_of(0).go(4, table.agent(0, 3))
    assert months(table) == 0


def test_retirement_ends_the_game_only_with_the_option():
    for options, ending in (({"retirement_age": 22}, "retirement_age"), ({}, None)):
        table = Position(**options).with_pioneer(0, 5)
        table.go(8)
        table.pass_until()
        assert game.ending(table.state) == ending


def test_g47_the_end_bonuses():
    table = Position(banker_seat=0).with_insurance(0, 3).with_immunity(0)
    table.agent(0, 6, AFRICA, immune=True)
    for square in HOUSE.character_squares_in[1][:7]:
        table.rest(0, square, AFRICA)
    assert table.sheet(0).communities == 0
    table.rest(0, HOUSE.character_squares_in[1][7], AFRICA)
    sheet = table.sheet(0)
    assert (sheet.insurance, sheet.immunity) == (60_000, 80_000)
    assert (sheet.communities, sheet.banker, sheet.total) == (80_000, 100_000, 320_000)
    assert table.sheet(1).total == Position().sheet(0).banker == 0


def test_g48_alliance_banks_are_split_equally_and_round_toward_zero():
    table = Position(3).with_shares(1, 6, 11, shares=2).with_shares(2, 0, staffed=False)
    table.do(
        events.Paid(BANK, NORTH, 10_001, "fare"),
        events.Paid(EURASIA, BANK, 5_001, "casino"),
        events.Paid(BANK, LATIN, 9_000, "fare"),
    )
    assert [table.sheet(seat).alliances for seat in range(3)] == [
        {NORTH: 3_333},
        {NORTH: 3_333, EURASIA: -2_500},
        {NORTH: 3_333, EURASIA: -2_500},
    ]


def test_g49_the_richest_wins_ties_share_and_the_lines_add_up():
    table = Position(3).with_shares(0, 0).with_cash(1, 1_100_000).with_cash(2, 50_000)
    table.do(events.LoanTaken(2, 200_000))
    standings = game.score(table.state)
    assert [(s.rank, s.score) for s in standings] == [(1, 100_000), (1, 100_000), (3, -1_150_000)]
    for standing in standings:
        lines = game.tell_sheet(HOUSE, standing.sheet, Voice())
        assert (len(lines), sum(line.points for line in lines)) == (10, standing.score)


def test_g50_astrology_reads_the_home_squares_and_changes_no_score():
    plain, starry = Position(), Position(astrology=True)
    for table in (plain, starry):
        table.rest(0, 3)
        guest = table.rest(1, 5)
    readings = {r.theme: r for r in starry.sheet(0).astrology}
    assert len(readings) == 9
    assert {t: r.character for t, r in readings.items() if r.traits} == {"power": 0, "love": guest}
    assert readings["love"].traits == HOUSE.characters[guest].traits
    assert (plain.sheet(0).astrology, plain.sheet(0).total) == (None, starry.sheet(0).total)
