"""What a match may do to a rating, over random results for two to eight seats."""

import random
from itertools import permutations

import pytest
from openskill.models import PlackettLuce

from events.ratings.skill import Entrant, Skill, skills_after
from games.kit import ranked

pytestmark = pytest.mark.one_stack
any_size = pytest.mark.parametrize("seats", range(2, 9))


def tables(seats, leaving=0.0, idle=0.0):
    """Random results with ties, in which some players are equals and some far apart."""
    rng = random.Random(seats)
    for _ in range(60):
        skills = [Skill(), *(Skill(rng.uniform(-10, 70), rng.uniform(0.7, 8.4)) for _ in range(2))]
        skills = rng.sample(skills, rng.randint(1, 3))
        conducts = [
            rng.choice(("resigned", "abandoned")) if rng.random() < leaving else "finished"
            for _ in range(seats)
        ]
        ranks = ranked([(each != "resigned", rng.randrange(seats)) for each in conducts])
        yield [
            Entrant(rng.choice(skills), rank, conduct, conduct == "finished" or rng.random() > idle)
            for rank, conduct in zip(ranks, conducts, strict=True)
        ]


def gains(table):
    after = skills_after(table)
    return [new.rating - each.skill.rating for each, new in zip(table, after, strict=True)]


def equals(table):
    pairs = permutations(zip(table, gains(table), strict=True), 2)
    return [(*one, *other) for one, other in pairs if one[0].skill == other[0].skill]


def test_two_who_share_first_place_gain_more_than_the_third():
    found = gains([Entrant(Skill(), rank) for rank in (1, 1, 3, 4)])
    assert found[0] == found[1] > found[2] > found[3]


@any_size
def test_among_equals_a_better_rank_gains_more_and_equal_ranks_gain_the_same(seats):
    for table in tables(seats, leaving=0.2):
        for one, gain, other, others_gain in equals(table):
            if one.conduct == other.conduct == "finished":
                assert one.rank > other.rank or gain >= others_gain
                assert one.rank != other.rank or gain == others_gain


@any_size
def test_a_seat_that_resigned_or_was_absent_loses_whatever_its_rank(seats):
    for table in tables(seats, leaving=0.6, idle=0.5):
        for each, new in zip(table, skills_after(table), strict=True):
            if each.conduct != "finished":
                assert new.rating < each.skill.rating - 0.009 and new.mu < each.skill.mu


@any_size
def test_among_equals_whoever_stayed_does_better_than_whoever_left(seats):
    for table in tables(seats, leaving=0.4):
        for one, gain, other, others_gain in equals(table):
            if one.conduct == "finished" != other.conduct:
                assert gain > others_gain


@any_size
def test_those_who_stayed_are_rated_as_if_a_seat_that_never_moved_had_not_sat(seats):
    for table in tables(seats, leaving=0.4, idle=0.7):
        movers = [each for each in table if each.moved]
        stayed = [each for each in movers if each.conduct == "finished"]
        after = dict(zip(table, skills_after(table), strict=True))
        if len(movers) > 1:
            without = dict(zip(movers, skills_after(movers), strict=True))
            assert all(after[each] == without[each] for each in stayed)
        else:
            assert all(after[each] == each.skill for each in stayed)


@any_size
def test_the_order_of_the_seats_changes_nothing(seats):
    for table in tables(seats, leaving=0.3, idle=0.3):
        assert skills_after(table[::-1]) == skills_after(table)[::-1]


@any_size
def test_a_match_with_no_tie_that_everyone_played_out_is_rated_by_openskill(seats):
    model = PlackettLuce()
    for table in tables(seats):
        table = [each._replace(rank=rank) for rank, each in enumerate(table, start=1)]
        teams = model.rate([[model.rating(*each.skill)] for each in table])
        assert skills_after(table) == [(new.mu, new.sigma) for [new] in teams]


def test_a_resigned_seat_that_an_operator_ranks_first_gains_nothing_and_its_rival_loses():
    first, second = gains([Entrant(Skill(), 1, "resigned"), Entrant(Skill(), 2)])
    assert first == 0 > second
