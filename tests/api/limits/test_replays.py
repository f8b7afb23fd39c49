"""What goes on after a view has answered counts as replay too: catching up, and downloading."""

import asyncio
import itertools
import time

import pytest

from api.http.download import Download
from api.streams import followers, views
from api.streams.followers import MatchFollower, Update
from events.engine import loading
from events.limits import rates
from events.match.access import Caller
from events.match.refusal import Refusal
from tests.support.cases import finished
from tests.support.people import refused

pytestmark = pytest.mark.one_stack

PAGE = 20


@pytest.fixture(autouse=True)
def each_read_takes_a_second(monkeypatch):
    monkeypatch.setattr(time, "thread_time", itertools.count().__next__)
    for module in (followers, views):
        monkeypatch.setattr(module, "CATCH_UP_PAGE", PAGE)


def test_each_piece_of_a_download_is_counted_and_none_is_refused(limit):
    limit(REPLAY_SECONDS=3)
    pieces = iter(Download(iter([b"1", b"2", b"3", b"4"]), 4, "log.json", "ada"))
    next(pieces)
    assert not rates.REPLAY_SECONDS.wait("ada")
    assert list(pieces) == [b"2", b"3", b"4"]
    assert rates.REPLAY_SECONDS.wait("ada")


def test_a_stream_far_behind_stops_when_its_allowance_is_spent(api, clock, limit, settings):
    match_id, (ada, bob) = finished(api, clock)
    last, path, sent = ada.match(match_id)["seq"], f"/matches/{match_id}/stream", []
    limit(REPLAY_SECONDS=2)

    def follow(after):
        async def read(call, *args):
            return await asyncio.to_thread(call, *args)

        async def write(chunk):
            sent.append(chunk.count(b"event: event"))

        update = Update(loading.load(match_id))
        follower = MatchFollower(Caller(ada.id), None, "en", update, None, after, ada.id)
        asyncio.run(follower.run(read, write))

    with pytest.raises(Refusal):
        follow(after=0)
    assert sent == [PAGE, PAGE]
    refused(ada.get(path, after=0), 429, "rate_limited")
    refused(ada.get(path, {"Last-Event-ID": str(2 * PAGE)}), 429, "rate_limited")
    assert bob.get(path, after=0).status_code == 200

    assert ada.get(path, after=last - PAGE).status_code == 200
    follow(after=last - PAGE)
    assert sum(sent) == 3 * PAGE
