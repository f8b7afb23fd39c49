import pytest

from events.match import oversight, standings
from events.replay import timeline
from events.storage import history
from games.kit import Standing
from tests.api.replay.stored import VERSIONS, imported
from tests.events.proof.logs import Playing
from tests.support.people import ok, refused


def played_and_scored(slug, version):
    """A match, and by `seq` what its seats would have scored at each of its prompts."""
    playing, scores = Playing(slug, players=3, version=version).start(), {}
    match = playing.match
    while match.status == "playing":
        scores[match.seq] = [standing.score for standing in match.game.score(match.table)]
        playing.move()
    return playing.do(standings.score), scores


def points_of(api, tmp_path, playing):
    invite = imported(tmp_path, playing.export())
    answer = ok(api.anonymous.get("/matches/m1/timeline", invite=invite))
    return [(point["seq"], point["scores"]) for point in answer["results"]]


@pytest.mark.one_stack
@pytest.mark.parametrize(("slug", "version"), VERSIONS)
def test_it_has_each_change_of_score_and_ends_on_the_result(api, tmp_path, slug, version):
    playing, scores = played_and_scored(slug, version)
    *points, last = points_of(api, tmp_path, playing)
    assert last == (playing.match.seq, [standing.score for standing in playing.match.standings])
    assert len(points) > 1 and all(scores[seq] == then for seq, then in points)
    for seq, then in scores.items():
        assert max(point for point in points if point[0] <= seq)[1] == then


def test_a_long_match_is_sampled_evenly_and_an_amendment_is_last(api, tmp_path, monkeypatch):
    monkeypatch.setattr(timeline, "MOST_POINTS", 10)
    monkeypatch.setattr(history, "PAGE", 7)
    playing, scores = played_and_scored("faraway", 1)
    playing.do(oversight.amend, "op", None, [Standing(n, 3 - n, n, None) for n in range(3)])
    *points, last = points_of(api, tmp_path, playing)
    assert 5 < len(points) < 10 and all(scores[seq] == then for seq, then in points)
    assert points[0][0] == min(scores) and points[-1][0] > 0.8 * max(scores)
    assert last == (playing.match.seq, [0, 1, 2])


@pytest.mark.one_stack
def test_a_match_that_was_voided_before_its_score_has_none(api, tmp_path):
    invite = imported(tmp_path, Playing().start().move().do(oversight.void, "op").export())
    refused(api.anonymous.get("/matches/m1/timeline", invite=invite), 409, "wrong_status")
