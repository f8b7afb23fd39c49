"""American Dictator's tournaments: a few matches of each, and in a soak the documented 1,000."""

import pytest

from benchmarks.players import american_dictator as contests

pytestmark = pytest.mark.one_stack


def test_a_tournament_repeats_and_counts_what_was_played():
    first, again, other = (contests.AGAINST_OLD_BOTS.play(2, seed) for seed in (0, 0, 1))
    assert first == again != other
    assert (first.endings.total(), first.reasons["starting_cash"]) == (2, 8)


@pytest.mark.parametrize("contest", contests.SCRIPTS, ids=lambda contest: contest.name)
def test_bots_beat_each_script_more_often_than_not(contest):
    assert contest.play(8).share < 0.5


def test_friends_pass_cities_more_easily_under_version_1():
    old, new = (c.play(8).actions["accept"] for c in (contests.FRIENDS_1, contests.FRIENDS))
    assert old > new > 0


@pytest.mark.soak
def test_the_bot_wins_its_share_against_three_old_ones():
    assert contests.AGAINST_OLD_BOTS.play(1000).share >= 0.25


@pytest.mark.soak
@pytest.mark.parametrize("contest", contests.SCRIPTS, ids=lambda contest: contest.name)
def test_no_script_beats_its_share(contest):
    assert contest.play(1000).share <= 0.25


@pytest.mark.soak
def test_two_friends_win_under_three_matches_in_five():
    assert contests.FRIENDS.play(1000).share < 0.6
