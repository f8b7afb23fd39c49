"""G47 to G50: the score sheet."""

from collections import Counter, defaultdict

import msgspec

from games.globalliance import board, figures
from games.globalliance.components import THEMES, FreeAgent, Hotel, Theme
from games.globalliance.rules import shares
from games.globalliance.state import State
from games.kit import Standing, Text, ranked


class Reading(msgspec.Struct, frozen=True):
    """G50: the character on a theme's square at home, and their traits."""

    theme: Theme
    character: int | None
    traits: Text | None


class Sheet(msgspec.Struct, frozen=True, omit_defaults=True):
    """Dollars, negative where they are owed. The lines before `total` add up to it."""

    cash: int
    shares: int
    insurance: int
    immunity: int
    communities: int
    lottery: int
    banker: int
    loans: int
    first_million: int
    alliances: dict[str, int]
    """The seat's part of each alliance bank in which it has one."""
    total: int
    astrology: list[Reading] | None = None


def score(state: State) -> list[Standing]:
    """G49: the richest wins, and ties share the rank."""
    parts = _alliance_parts(state)
    sheets = [_sheet(state, seat, parts[seat]) for seat in range(len(state.seats))]
    ranks = ranked([sheet.total for sheet in sheets])
    return [Standing(seat, ranks[seat], sheet.total, sheet) for seat, sheet in enumerate(sheets)]


def _sheet(state: State, seat: int, alliances: dict[str, int]) -> Sheet:
    owner = state.seats[seat]
    placed = sum(state.characters[pawn].immunity is not None for pawn in owner.pawns)
    lines = {
        "cash": state.ledger.cash[seat],
        "shares": shares.value(state, seat),
        "insurance": figures.INSURANCE_BONUS * owner.insurance,
        "immunity": figures.IMMUNITY_BONUS * (len(owner.immunities) + placed),
        "communities": figures.COMMUNITY_BONUS * _communities(state, seat),
        "lottery": figures.LOTTERY_PRIZE * (seat == state.lottery_winner),
        "banker": figures.BANKER_BONUS * (seat == state.options.banker_seat),
        "loans": -owner.loans,
        "first_million": -figures.MILLION,
    }
    return Sheet(
        **lines,
        alliances=alliances,
        total=sum(lines.values()) + sum(alliances.values()),
        astrology=_readings(state, seat) if state.options.astrology else None,
    )


def _communities(state: State, seat: int) -> int:
    """G47: groups of eight resting characters of one origin in one territory."""
    if state.rules_version > 1:
        return _community_winners(state).count(seat)
    groups = Counter(
        (state.edition.origins[number], board.TERRITORY_OF[square])
        for square, number in state.resting.items()
        if state.characters[number].seat == seat
    )
    return sum(size >= figures.COMMUNITY for size in groups.values())


def _community_winners(state: State) -> list[int]:
    """G47, version 2: a seat for each eight of one origin in one territory, whoever owns them.

    It is the seat whose home that is, or else the one that owns strictly the most of them.
    """
    groups: defaultdict[tuple[int, int], Counter[int]] = defaultdict(Counter)
    for number, character in state.characters.items():
        if character.square != board.TUNNEL:
            territory = board.TERRITORY_OF[character.square]
            groups[state.edition.origins[number], territory][character.seat] += 1
    homes = {seat.home: number for number, seat in enumerate(state.seats)}
    winners = []
    for (_, territory), owners in groups.items():
        if owners.total() < figures.COMMUNITY:
            continue
        leaders = [seat for seat, count in owners.items() if count == max(owners.values())]
        if territory in homes:
            winners.append(homes[territory])
        elif len(leaders) == 1:
            winners += leaders
    return winners


def _alliance_parts(state: State) -> list[dict[str, int]]:
    """G48: equal parts, rounded toward zero, for seats with a home or a share in the alliance."""
    parts: list[dict[str, int]] = [{} for _ in state.seats]
    for index, bank in enumerate(board.ALLIANCES):
        members = [
            number
            for number, seat in enumerate(state.seats)
            if seat.home in (2 * index, 2 * index + 1)
            or bank in map(board.alliance_of, seat.shares)
        ]
        surplus = state.ledger.banks[bank] - figures.MILLION
        for member in members:
            part = abs(surplus) // len(members)
            parts[member][bank] = part if surplus > 0 else -part
    return parts


def _readings(state: State, seat: int) -> list[Reading]:
    """G50: whoever rests on each theme's square at home. Power is the pioneer."""
    owner, edition = state.seats[seat], state.edition
    found: dict[Theme, int | None] = dict.fromkeys(THEMES)
    for number in () if owner.home is None else edition.character_squares_in[owner.home]:
        if isinstance(square := edition.squares[number], Hotel | FreeAgent):
            found[square.theme] = state.resting.get(number)
    found["power"] = owner.pioneer
    return [
        Reading(
            theme, character, None if character is None else edition.characters[character].traits
        )
        for theme, character in found.items()
    ]
