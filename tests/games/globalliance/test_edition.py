import copy
import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.globalliance import board, game
from games.globalliance.components import kind_of
from games.kit import BadDocument
from games.kit.documents import read_json
from games.kit.simulation import simulate
from tests.games.globalliance.positions import HOUSE

SQUARES = HOUSE.squares[:-1]


def test_g1_eight_territories_in_four_alliances_on_four_levels():
    assert [(s.territory, board.alliance_of(s.number)) for s in SQUARES[:48:6]] == [
        ("canada", "canada_united_states"),
        ("united_states", "canada_united_states"),
        ("central_america", "central_south_america"),
        ("south_america", "central_south_america"),
        ("africa", "africa_oceania"),
        ("oceania", "africa_oceania"),
        ("asia", "asia_europe"),
        ("europe", "asia_europe"),
    ]
    assert Counter(s.level for s in SQUARES) == {1: 48, 2: 48, 3: 48, 4: 48}


def test_g2_the_squares_add_up_to_the_books_totals():
    eights = "free_agent exchange casino lottery leisure restaurant clothes visit"
    totals = {"hotel": 64, "airport": 32, "insurance": 16, "alliance": 16}
    assert Counter(map(kind_of, SQUARES)) == totals | dict.fromkeys(eights.split(), 8)
    assert board.TUNNEL == len(SQUARES) == 192


def test_g3_salaries_prices_and_stays_by_level():
    assert {(h.level, h.salary, h.price, h.stay) for h in HOUSE.hotels.values()} == {
        (1, 20_000, 100_000, 4_000),
        (2, 30_000, 200_000, 6_000),
        (3, 40_000, 300_000, 8_000),
        (4, 50_000, 400_000, 10_000),
    }
    small = [s.cost for s in SQUARES if hasattr(s, "cost")]
    small += [s.tax for s in SQUARES if hasattr(s, "tax")]
    small += [s.price for s in SQUARES if kind_of(s) == "lottery"]
    assert (len(small), min(small), max(small)) == (48, 1_000, 10_000)
    assert {s.price for s in SQUARES if kind_of(s) == "insurance"} == {20_000}


def test_g4_seventy_two_characters_and_seventy_two_cards():
    assert Counter(HOUSE.origins) == dict.fromkeys(range(8), 9)
    for field in ("name", "birthday"):
        assert len({getattr(c, field) for c in HOUSE.characters}) == 72
    assert len({c.text.en for c in HOUSE.cards}) == len({c.text.fr for c in HOUSE.cards}) == 72
    effects = Counter(map(kind_of, HOUSE.cards))
    assert effects == {"gain": 28, "loss": 14, "insurable_loss": 22, "immunity": 8}


def test_no_two_hotels_or_airports_share_a_city():
    cities = [s.name.en for s in SQUARES if kind_of(s) in ("hotel", "airport")]
    assert len(set(cities)) == 96


def changed(part, index, **fields):
    document = {**HOUSE.document, part: copy.deepcopy(HOUSE.document[part])}
    entry = document[part][index] | fields
    document[part][index] = {key: value for key, value in entry.items() if value is not ...}
    return document


