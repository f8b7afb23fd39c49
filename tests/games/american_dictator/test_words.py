import inspect
import re
from pathlib import Path

from games.american_dictator import actions as a
from games.american_dictator import events as e
from games.american_dictator import game
from games.kit import Voice
from tests.games.american_dictator.positions import Position

EN, FR = Voice("en", ["Ada", "{Bo}"]), Voice("fr", ["Ada", "{Bo}"])


def labels(table, voice=EN):
    seat = table.asked[0]
    return [game.label(table.state, seat, c, voice) for c in game.choices(table.state, seat)]


def test_a_payment_says_why():
    table = Position().with_city("detroit", 1, level=2).land("detroit").act(0, a.PayRent())
    assert [game.tell(table.edition, table.last(e.Paid), voice) for voice in (EN, FR)] == [
        "Ada pays {Bo} $270 (rent for Detroit, with a resort).",
        "Ada verse 270\u00a0$ à {Bo} (loyer pour Détroit, avec un complexe hôtelier).",
    ]


def test_a_card_is_told_with_its_effect():
    table = Position().draw("hot-mic")
    told = game.tell(table.edition, table.last(e.CardDrawn), EN)
    assert told == "Ada draws “The microphone was on.” (pay $100)."


def test_the_justice_is_told_what_the_roll_would_do():
    table = Position().with_justice(1).with_city("omaha", 1).land("omaha")
    table.act(0, a.Conquer(), dice=[5]).act(1, a.Pass(), dice=[2])
    assert "Against a 5, {Bo} loses Omaha." in game.ask(table.state, 1, EN)


def test_labels_carry_what_a_choice_costs():
    assert [label.cost for label in labels(Position().land("omaha"))] == [90, None]
    visit = Position().with_city("omaha", 1, level=3).land("omaha")
    assert [(label.text, label.cost) for label in labels(visit)] == [
        ("Attack: 6-sided die against 20-sided", None),
        ("Pay the rent", 290),
    ]
    build = labels(Position().with_city("omaha", 0).with_city("boston", 0))[1]
    assert [(city.value, city.cost) for city in build.values["city"]] == [
        ("omaha", 50),
        ("boston", 150),
    ]


def test_a_hopeless_debtor_is_warned():
    table = Position().with_cash(0, 0).with_city("toledo", 0).draw("parade")
    assert labels(table)[0].text == "Sell everything and go bankrupt"
    assert "c'est la faillite" in game.ask(table.state, 0, FR)


def test_a_sale_has_a_negative_cost():
    table = Position().with_cash(0, 0).with_city("omaha", 0, level=1).with_city("toledo", 0)
    assert [(label.text, label.cost) for label in labels(table)[1:3]] == [
        ("Sell an improvement: Omaha, a golf course", -25),
        ("Sell a city to the Treasury: Toledo", -60),
    ]


def test_a_buyer_who_is_short_is_told_so():
    assert "Buy it" in game.ask(Position().with_cash(0, 90).land("omaha").state, 0, EN)
    table = Position().with_cash(0, 30).with_city("toledo", 0).land("omaha")
    assert "Sell to the Treasury to raise $60 more, or put it up" in game.ask(table.state, 0, EN)
    table = Position().with_cash(0, 25).with_city("toledo", 0).land("omaha")
    assert "pas les moyens : mettez-la aux enchères" in game.ask(table.state, 0, FR)
    table = Position().with_cash(1, 55).with_city("toledo", 0).act(0, a.Offer("toledo", 1, 60))
    assert "You lack the cash to accept." in game.ask(table.state, 1, EN)


def test_a_detainee_is_told_only_the_ways_out_that_are_open():
    table = Position().with_detainee(0)
    assert "Or pay $60, then roll" in game.ask(table.state, 0, EN)
    assert "Or pay $60 or play Pardoned, then" in game.ask(table.with_pardon(0).state, 0, EN)
    broke = Position().with_detainee(0).with_cash(0, 55)
    assert "ends your turn. You lack the $60 for bail." in game.ask(broke.state, 0, EN)


def test_the_justice_is_told_the_side_effects_that_a_move_really_has():
    def told(table, square):
        table.with_justice(1).with_pawn(0, before=square, by=2).act(0, a.Roll(), dice=[1, 1])
        return game.ask(table.state, 1, EN)

    assert "leads to Omaha. A double 1 sends an opponent On ICE." in told(Position(), "omaha")
    assert "leads to Omaha. You may" in told(Position().with_detainee(1), "omaha")
    assert "leads to On ICE. You may" in told(Position(), "on-ice")
    assert "Toledo. Passing Get Elected draws a card." in told(Position(), "toledo")
    assert "a card" not in told(Position(), "get-elected")


def test_an_overruled_card_is_not_told_as_a_loss():
    table = Position().with_justice(0).draw("hot-mic").act(0, a.Overrule())
    told = game.tell(table.edition, table.last(e.Overruled), EN)
    assert told == "Ada gives up the Justice to overrule: the card has no effect."


def story(table, voice=EN):
    return [table.game.tell(table.edition, event, voice) for event in table.events]


def test_a_winning_turn_tells_each_thing_once():
    table = Position().with_city("omaha", 1).with_cities(0, 12).land("omaha")
    assert story(table.act(0, a.Conquer(), dice=[5, 2])) == [
        "Ada rolls 1 and 2.",
        "Ada leaves Fresno.",
        "Ada lands on Omaha.",
        "Ada attacks Omaha, held by {Bo}.",
        "Ada rolls 5 in attack.",
        "{Bo} rolls 2 in defence, on the 6-sided die.",
        "Ada conquers Omaha from {Bo}.",
        "Ada wins.",
    ]
    assert game.tell_ending("cities", EN) == "The winner controls enough cities to rule."


def test_a_cards_story_is_told_once_however_many_pay_for_it():
    told = story(Position(4).draw("tariff"))
    assert [line.count("“") for line in told[-4:]] == [1, 0, 0, 0]
    assert told[-3] == "{Bo} pays Ada $25 (a Questionable Decision)."


def test_no_french_word_would_have_to_elide_before_a_name():
    catalog = (Path(inspect.getfile(type(game))).parent / "locale/fr.po").read_text()
    french = catalog.replace('"\n"', "")
    names = r"\{(\w+:seat|payee|keeper|target|winners:list|city|square|origin)\}"
    assert re.search(rf"à {names}", french)
    assert not re.search(rf"\b(de|du|au|que|le|la) {names}", french)
