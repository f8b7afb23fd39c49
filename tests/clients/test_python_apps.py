"""The Python client as an app's server, on the API in this process."""

import json
from datetime import UTC, datetime, timedelta
from uuid import UUID

import httpx
import pytest
from standardwebhooks import Webhook

from tests.support.apps import make_app
from turnlog_client import Turnlog, TurnlogError, connection, verify_webhook

pytestmark = pytest.mark.one_stack


@pytest.fixture
def club(api):
    return Turnlog("http://testserver", make_app(api).token, http=api.http)


def resigned_match(club, clock):
    players = [club.put_app_player(name, name)["id"] for name in ("red", "blue")]
    match = club.create_match(game="faraway", seats=2, players=players)
    Turnlog("http://testserver", club.mint_token("red")["token"], http=club._http).resign(
        match["id"]
    )
    clock.work()
    return match["id"]


@pytest.mark.parametrize(
    "external_id", ["..", "a/b?c#d", "100% é", "auth0|12 3", "{}", 0, UUID(int=7)]
)
def test_any_external_id_names_its_own_player(club, external_id):
    made = club.put_app_player(external_id, "A member")
    assert club.app_player(external_id) == made
    assert made["external_id"] == str(external_id)
    club.erase_app_player(external_id)
    with pytest.raises(TurnlogError, match="not_found"):
        club.mint_token(external_id)


@pytest.mark.parametrize("missing", [None, False])
def test_a_missing_external_id_names_no_player(club, missing):
    with pytest.raises(TypeError, match="external id"):
        club.put_app_player(missing, "A member")


def test_a_match_in_place_of_its_id_is_named_as_the_mistake(club):
    with pytest.raises(TypeError, match="is a str, not a dict"):
        club.cancel(club.create_match(game="faraway", seats=2))


def test_a_minted_link_signs_in_as_it_is(club):
    made = club.put_app_player("red", "Red")
    link = club.mint_token("red", match=club.create_match(game="faraway", seats=2)["id"])["link"]
    assert Turnlog("http://testserver", http=club._http).sign_in_by_link(link)["id"] == made["id"]


def test_the_feed_goes_on_from_any_notice_and_after_it_has_caught_up(club, clock):
    resigned_match(club, clock)
    feed = club.notices(wait=False)
    first = next(feed)
    resumed = club.notices(after=feed.cursor, wait=False)
    rest = list(feed)
    assert (first["type"], rest[-1]["type"]) == ("match.started", "match.finished")
    assert list(resumed) == rest
    later = resigned_match(club, clock)
    assert {notice["data"]["match"] for notice in feed} == {later}
    assert next(club.notices(after=resumed.cursor))["data"]["match"] == later


def test_exports_go_on_after_an_answer_that_ends_within_a_line(club, clock, front, monkeypatch):
    matches = [resigned_match(club, clock) for _ in range(3)]

    def one_line_and_a_bit(request):
        request.headers["Accept-Encoding"] = "identity"
        whole = front.handle_request(request).read()
        return httpx.Response(200, content=whole[: whole.find(b"\n") + 20])

    monkeypatch.setattr(connection, "sleep", lambda _: None)
    http = httpx.Client(transport=httpx.MockTransport(one_line_and_a_bit))
    exports = Turnlog("http://testserver", http=http).exports(game="faraway")
    assert [export["receipt"]["match"] for export in exports] == matches


def test_only_a_fresh_delivery_under_the_right_secret_is_a_notice():
    secret, body = "whsec_c2VjcmV0", '{"id": "1", "data": {"tags": ["été"]}}'

    def headers(age=0):
        at = datetime.now(UTC) - timedelta(seconds=age)
        return {
            "Webhook-Id": "1",
            "Webhook-Timestamp": str(int(at.timestamp())),
            "Webhook-Signature": Webhook(secret).sign("1", at, body),
        }

    assert verify_webhook(secret, body.encode(), headers()) == json.loads(body)
    for wrong in (
        ("whsec_b3RoZXI=", body.encode(), headers()),
        (secret, body.encode() + b" ", headers()),
        (secret, b"\xff", headers()),
        (secret, body.encode(), headers(age=400)),
        (secret, body.encode(), headers() | {"Webhook-Signature": "é"}),
        (secret, body.encode(), {}),
    ):
        with pytest.raises(TurnlogError, match="bad_signature"):
            verify_webhook(*wrong)
