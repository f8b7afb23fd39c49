"""An app's own rates and caps, which stand in for its address's."""

import json

import pytest
from django.core.management import call_command

from api.server.stream_caps import Streams
from events.lobby import caps
from tests.support.apps import make_app
from tests.support.people import ok, refused
from tests.support.provider import AUDIENCE, ISSUER, Provider

pytestmark = pytest.mark.one_stack


def statuses(count, ask):
    return [ask(number).status_code for number in range(count)]


def test_players_and_tokens_count_against_the_app_and_not_the_address(api, limit, tmp_path):
    limit(SIGN_UPS=1, SIGN_INS=2, APP_PLAYERS=4, APP_TOKENS=8)
    club, provider, visitor = make_app(api), Provider(), api.anonymous
    (tmp_path / "keys").write_text(json.dumps(provider.key_set()))
    call_command("app", "club", jwks=str(tmp_path / "keys"), issuer=ISSUER, audience=AUDIENCE)
    assert statuses(5, lambda number: club.put(str(number))) == [201] * 4 + [429]
    assert statuses(3, lambda _: visitor.post("/tokens", jwt="wrong")) == [401, 401, 429]
    for _ in range(3):
        secret = club.mint("0")["link"].rpartition("/")[2]
        ok(visitor.post("/tokens/from-link", secret=secret), 201)
    assert statuses(3, lambda _: visitor.post("/tokens", jwt=provider.sign())) == [201, 201, 429]
    others = statuses(4, lambda n: visitor.post("/tokens", jwt=provider.sign(sub=str(n))))
    assert others == [201, 201, 201, 429]
    assert make_app(api, "other").player("0")

    asked = {"name": "Ada", "retry_secret": "f" * 32}
    assert statuses(2, lambda _: visitor.post("/players", **asked)) == [201, 429]


def test_an_app_opens_more_tables_than_a_player_up_to_its_own_cap_and_rate(api, limit, settings):
    limit(NEW_MATCHES=1, SEAT_CHANGES=1, APP_NEW_MATCHES=5)
    settings.MAX_MATCHES_PER_PLAYER, settings.MAX_MATCHES_PER_APP = 1, 3
    club, asked = make_app(api), {"game": "faraway", "seats": 2}
    tables = [club.create()["id"] for _ in range(3)]
    assert "3 matches" in refused(club.post("/matches", **asked), 429, "rate_limited")["detail"]
    for table in tables:
        ok(club.post(f"/matches/{table}/cancel"))
    assert statuses(3, lambda _: club.post("/matches", **asked)) == [201, 201, 429]

    settings.MAX_STREAMS_PER_PLAYER, settings.MAX_STREAMS_PER_APP = 1, 2
    streams = Streams(10)
    for _ in range(2):
        assert streams.refusal(club.id, "") is None
        streams.hold(club.id, "")
    assert streams.refusal(club.id, "").code == "rate_limited"


def test_an_app_and_its_players_share_a_budget_for_bots(api, limit):
    limit(BOT_EVENTS=100, BOT_EVENTS_PER_ADDRESS=100, APP_BOT_EVENTS=400)
    club, asked = make_app(api), {"game": "faraway", "seats": 2, "bots": 2, "join": False}
    ann, bob = club.player("1"), club.player("2")
    hosts = [ann, ann, club, club, club, bob, api.player()]
    answers = [host.post("/matches", **asked) for host in hosts]
    assert [answer.status_code for answer in answers] == [201, 429, 201, 201, 201, 429, 201]
    assert "this app" in answers[5].json()["detail"]


@pytest.mark.one_stack
def test_an_app_at_a_large_cap_is_not_counted_for_each_refusal(limit, monkeypatch):
    limit()
    counts, moments = iter([50_000, 49_999, 50_000]), [0]
    monkeypatch.setattr(caps.direct, "fetch", lambda *_: [(next(counts),)])
    monkeypatch.setattr(caps.times, "steady", lambda: moments[-1])
    monkeypatch.setattr(caps, "_counted", {})
    for moment, has_room in [(0, False), (499, False), (500, True), (500, False), (999, False)]:
        moments.append(moment)
        assert caps._take_room("app", 50_000) == has_room
    assert list(counts) == []
