"""A match has a greatest length, so that its export can always be read."""

import pytest

from events.match import play
from games.kit import registry
from tests.support.people import ok

MOST_BYTES = 64 * 1024 * 1024
LIMIT = 600


@pytest.mark.one_stack
@pytest.mark.parametrize("slug", registry.slugs())
def test_a_match_ends_at_the_limit_and_its_export_would_fit(api, clock, monkeypatch, slug):
    seats, real_limit = registry.find(slug).max_seats, play.MAX_EVENTS
    limit = 100 if slug == "faraway" else LIMIT
    monkeypatch.setattr(play, "MAX_EVENTS", limit)
    ada = api.player()
    match_id = ada.create(slug, seats, bots=seats, join=False)["id"]
    clock.work()
    match = ada.match(match_id)
    assert (match["status"], match["result"]["ending"]) == ("finished", "length_limit")
    assert len(match["result"]["standings"]) == seats
    assert limit < match["seq"] < limit + 100

    export = ada.get(f"/matches/{match_id}/export")
    assert len(ok(export)["events"]) == match["seq"]
    lines = [line for line in export.content.split(b"\n") if line.startswith(b'{"at":')]
    # Three more digits in each seq and prompt; the edition is at most a mebibyte.
    each = sum(map(len, lines)) / len(lines) + 8
    assert each * (real_limit + 100) + 1024 * 1024 < MOST_BYTES
