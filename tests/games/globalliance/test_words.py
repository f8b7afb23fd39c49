from typing import get_args

from games.globalliance import events, game
from games.globalliance.actions import Borrow, CheckIn, Decline, Draw, Fly, Roll, SellShares, Steal
from games.globalliance.frames import Kind
from games.globalliance.words import limits
from games.kit import ValueLabel, Voice
from tests.games.globalliance.positions import ASIA, HOUSE, NORTH, Position, card

EN, FR = Voice("en", ["ada", "{bo}"]), Voice("fr", ["ada", "{bo}"])


def labels(table, voice=EN):
    return [table.game.label(table.state, 0, c, voice) for c in table.game.choices(table.state, 0)]


def test_each_fare_is_shown_before_the_flight():
    table = Position().with_pioneer(0, 51)
    table.act(0, CheckIn())
    roll, fly = labels(table)
    assert roll.text == "Roll for your pioneer: Maude Bellerive, Winnipeg Airport"
    assert ValueLabel(22, "Caracas Casino (South America, level 1)", 5_000) in fly.values["square"]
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
        ("Buy a single share: Memphis Hotel (United States, level 1)", 100_000),
        ("Buy a double share: Memphis Hotel (United States, level 1)", 200_000),
        ("Sell your shares: Regina Hotel (Canada, level 2)", -200_000),
    ]
    assert labels(table, FR)[1].text == (
        "Acheter une part simple\u00a0: Hôtel Memphis (États-Unis, niveau 1)"
    )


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
    assert (
        game.tell(HOUSE, events.Paid(NORTH, 1, 500, "casino", 22), FR)
        == "{bo} gagne 500\u00a0$ au casino."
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


def test_a_crowded_table_and_a_long_name_are_labelled_in_full():
    table, name = Position(8).with_insurance(0).with_shares(0, *range(0, 48, 6)), "b" * 40
    shown = {label.text: label.values for label in labels(table, Voice("en", ["ada", name]))}
    assert shown["Offer to sell insurance"]["buyer"][0].label == name
    assert shown["Sell your shares"]["hotel"][0].label == "Halifax Hotel (Canada, level 1)"


def test_a_sum_is_told_once():
    table = Position().with_shares(0, 0).next_card(card("gain", 40_000))
    for happened, amount in (
        (table.act(0, Borrow(300_000)), "$300,000"),
        (table.land(10), "$40,000"),
    ):
        assert " ".join(game.tell(HOUSE, event, EN) for event in happened).count(amount) == 1


def test_a_sale_says_how_many_shares_and_for_how_much():
    table = Position(version=2).with_shares(0, 144, shares=2)
    assert [(each.text, each.cost) for each in labels(table) if "Sell" in each.text] == [
        (f"{verb}: Quebec City Hotel (Canada, level 4)", cost)
        for verb, cost in (
            ("Sell your shares", -800_000),
            ("Sell one share", -400_000),
            ("Sell a double share", -800_000),
        )
    ]
    assert game.tell(HOUSE, table.act(0, SellShares(144, 1))[-1], EN) == (
        "ada sells 1 share in Quebec City Hotel (Canada, level 4) for $400,000."
    )


def test_an_answer_to_another_question_is_told_what_comes_first():
    assert set(limits.FIRST) == set(get_args(Kind))
    table = Position()
    table.land(2)
    table.act(0, Draw())
    refusal = game.explain(table.state, 0, Decline())
    assert (refusal.rule, refusal.text.en) == ("G29", "First place the character that you drew.")


def test_a_refused_sale_or_loan_is_told_its_own_cause():
    table = Position(version=2).with_shares(0, 0, 5, staffed=False)
    table.state.turn.bought.append(5)
    for action, cause in (
        (SellShares(6), limits.NO_SHARE),
        (SellShares(5), limits.JUST_BOUGHT),
        (SellShares(0, 2), limits.SHARES_HELD),
        (Borrow(100_000), limits.LOAN_WITHOUT_ASSOCIATE),
    ):
        assert table.game.explain(table.state, 0, action).text == cause


def test_a_purchase_at_the_exit_hotel_names_each_stay_that_is_due():
    for table, expected in [
        (Position(), ("Pay the stay", 4_000)),
        (Position(version=2), ("Pay the stays here and at the entry hotel", 8_000)),
        (Position(version=2).with_shares(0, 18), ("Pay the stay", 4_000)),
    ]:
        table.land(23)
        assert (labels(table)[0].text, labels(table)[0].cost) == expected
