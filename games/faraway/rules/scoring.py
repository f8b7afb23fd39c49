"""F9 to F12: fame, the score sheet and the ranking."""

from collections.abc import Mapping, Sequence
from math import inf
from typing import Annotated

import msgspec

from games.faraway.components import BIOMES, MAX_CARDS, ROUNDS, Face, blank_tally
from games.faraway.edition import FarawayEdition
from games.faraway.state import State
from games.kit import BadDocument, Catalog, Standing, Strict, ranked

_ = Catalog(__file__)


class Line(msgspec.Struct, frozen=True, omit_defaults=True):
    """F12: one card's fame, with what was counted for it or what it lacked."""

    card: int
    fame: int
    per: tuple[str, ...] = ()
    count: int | None = None
    """How many of `per` were in sight."""
    missing: dict[str, int] = {}
    """How many more of each symbol the region needed."""


class Sheet(msgspec.Struct, frozen=True):
    regions: list[Line]
    """Left to right."""
    sanctuaries: list[Line]

    @property
    def fame(self) -> int:
        return sum(line.fame for line in self.regions + self.sanctuaries)


class Tableau(Strict):
    """The cards in front of a seat: up to eight regions, left to right, and its sanctuaries."""

    regions: Annotated[list[int], msgspec.Meta(max_length=MAX_CARDS)]
    sanctuaries: Annotated[list[int], msgspec.Meta(max_length=MAX_CARDS)] = []


def score_sheet(edition: FarawayEdition, regions: Sequence[int], kept: Sequence[int]) -> Sheet:
    """F9: each region sees the sanctuaries, itself and its right. F10: a sanctuary sees all."""
    in_sight = blank_tally()
    for card in kept:
        edition.sanctuaries[card].add_to(in_sight)
    lines = []
    for card in reversed(regions):
        edition.regions[card].add_to(in_sight)
        lines.append(_line(card, edition.regions[card], in_sight))
    return Sheet(lines[::-1], [_line(card, edition.sanctuaries[card], in_sight) for card in kept])


def _line(card: int, face: Face, in_sight: Mapping[str, int]) -> Line:
    missing = {symbol: n - in_sight[symbol] for symbol, n in face.needs if n > in_sight[symbol]}
    if missing:
        return Line(card, 0, missing=missing)
    if not face.per:
        return Line(card, face.fame)
    if face.per == ("biome_set",):
        count = min(in_sight[biome] for biome in BIOMES)
    else:
        count = sum(in_sight[thing] for thing in face.per)
    return Line(card, face.fame * count, face.per, count)


def standings(state: State) -> list[Standing]:
    """F11: most fame, then the lowest single region. A face-down card counts for nothing."""
    sheets = [score_sheet(state.edition, each.regions, each.sanctuaries) for each in state.seats]
    keys = [
        (sheet.fame, -min(explorer.regions, default=inf))
        for sheet, explorer in zip(sheets, state.seats, strict=True)
    ]
    return [
        Standing(seat, rank, keys[seat][0], sheets[seat]) for seat, rank in enumerate(ranked(keys))
    ]


def score_tableau(edition: FarawayEdition, tableau: Tableau) -> Sheet:
    """F12: the score pad."""
    if len(tableau.regions) > ROUNDS:
        raise BadDocument(
            _(
                "regions: a row has at most {rounds} cards, not {count}",
                rounds=ROUNDS,
                count=len(tableau.regions),
            )
        )
    _check_cards("regions", "region", tableau.regions, edition.regions)
    _check_cards("sanctuaries", "sanctuary", tableau.sanctuaries, edition.sanctuaries)
    return score_sheet(edition, tableau.regions, tableau.sanctuaries)


def _check_cards(field: str, kind: str, cards: list[int], known: Mapping[int, Face]) -> None:
    for index, card in enumerate(cards):
        if kind == "region":
            named = _("region {number}", number=card)
        else:
            named = _("sanctuary {number}", number=card)
        if card not in known:
            raise BadDocument(
                _(
                    "{field}[{index}]: this edition has no {card}",
                    field=field,
                    index=index,
                    card=named,
                )
            )
        if card in cards[:index]:
            raise BadDocument(
                _("{field}[{index}]: {card} is listed twice", field=field, index=index, card=named)
            )
