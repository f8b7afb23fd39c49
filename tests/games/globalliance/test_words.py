from games.globalliance import events, game
from games.globalliance.actions import CheckIn, Fly, Roll, Steal
from games.kit import ValueLabel, Voice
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


def test_a_step_with_nothing_to_decide_asks_nothing():
    table = Position()
    assert [type(event) for event in table.act(0, Roll(), [4, 0, 0])] == [
        events.DiceRolled,
        events.PawnWalked,
        events.Paid,
        events.Paid,
        events.TurnStarted,
    ]
