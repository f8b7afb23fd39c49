"""Seats that are out, in the final standings."""

import copy

import pytest

from events.match import records, seating, standings
from tests.events.match.endings import with_a_bankrupt
from tests.events.proof.logs import verdict


@pytest.fixture(scope="module")
def matches():
    """By American Dictator's rules version. Only version 2 ranks by elimination."""
    return {version: with_a_bankrupt(version=version) for version in (1, 2)}


def fresh(playing):
    shared = playing.match.game, playing.edition
    return copy.deepcopy(playing, {id(each): each for each in shared})


def ranks(playing, seats):
    scored = playing.do(standings.score).match.standings
    return [scored[seat].rank for seat in seats]


@pytest.mark.parametrize(("version", "expected"), [(2, [1, 1, 3, 4]), (1, [1, 1, 1, 4])])
def test_d22_after_a_resignation_a_seat_that_is_out_ranks_between_the_rest(
    matches, version, expected
):
    playing = fresh(matches[version])
    (out,), (leaver, *bots) = playing.match.table.bankrupt, playing.match.table.solvent
    for seat in (out, *bots):
        playing.match.seats[seat].control = "bot"
    playing.do(seating.resign, leaver)
    assert ranks(playing, [*bots, out, leaver]) == expected


def test_a_seat_that_is_out_and_resigns_ranks_as_one_that_resigned(matches):
    playing = fresh(matches[2])
    (out,), (first, second, last) = playing.match.table.bankrupt, playing.match.table.solvent
    for seat in (out, first, second):
        playing.do(seating.resign, seat)
    assert ranks(playing, [last, second, first, out]) == [1, 2, 3, 4]
    assert verdict(playing.export()).status == "sound"


def test_at_the_length_limit_too_it_ranks_above_a_seat_that_resigned(matches):
    playing = fresh(matches[2])
    (out,), leaver = playing.match.table.bankrupt, playing.match.table.solvent[0]
    playing.do(seating.resign, leaver)
    playing.do(lambda batch: batch.record(records.MatchEnded(standings.LENGTH_LIMIT)))
    assert ranks(playing, [out, leaver]) == [3, 4]
