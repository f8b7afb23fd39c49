import re
from collections import Counter
from typing import get_args

import pytest

from games.american_dictator import events as e
from games.american_dictator import game
from games.american_dictator.components import Card, City
from games.kit import BadDocument
from games.kit.harness import check_match
from games.kit.registry import default_edition

HOUSE = default_edition(game)


def test_d1_the_house_board_is_a_pentagon_of_35_squares():
    kinds = [square["kind"] for square in HOUSE.document["squares"]]
    assert HOUSE.document["corners"] == [0, 7, 14, 21, 28]
    assert kinds[::7] == [
        "get_elected",
        "casino",
        "on_ice",
        "questionable_decisions",
        "supreme_court",
    ]
    for corner in range(0, 35, 7):
        assert Counter(kinds[corner + 1 : corner + 7]) == {"city": 5, "questionable_decisions": 1}


def test_d2_house_cities_cost_60_to_300_and_each_improvement_raises_the_rent():
    cities = [square for square in HOUSE.squares if isinstance(square, City)]
    assert [city.price for city in cities] == list(range(60, 301, 10))
    assert all(list(city.rents) == sorted(set(city.rents)) for city in cities)


def test_d3_the_house_deck_uses_every_effect_and_has_two_pardons():
    assert len(HOUSE.cards) >= 36
    assert {type(card) for card in HOUSE.cards.values()} == set(get_args(Card))
    assert HOUSE.deck.count("pardoned") == 2


@pytest.mark.parametrize(
    ("section", "name", "change", "error"),
    [
        ("cards", "gala", {"amount": -5}, '(id "gala").amount'),
        ("cards", "gala", {"amount": 12}, '(id "gala").amount'),
        ("cards", "gala", {"amount": 7.5}, '(id "gala").amount'),
        ("cards", "gala", {"amount": 10**20}, '(id "gala").amount'),
        ("cards", "gala", {"effect": "steal"}, '(id "gala").effect'),
        ("cards", "gala", {"ammount": 5}, '(id "gala"): Object contains unknown field `ammount`'),
        ("cards", "gala", {"copies": 0}, '(id "gala").copies'),
        ("cards", "gala", {"id": "memoir"}, '(id "memoir").id: cards[0] has the same id'),
        ("cards", "gala", {"id": "gala\n"}, "cards[1].id"),
        ("cards", "gala", {"text": {"fr": "x"}}, '(id "gala").text: Object missing'),
        ("cards", "gala", {"text": {"en": "x", "fr": " "}}, '(id "gala").text.fr'),
        ("cards", "gala", {"text": {"en": "x\0", "fr": "x"}}, '(id "gala").text.en'),
        ("cards", "gala", {"text": {"en": "x" * 401, "fr": "x"}}, '(id "gala").text.en'),
        ("squares", "omaha", {"name": {"en": "\x1b[31mx", "fr": "x"}}, '(id "omaha").name.en'),
        ("squares", "omaha", {"name": {"en": "x\u2028y", "fr": "x"}}, '(id "omaha").name.en'),
        ("cards", "hearing", {"to": "paris"}, '(id "hearing").to'),
        ("cards", "poll", {"steps": 0}, '(id "poll").steps'),
        ("cards", "poll", {"steps": -35}, '(id "poll").steps'),
        ("squares", "omaha", {"rents": [5, 10, 15]}, '(id "omaha").rents'),
        ("squares", "omaha", {"improvement_cost": 55}, '(id "omaha").improvement_cost'),
        ("squares", "omaha", {"price": 0}, '(id "omaha").price'),
        ("squares", "casino", {"kind": "on_ice"}, '(id "on-ice").kind: squares[7] is already'),
        ("squares", "on-ice", {"kind": "casino"}, 'must have the kind "on_ice"'),
        ("squares", "get-elected", {"kind": "casino"}, '(id "get-elected").kind'),
    ],
)
def test_a_wrong_part_is_named_with_its_field(section, name, change, error):
    document = game.builtin_edition("house")
    next(part for part in document[section] if part["id"] == name).update(change)
    with pytest.raises(BadDocument, match=re.escape(error)):
        game.read_edition(document)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("cards", []),
        ("cards", HOUSE.document["cards"][-1:]),
        ("cards", HOUSE.document["cards"] * 6),
        ("squares", []),
        ("squares", HOUSE.document["squares"][:15]),
        ("corners", [0, 7, 14, 21, 35]),
        ("corners", [0, 7, 7, 21, 28]),
    ],
)
def test_a_board_or_deck_that_could_not_be_played_is_refused(field, value):
    with pytest.raises(BadDocument, match=f"^{field}: "):
        game.read_edition({**HOUSE.document, field: value})


def test_a_fault_is_told_in_french_too():
    with pytest.raises(BadDocument) as fault:
        game.read_edition({**HOUSE.document, "corners": [0, 7, 7, 21, 28]})
    assert fault.value.french == "corners : il faut cinq cases de 0 à 34, par ordre croissant"


@pytest.mark.parametrize(
    "effect",
    [
        {"effect": "move_to", "to": "decisions-1"},
        {"effect": "pay_each", "amount": 100_000},
        {"effect": "go_on_ice"},
    ],
)
def test_a_deck_of_one_awkward_card_plays_to_an_end(effect):
    cards = [{"id": "only", "text": {"en": "Again.", "fr": "Encore."}, **effect}]
    edition = game.read_edition({**HOUSE.document, "cards": cards})
    table = check_match(game, 3, {"max_rounds": 15}, edition=edition, thoroughness=0.01)
    assert table.last(e.CardDrawn).card == "only"
    assert game.ending(table.state)
