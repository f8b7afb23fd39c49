"""gzip: who gets it, what never does, and what it does to other headers."""

import pytest

from api.http.compression import SMALLEST
from tests.support.cases import finished

pytestmark = pytest.mark.one_stack

GZIP, PLAIN = {"Accept-Encoding": "gzip"}, {"Accept-Encoding": "identity"}


def is_compressed(response):
    assert response.is_success and len(response.content) >= SMALLEST
    assert "Accept-Encoding" in response.headers["vary"]
    return response.headers.get("content-encoding") == "gzip"


def test_large_answers_files_and_exports_are_compressed(api, clock):
    match_id, _ = finished(api, clock)
    of_the_match = [f"/api/v1/matches/{match_id}{end}" for end in ("", "/events", "/export")]
    for path in (*of_the_match, "/api/v1/client.js", "/static/console/case.css"):
        packed, plain = (api.http.get(path, headers=headers) for headers in (GZIP, PLAIN))
        assert is_compressed(packed) and not is_compressed(plain)
        assert packed.content == plain.content
        assert packed.num_bytes_downloaded < plain.num_bytes_downloaded / 2


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("br, GZIP;q=0.5", True),
        ("*", True),
        ("identity;q=0.1, gzip", True),
        ("gzip;q=0", False),
        ("*, gzip;q=0.0", False),
        ("identity, gzip;q=0.5", False),
        ("br", False),
        ("", False),
    ],
)
def test_the_clients_weights_decide(api, header, expected):
    assert is_compressed(api.anonymous.get("/client.js", {"Accept-Encoding": header})) == expected


def test_a_small_answer_and_a_range_are_left_alone(api):
    part = api.http.get("/static/client/turnlog.js", headers=GZIP | {"Range": "bytes=0-4095"})
    assert (part.status_code, len(part.content)) == (206, 4096)
    for response in (part, api.anonymous.get("/keys", GZIP)):
        assert "content-encoding" not in response.headers


def test_an_answer_with_an_invite_is_not_compressed(api):
    match_id, (ada, _) = api.table(game="globalliance", visibility="private")
    path, invite = f"/matches/{match_id}", ada.match(match_id)["invite"]
    last = ada.match(match_id)["seq"]
    in_a_link = api.anonymous.get(
        f"{path}/events", GZIP, invite=invite, views="true", limit=last - 1
    )
    for response in (ada.get(path, GZIP), in_a_link):
        assert invite in response.text and not is_compressed(response)
    assert is_compressed(ada.get(f"{path}/events", GZIP, views="true"))


def test_a_name_cannot_turn_compression_off(api):
    ada = api.player('"invite":"')
    match_id = ada.create("globalliance", bots=1)["id"]
    assert is_compressed(ada.get(f"/matches/{match_id}", GZIP))


def test_a_compressed_copy_has_a_weak_tag(api):
    packed, plain = (ok_tag(api.anonymous.get("/client.js", h)) for h in (GZIP, PLAIN))
    assert packed == f"W/{plain}"


def ok_tag(response):
    assert response.is_success
    return response.headers["etag"]
