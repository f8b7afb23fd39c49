"""Seats that are out, in the final standings."""

import copy

import pytest

from events.match import records, seating, standings
from games.american_dictator import AmericanDictator
from games.kit import registry
from tests.events.match.endings import with_a_bankrupt
from tests.events.proof.logs import verdict


class Eliminating(AmericanDictator):
    slug = "eliminating"
    ranks_by_elimination = True

    def builtin_edition(self, name):
        return AmericanDictator().builtin_edition(name)


@pytest.fixture(scope="module")
def matches():
    registry.register(Eliminating())
    yield {slug: with_a_bankrupt(slug) for slug in ("eliminating", "american-dictator")}
    registry.unregister("eliminating")


def fresh(playing):
    shared = playing.match.game, playing.edition
    return copy.deepcopy(playing, {id(each): each for each in shared})


def ranks(playing, seats):
    scored = playing.do(standings.score).match.standings
    return [scored[seat].rank for seat in seats]


@pytest.mark.parametrize(
    ("slug", "expected"), [("eliminating", [1, 1, 3, 4]), ("american-dictator", [1, 1, 1, 4])]
)
def test_after_a_resignation_a_seat_that_is_out_ranks_between_the_others(matches, slug, expected):
    playing = fresh(matches[slug])
    (out,), (leaver, *bots) = playing.match.table.bankrupt, playing.match.table.solvent
    for seat in (out, *bots):
        playing.match.seats[seat].control = "bot"
    playing.do(seating.resign, leaver)
    assert ranks(playing, [*bots, out, leaver]) == expected


def test_a_seat_that_is_out_and_resigns_ranks_as_one_that_resigned(matches):
    playing = fresh(matches["eliminating"])
    (out,), (first, second, last) = playing.match.table.bankrupt, playing.match.table.solvent
    for seat in (out, first, second):
        playing.do(seating.resign, seat)
    assert ranks(playing, [last, second, first, out]) == [1, 2, 3, 4]
    assert verdict(playing.export()).status == "sound"


def test_at_the_length_limit_too_it_ranks_above_a_seat_that_resigned(matches):
    playing = fresh(matches["eliminating"])
    (out,), leaver = playing.match.table.bankrupt, playing.match.table.solvent[0]
    playing.do(seating.resign, leaver)
    playing.do(lambda batch: batch.record(records.MatchEnded(standings.LENGTH_LIMIT)))
    assert ranks(playing, [out, leaver]) == [3, 4]
