"""What holds on every route: JSON, errors, language, CORS, time and health."""

import gzip

import pytest

from events.log import times
from tests.support.people import ok, refused

ORIGIN = {"Origin": "https://table.example"}


def test_paths_work_with_or_without_a_trailing_slash(api):
    assert ok(api.anonymous.get("/games/faraway/")) == ok(api.anonymous.get("/games/faraway"))
    ok(api.anonymous.post("/players/", name="ada"), 201)


def test_unknown_routes_and_methods_are_problems(api):
    refused(api.anonymous.get("/nowhere"), 404, "not_found")
    refused(api.anonymous.get("/matches/%00"), 404, "not_found")
    response = api.anonymous.request("PUT", "/games")
    refused(response, 405, "method_not_allowed")
    assert "GET" in response.headers["allow"]


@pytest.mark.parametrize("header", ["Bearer nonsense", "Token abc", "abc", "Bearer"])
def test_a_bad_token_is_refused_even_where_none_is_needed(api, header):
    response = api.anonymous.get("/games", {"Authorization": header})
    refused(response, 401, "unauthenticated")
    assert response.headers["www-authenticate"] == "Bearer"


def test_a_proxys_own_credentials_are_as_good_as_none(api):
    basic = {"Authorization": "Basic YTpi"}
    match_id, _ = api.table()
    assert ok(api.anonymous.get(f"/matches/{match_id}", basic))["you"] is None
    refused(api.anonymous.get("/me", basic), 401, "unauthenticated")


def test_a_compressed_body_is_refused_as_such(api):
    body, headers = b'{"name": "ada"}', {"Content-Encoding": "gzip"}
    response = api.anonymous.request("POST", "/players", headers, content=gzip.compress(body))
    problem = refused(response, 400, "invalid_request")
    assert "not compressed" in problem["errors"]["Content-Encoding"][0]
    ok(api.anonymous.request("POST", "/players", {"Content-Encoding": "utf-8"}, content=body))


def test_a_quoted_idempotency_key_is_the_same_key(api):
    ada = api.player()
    first, quoted, other = (
        ok(ada.post("/matches", {"Idempotency-Key": key}, game="faraway", seats=2))["id"]
        for key in ('a"b', r'"a\"b"', '"ab"')
    )
    assert first == quoted != other


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b'{"name": "ada"', "line 1, column 15"),
        (b'{"name": "a", "name": "b"}', "twice"),
        (b'{"name": NaN}', "NaN"),
        (b'{"name": "\\ud800"}', "surrogate"),
        (b'{"name": "\xe9"}', "UTF-8"),
        (b'{"nom": "ada"}', "nom"),
        (b"[]", "object"),
        (b"null", "object"),
        (b"", "name"),
        (b'{"name": ' + b"9" * 5000 + b"}", "digits"),
    ],
    ids=range(10),
)
def test_a_malformed_body_is_refused_with_its_cause(api, body, cause):
    response = api.anonymous.request("POST", "/players", content=body)
    assert cause in refused(response, 400, "invalid_request")["detail"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_body_is_json_whatever_its_content_type_or_encoding(api, encoding):
    headers = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "text/html"}
    body = '{"name": "Zoé"}\r\n'.encode(encoding)
    assert ok(api.anonymous.request("POST", "/players", headers, content=body))["name"] == "Zoé"


@pytest.mark.parametrize("body", [b" " * (64 * 1024 + 1), b"[" * 33 + b"]" * 33], ids=range(2))
def test_a_body_past_a_limit_is_too_large(api, body):
    refused(api.anonymous.request("POST", "/players", content=body), 413, "too_large")


@pytest.mark.parametrize(
    ("header", "query", "french"),
    [
        ("fr-CA,fr;q=0.9,en;q=0.8", {}, True),
        ("de, fr;q=0.5, en;q=0.4", {}, True),
        ("fr;q=0.2, en", {}, False),
        ("fr;q=0", {}, False),
        ("en;q=0", {}, True),
        ("de, en;q=0.000", {}, True),
        ("en;q=0.1, *;q=0.5", {}, True),
        ("en-GB;q=0", {}, False),
        ("en;q=0, fr;q=0", {}, False),
        ("fr;q=0, *", {}, False),
        ("*", {}, False),
        ("fr", {"lang": "de"}, True),
        ("de", {}, False),
        ("en", {"lang": "fr"}, True),
        ("fr", {"lang": "en"}, False),
    ],
)
def test_the_language_of_a_detail(api, header, query, french):
    problem = api.anonymous.get("/matches/none", {"Accept-Language": header}, **query).json()
    assert ("partie" in problem["detail"]) == french


def test_a_wrong_type_is_explained_in_french(api):
    problem = api.anonymous.post("/players", {"Accept-Language": "fr"}, name=7).json()
    assert problem["detail"] == "name : il faut un texte"


def test_every_answer_has_the_servers_time_and_cors_headers(api, clock):
    match_id, (ada, _) = api.table()
    first = ada.get(f"/matches/{match_id}", ORIGIN)
    unchanged = ada.get(f"/matches/{match_id}", ORIGIN | {"If-None-Match": first.headers["etag"]})
    answers = [first, unchanged, ada.get("/nowhere", ORIGIN), api.anonymous.get("/me", ORIGIN)]
    assert [answer.status_code for answer in answers] == [200, 304, 404, 401]
    for answer in answers:
        assert answer.headers["turnlog-now"] == times.spell(clock.now)
        assert answer.headers["access-control-allow-origin"] == "*"
        for header in ("ETag", "Retry-After", "Turnlog-Now"):
            assert header in answer.headers["access-control-expose-headers"]


def test_the_preflight_allows_every_header_of_the_contract(api):
    asking = ORIGIN | {"Access-Control-Request-Method": "GET"}
    allowed = api.anonymous.request("OPTIONS", "/matches/x/stream", asking).headers
    for header in ("Authorization", "Idempotency-Key", "If-None-Match", "Last-Event-ID"):
        assert header in allowed["access-control-allow-headers"]


def test_health_reports_the_broker_and_the_clock(api, clock):
    from events.clocks.ticker import Clock

    ok(api.http.get("/healthz"))
    ready = ok(api.http.get("/readyz"))
    assert ready == {"database": True, "broker": True, "clock": False, "standing_in": False}
    Clock().tick()
    assert ok(api.http.get("/readyz"))["clock"]


def test_an_error_names_a_key_that_has_a_space(api):
    response = api.anonymous.request("POST", "/players", content=b'{"my name": 1.5}')
    assert list(refused(response, 400, "invalid_request")["errors"]) == ["my name"]
