import csv
import re
from collections import Counter
from pathlib import Path

import pytest

from games.faraway import game
from games.kit import BadDocument
from games.kit.harness import check_match
from tests.games.faraway.positions import BASE

FACTS = Path(__file__).parents[4] / "shared/rules/faraway"
SYMBOLS = ("stone", "chimera", "thistle")


def test_f1_there_are_68_regions_in_four_colours_and_45_sanctuaries():
    assert list(BASE.regions) == list(range(1, 69))
    assert list(BASE.sanctuaries) == list(range(1, 46))
    assert set(Counter(card["biome"] for card in BASE.document["regions"]).values()) == {17}


@pytest.mark.skipif(not FACTS.exists(), reason="the cards' values are not beside the checkout")
@pytest.mark.parametrize("deck", ["regions", "sanctuaries"])
def test_f1_the_base_edition_has_the_publishers_values(deck):
    with (FACTS / f"{deck}.csv").open() as file:
        rows = list(csv.DictReader(file))
    for row, card in zip(rows, BASE.document[deck], strict=True):
        ours = {field: int(card[field]) for field in ("number", "night", "clues", "fame")}
        ours |= {"biome": card["biome"] or "none", "per": "+".join(card["per"])}
        ours |= {symbol: card["symbols"].get(symbol, 0) for symbol in SYMBOLS}
        if deck == "regions":
            ours |= {f"needs_{symbol}": card["needs"].get(symbol, 0) for symbol in SYMBOLS}
        assert {field: str(value) for field, value in ours.items()} == row


@pytest.mark.parametrize(
    ("deck", "change", "error"),
    [
        ("regions", {"biome": "pink"}, "regions[4] (number 5).biome: Invalid enum value 'pink'"),
        ("regions", {"biome": None}, "regions[4] (number 5).biome"),
        ("regions", {"fame": -1}, "regions[4] (number 5).fame: Expected `int` >= 0"),
        ("regions", {"needs": {"stone": 10}}, "regions[4] (number 5).needs.stone"),
        ("regions", {"fmae": 1}, "regions[4] (number 5): Object contains unknown field `fmae`"),
        ("regions", {"number": 2}, "regions[4] (number 2).number: regions[1] has the same"),
        ("regions", {"per": ["red", "night"]}, "regions[4] (number 5).per: a pair must be"),
        ("regions", {"per": ["red", "red"]}, "regions[4] (number 5).per: a pair must be"),
        ("sanctuaries", {"fame": 0}, "sanctuaries[4] (number 5).fame: a card with `per`"),
        ("sanctuaries", {"needs": {}}, "sanctuaries[4] (number 5): Object contains unknown"),
    ],
)
def test_an_error_names_the_card_and_the_field(deck, change, error):
    document = game.builtin_edition("base")
    document[deck][4] |= change
    with pytest.raises(BadDocument, match=re.escape(error)):
        game.read_edition(document)


def plain_edition(regions, sanctuaries):
    return {
        "regions": [{"number": 10 * n + 1, "biome": "red", "clues": 9} for n in range(regions)],
        "sanctuaries": [{"number": n + 1} for n in range(sanctuaries)],
    }


@pytest.mark.parametrize(
    ("regions", "sanctuaries", "error"),
    [
        (66, 42, "regions: .* >= 67"),
        (67, 41, "sanctuaries: .* >= 42"),
        (501, 42, "regions: .* <= 500"),
        (67, 501, "sanctuaries: .* <= 500"),
    ],
)
def test_an_edition_has_enough_cards_for_six_seats_and_not_too_many(regions, sanctuaries, error):
    with pytest.raises(BadDocument, match=error):
        game.read_edition(plain_edition(regions, sanctuaries))


def test_the_smallest_edition_keeps_the_laws_with_six_seats_and_a_deck_that_is_always_short():
    edition = game.read_edition(plain_edition(67, 42))
    table = check_match(game, 6, {"advanced_setup": True}, edition=edition, thoroughness=0.3)
    assert table.state.region_deck == []
    assert any(getattr(event, "short", 0) for event in table.events)
