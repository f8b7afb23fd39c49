import msgspec
import pytest

from games.globalliance import board, events, game
from games.globalliance.actions import CheckIn, Draw, Fly, Roll, Steal
from games.globalliance.words.labels import MANY_AGENTS
from games.globalliance.words.names import Names
from games.kit import Template, ValueLabel, Voice
from games.kit.prompts import action_of
from tests.games.globalliance.positions import ASIA, HOUSE, NORTH, Position

EN, FR = Voice("en", ["ada", "{bo}"]), Voice("fr", ["ada", "{bo}"])


def labels(table, voice=EN):
    return [game.label(table.state, 0, choice, voice) for choice in game.choices(table.state, 0)]


def test_each_fare_is_shown_before_the_flight():
    table = Position().with_pioneer(0, 51)
    table.act(0, CheckIn())
    roll, fly = labels(table)
    assert roll.text == "Roll for your pioneer: Maude Bellerive, Winnipeg Airport"
    assert ValueLabel(22, "Caracas Casino (South America 1)", 5_000) in fly.values["square"]
    for value in fly.values["square"][::9]:
        flown = Position().with_pioneer(0, 51)
        flown.act(0, CheckIn())
        fares = [e.amount for e in flown.act(0, Fly(value.value))[:1] if isinstance(e, events.Paid)]
        assert sum(fares) == value.cost


def test_a_purchase_shows_the_stay_the_prices_and_what_a_sale_brings():
    table = Position().with_shares(0, 48, staffed=False)
    table.land(6)
    assert [(label.text, label.cost) for label in labels(table)] == [
        ("Pay the stay", 4_000),
        ("Buy a single share: Memphis Hotel (United States 1)", 100_000),
        ("Buy a double share: Memphis Hotel (United States 1)", 200_000),
        ("Sell your shares: Regina Hotel (Canada 2)", -200_000),
    ]
    assert labels(table, FR)[1].text == "Acheter une part simple : Hôtel Memphis (États-Unis 1)"


def test_a_thief_is_asked_who_gets_the_immunity():
    table = Position()
    immune, thief = table.agent(1, 4, ASIA, immune=True), table.agent(0, 1, ASIA)
    table.land(4, thief)
    table.act(0, Steal(immune))
    assert "Donnez la carte" in game.ask(table.state, 0, FR)
    assert [value.value for value in labels(table)[0].values["character"]] == [thief, immune]


def test_a_payment_says_what_it_was_for_and_leaves_names_as_they_are():
    stay = events.Paid(0, 1, 8_000, "stay", 6)
    assert game.tell(HOUSE, stay, EN) == "ada pays {bo} $8,000 for a stay at Memphis Hotel."
    assert game.tell(HOUSE, events.Paid(NORTH, 1, 500, "casino", 22), FR) == (
        "La banque Canada–États-Unis verse 500\u00a0$ à {bo} pour une mise au Casino Caracas."
    )


ENVELOPE = 2 * 1024
LONGEST_NAMED = max(HOUSE.landings, key=lambda n: len(Names(HOUSE, EN).square(n)))


def match_size(table, voice):
    """The view, with seat 0's prompt or the result, as the API sends them."""
    state, parts = table.state, [game.view(table.state, 0)]
    if state.over:
        for standing in game.score(state):
            parts += [standing, game.tell_sheet(HOUSE, standing.sheet, voice)]
    else:
        parts.append(game.ask(state, 0, voice))
        for choice, label in zip(game.choices(state, 0), labels(table, voice), strict=True):
            sent = {"label": label.text, "action": action_of(choice), "cost": label.cost}
            if isinstance(choice, Template):
                params = {field: param.schema() for field, param in choice.params.items()}
                sent |= {"params": params, "values": label.values}
            parts.append(sent)
    return len(msgspec.json.encode(parts)) + ENVELOPE


def crowded(seat_0_hotels, rival_hotels=(), agents=0):
    """Eight rich seats, with every character but one on the board."""
    table = Position(8, astrology=True).with_shares(0, *seat_0_hotels)
    for index, hotel in enumerate(rival_hotels):
        table.with_shares(1 + index % 7, hotel, staffed=False)
    for seat in range(8):
        table.with_cash(seat, 99_000_000).with_insurance(seat, 3).with_immunity(seat)
    for _ in range(agents):
        table.agent(0, LONGEST_NAMED)
    vacant = [s for s in HOUSE.character_squares if s not in table.state.resting]
    for square in sorted(vacant, key=lambda s: s in board.HOTELS)[: len(table.state.pile) - 1]:
        table.rest(0, square)
    table.state.deck, table.state.discards = [], table.state.deck
    return table.do(events.ShortfallLent(0, 203_000))


TOP_ENTRIES = board.ENTRIES[-8:]
OTHER_HOTELS = [hotel for hotel in board.HOTELS if hotel not in TOP_ENTRIES]


def worst_cases():
    for agents in (0, MANY_AGENTS, 55):
        yield crowded(TOP_ENTRIES, agents=agents)
        yield crowded(TOP_ENTRIES, OTHER_HOTELS, agents)
        yield crowded(TOP_ENTRIES, board.HOTELS, agents)
    yield crowded(board.HOTELS[:63], board.HOTELS)
    yield crowded(board.HOTELS[24:])
    flying = crowded(TOP_ENTRIES, board.HOTELS, agents=55).with_pioneer(0, 2)
    flying.act(0, CheckIn())
    yield flying
    placing = crowded(TOP_ENTRIES, board.HOTELS, agents=55)
    placing.land(2)
    placing.act(0, Draw())
    yield placing
    over = Position(8, astrology=True)
    for index, hotel in enumerate(board.HOTELS):
        over.with_shares(index % 8, hotel).with_shares(index // 8, hotel, staffed=False)
    yield over.do(events.EndingMet("last_hotel"), events.LastTurnEnded())


@pytest.mark.parametrize("voice", [EN, FR], ids=["en", "fr"])
def test_a_match_for_eight_seats_stays_under_32_kib(voice):
    sizes = [match_size(table, voice) for table in worst_cases()]
    assert max(sizes) < 32 * 1024, sizes


def test_a_step_with_nothing_to_decide_asks_nothing():
    table = Position()
    assert [type(event) for event in table.act(0, Roll(), [4, 0, 0])] == [
        events.DiceRolled,
        events.PawnWalked,
        events.Paid,
        events.Paid,
        events.TurnStarted,
    ]