@pytest.mark.parametrize(
    ("part", "index", "fields", "message"),
    [
        ("squares", 0, {"price": 1_000_001}, r"squares\[0\] \(number 0\).price"),
        ("squares", 0, {"price": 0}, r"squares\[0\] \(number 0\).price"),
        ("squares", 5, {"stay": -1}, r"squares\[5\] \(number 5\).stay"),
        ("squares", 5, {"salary": "20000"}, r"squares\[5\] \(number 5\).salary"),
        ("squares", 5, {"salry": 1}, r"squares\[5\] \(number 5\).*salry"),
        ("squares", 5, {"theme": "power"}, r"squares\[5\] \(number 5\).theme: square 3"),
        ("squares", 5, {"via": 6}, r"squares\[5\] \(number 5\).via"),
        ("squares", 5, {"via": 5}, r"squares\[5\] \(number 5\).via"),
        ("squares", 5, {"via": 999}, r"squares\[5\] \(number 5\).via"),
        ("squares", 2, {"fare_up": ...}, r"squares\[2\] \(number 2\).fare_up"),
        ("squares", 7, {"number": 8}, r"squares\[7\] \(number 8\).number: must be 7"),
        ("squares", 7, {"level": 2}, r"squares\[7\] \(number 7\).level"),
        ("squares", 7, {"territory": "asia"}, r"squares\[7\] \(number 7\).territory"),
        ("squares", 7, {"kind": "jail"}, r"squares\[7\] \(number 7\).kind"),
        ("squares", 7, {"kind": "clothes"}, r"squares 7, \d+, kind: united_states"),
        ("squares", 7, {"name": {"fr": "A"}}, r"squares\[7\] \(number 7\).name.*en"),
        ("squares", 7, {"name": {"en": "A", "fr": "x" * 41}}, r"\(number 7\).name.fr"),
        (
            "squares",
            2,
            {"kind": "alliance", "fare_up": ..., "fare_onward": ...},
            r"squares\[0\] to squares\[5\], kind: .* one airport",
        ),
        (
            "squares",
            0,
            {"kind": "casino", "price": ..., "salary": ..., "theme": ...},
            r"squares\[0\] \(number 0\).kind",
        ),
        ("territories", 0, {"id": "asia"}, "territories: must be, in order"),
        ("characters", 3, {"origin": "mars"}, r"characters\[3\] \(number 3\).origin"),
        ("characters", 3, {"birthday": "02-30"}, r"characters\[3\] \(number 3\).birthday"),
        ("characters", 3, {"birthday": "W01-1"}, r"characters\[3\] \(number 3\).birthday"),
        ("characters", 3, {"name": " "}, r"characters\[3\] \(number 3\).name"),
        ("characters", 3, {"name": "A\nB"}, r"characters\[3\] \(number 3\).name"),
        ("cards", 1, {"amount": 10**9}, r"cards\[1\] \(number 1\).amount"),
        ("cards", 1, {"per": "hotel"}, r"cards\[1\] \(number 1\).per"),
        ("cards", 1, {"effect": "immunity", "amount": ...}, "8 must be immunity, and 9 are"),
    ],
)
def test_a_fault_is_refused_by_place_and_field(part, index, fields, message):
    with pytest.raises(BadDocument, match=message):
        game.read_edition(changed(part, index, **fields))


@pytest.mark.parametrize("part", ["territories", "squares", "characters", "cards"])
def test_a_part_that_is_one_short_is_refused(part):
    with pytest.raises(BadDocument, match=f"^{part}: "):
        game.read_edition({**HOUSE.document, part: HOUSE.document[part][:-1]})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_the_same_edition(encoding):
    text = json.dumps(HOUSE.document, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert game.read_edition(read_json(text.encode(encoding))).digest == HOUSE.digest


AMOUNTS = ("price", "salary", "stay", "fare_onward", "fare_up", "tax", "cost", "amount")


@settings(max_examples=8, derandomize=True, deadline=None, database=None)
@given(st.fixed_dictionaries(dict.fromkeys(AMOUNTS, st.sampled_from([0, 1, 777, 1_000_000]))))
def test_any_amounts_that_are_accepted_can_be_played_to_the_end(amounts):
    amounts |= {field: amounts[field] or 1 for field in ("price", "amount")}
    document = dict(HOUSE.document)
    for part in ("squares", "cards"):
        document[part] = [{k: amounts.get(k, v) for k, v in e.items()} for e in document[part]]
    edition, options = game.read_edition(document), {"max_rounds": 12, "endings": []}
    report = simulate(
        game, matches=1, seats=4, options=options, players="bot-vs-random", edition=edition
    )
    assert report.endings == {"max_rounds": 1}
