import pytest

from games.faraway import game as faraway
from games.kit import Prompt, Standing, simulation
from games.kit.simulation import Lengths, simulate
from tests.games.kit.toy import Auction


class Rigged(Auction):
    """Seats 0 and 1 always tie for first."""

    def score(self, state):
        return [Standing(0, 1, 5, None), Standing(1, 1, 5, None), Standing(2, 3, 2, None)]

    def turn_order(self, state):
        return [2, 0, 1]


class Endless(Auction):
    def prompts(self, state):
        return {0: Prompt("bid")}


def test_a_report_counts_lengths_endings_and_shared_wins():
    done = []
    report = simulate(Rigged(), matches=6, seats=3, players="bot-vs-random", progress=done.append)
    assert (report.actions, report.lengths) == (18, Lengths(3, 3, 3, 3))
    assert (report.endings, report.mean_score) == ({"sold": 6}, 4)
    assert (report.wins_by_seat, report.wins_by_turn_order) == ([3, 3, 0], [0, 3, 3])
    assert report.bot_win_share == pytest.approx(1 / 3)
    assert done == [1, 2, 3, 4, 5, 6]


def test_a_seed_decides_the_report():
    one, same, other = (
        simulate(faraway, matches=5, seats=3, players="random", seed=seed) for seed in (1, 1, 2)
    )
    assert one == same != other
    assert (one.wins_by_turn_order, one.bot_win_share) == (None, None)


def test_a_match_without_end_is_reported_and_has_no_winner(monkeypatch):
    monkeypatch.setattr(simulation, "MAX_ACTIONS", 20)
    report = simulate(Endless(), matches=1, seats=2)
    assert (report.endings, report.actions, report.wins_by_seat) == ({"unfinished": 1}, 20, [0, 0])


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"matches": 0}, "matches must be at least 1"),
        ({"seats": 7}, "Faraway takes 2 to 6 seats, not 7"),
        ({"players": "people"}, "players must be one of"),
        ({"options": {"advanced": True}}, "unknown field `advanced`"),
    ],
)
def test_a_bad_argument_is_named(change, error):
    with pytest.raises(ValueError, match=error):
        simulate(faraway, **{"matches": 1, "seats": 2} | change)
