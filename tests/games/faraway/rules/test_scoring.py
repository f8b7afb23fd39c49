import json
import re
from pathlib import Path

import msgspec
import pytest

from games.faraway import game
from games.faraway.actions import PlayRegion
from games.faraway.rules.scoring import Line
from games.kit import BadDocument, SheetLine, Voice, convert
from tests.games.faraway.positions import BASE, position

SCORED = Path(__file__).parents[5] / "shared/rules/faraway/scored.jsonl"


def pad(regions, sanctuaries=()):
    request = convert({"regions": regions, "sanctuaries": list(sanctuaries)}, game.pad_type)
    return game.score_pad(BASE, request)


def fames(lines):
    return [line.fame for line in lines]


def test_f9_a_region_sees_its_right_and_the_sanctuaries_but_not_its_left():
    # Region 21 needs two stones. Region 2 shows two; sanctuaries 2 and 7 show one each.
    assert fames(pad([21, 2])[1].regions) == [8, 0]
    assert fames(pad([2, 21])[1].regions) == [0, 0]
    assert fames(pad([21], [2, 7])[1].regions) == [8]


def test_f9_symbols_are_not_spent():
    assert fames(pad([21, 46, 2, 7])[1].regions) == [8, 10, 0, 0]


@pytest.mark.parametrize(
    ("regions", "sanctuaries", "line"),
    [
        ([25], [], Line(25, 1, ("green", "yellow"), 1)),
        ([20], [2], Line(20, 2, ("night",), 1)),
        ([16], [], Line(16, 2, ("chimera",), 1)),
        ([51, 2], [2], Line(51, 14)),
    ],
)
def test_f9_a_region_counts_its_own_colour_night_and_symbols(regions, sanctuaries, line):
    assert pad(regions, sanctuaries)[1].regions[0] == line


def test_f10_sanctuaries_see_every_card_and_themselves():
    assert fames(pad([1, 3, 4], [5, 2])[1].sanctuaries) == [4, 0]


def test_f10_a_sanctuarys_colour_and_night_count_like_a_regions():
    assert fames(pad([18], [2, 11, 16])[1].regions) == [10]
    assert fames(pad([10], [1, 21])[1].regions) == [6]


def test_f11_most_fame_wins_and_a_tie_goes_to_the_lowest_single_region():
    rows = [[2, 4], [68, 1], [66, 9]]
    table = position(*({"regions": row, "hand": [30 + row[0] % 5]} for row in rows))
    assert [(each.score, each.rank) for each in game.score(table.state)] == [(0, 3), (0, 2), (5, 1)]


def test_f11_a_face_down_card_counts_for_nothing():
    table = position({"hand": [9]}, {"hand": [3]})
    table.act(0, PlayRegion(9))
    assert [(each.score, each.rank) for each in game.score(table.state)] == [(0, 1), (0, 1)]


def test_f12_the_sheet_says_what_was_counted_or_missing():
    score, sheet = pad([46, 13, 9, 4], [44])
    assert score == 9
    assert json.loads(msgspec.json.encode(sheet)) == {
        "regions": [
            {"card": 46, "fame": 0, "missing": {"stone": 1, "chimera": 1}},
            {"card": 13, "fame": 2, "per": ["stone"], "count": 1},
            {"card": 9, "fame": 5},
            {"card": 4, "fame": 0},
        ],
        "sanctuaries": [{"card": 44, "fame": 2, "per": ["stone"], "count": 1}],
    }
    assert game.tell_sheet(BASE, sheet, Voice("en")) == [
        SheetLine("Region 4: gives no fame", 0),
        SheetLine("Region 9: 5 fame", 5),
        SheetLine("Region 13: 2 fame per stone × 1", 2),
        SheetLine("Region 46: lacks 1 stone and 1 chimera", 0),
        SheetLine("Sanctuary 44: 2 fame per stone × 1", 2),
    ]
    french = game.tell_sheet(BASE, sheet, Voice("fr"))[3].text
    assert french == "Région 46\u00a0: il manque 1 pierre et 1 chimère"


def test_f12_an_empty_row_scores_its_sanctuaries():
    assert (pad([])[0], pad([], [35])[0]) == (0, 5)


@pytest.mark.parametrize(
    ("regions", "sanctuaries", "error"),
    [
        ([1, 69], [], "regions[1]: this edition has no region 69"),
        ([1], [0], "sanctuaries[0]: this edition has no sanctuary 0"),
        ([1, 2, 1], [], "regions[2]: region 1 is listed twice"),
        ([1], [4, 4], "sanctuaries[1]: sanctuary 4 is listed twice"),
        (list(range(1, 10)), [], "regions: a row has at most 8 cards, not 9"),
        (["1"], [], "regions[0]: Expected `int`, got `str`"),
    ],
)
def test_f12_the_pad_names_what_is_wrong(regions, sanctuaries, error):
    with pytest.raises(BadDocument, match=re.escape(error)):
        pad(regions, sanctuaries)


@pytest.mark.skipif(not SCORED.exists(), reason="the outside scores are not beside the checkout")
def test_f12_every_tableau_scored_elsewhere_gets_the_same_score():
    tableaux = [json.loads(line) for line in SCORED.read_text().splitlines()]
    assert len(tableaux) == 305
    for tableau in tableaux:
        score, sheet = pad(tableau["regions"], tableau["sanctuaries"])
        assert score == tableau["total"], tableau
        if "per_card" in tableau:
            ours = {"regions": fames(sheet.regions), "sanctuaries": fames(sheet.sanctuaries)}
            assert ours == tableau["per_card"], tableau
