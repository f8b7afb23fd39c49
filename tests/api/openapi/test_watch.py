"""The check that every answer in the tests passes through can fail."""

import copy

import httpx
import pytest

from tests.support.contract import Breach, checked_in
from tests.support.people import Visitors, messages

NOW = {"Turnlog-Now": "2026-01-01T12:00:00.000Z"}
PROBLEM = NOW | {"Content-Type": "application/problem+json"}


def example():
    answer = checked_in().paths["/api/v1/matches/{match_id}"]["get"]["responses"]["200"]
    return copy.deepcopy(answer["content"]["application/json"]["examples"]["faraway"]["value"])


def problem(status, code):
    body = {"type": "about:blank", "title": "", "status": status, "code": code, "detail": ""}
    return httpx.Response(status, headers=PROBLEM, json=body)


def match(headers=None, **changed):
    headers = NOW | {"ETag": '"1"'} if headers is None else headers
    return httpx.Response(200, headers=headers, json=example() | changed)


def read(answer, **how):
    def serve(request):
        return answer if request.url.path == "/api/v1/matches/m" else httpx.Response(404)

    visitors = Visitors(transport=httpx.MockTransport(serve), base_url="http://testserver", **how)
    return visitors.anonymous.get("/matches/m")


def test_sound_answers_pass():
    assert read(match()).json() == example()
    assert read(problem(404, "not_found")).status_code == 404


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda: match(secret="00"), "secret"),
        (lambda: match(view=example()["view"] | {"round": "2"}), r"\['view'\]\['round'\]"),
        (lambda: match(game="globalliance"), "breaks the schema"),
        (lambda: match(now="noon"), "date-time"),
        (lambda: match(NOW), "etag"),
        (lambda: problem(409, "match_full"), "409 is not declared"),
        (lambda: problem(403, "not_seated"), "not_seated"),
    ],
)
def test_a_breach_fails_the_test_and_names_its_cause(answer, cause):
    with pytest.raises(Breach, match=cause):
        read(answer())
    assert read(answer(), checked=False).content


def test_a_streams_messages_are_checked():
    with pytest.raises(Breach, match="a stream's match"):
        list(messages(["event: match", 'data: {"game": "faraway"}', ""]))
