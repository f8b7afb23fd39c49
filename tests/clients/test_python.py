"""The Python client against a real server, over a line that loses, cuts and refuses."""

import pickle
import random
import ssl
from secrets import token_hex

import httpx
import pytest

from turnlog_client import Turnlog, TurnlogError, connection

pytestmark = pytest.mark.one_stack


class Line(httpx.HTTPTransport):
    """`meddle(request, forward)` gives the answer; `forward()` gives the real server's."""

    def __init__(self, meddle):
        super().__init__(verify=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
        self.meddle, self.requests = meddle, []

    def handle_request(self, request):
        self.requests.append(request)
        return self.meddle(request, lambda: super(Line, self).handle_request(request))


@pytest.fixture
def sleeps(monkeypatch):
    """The client's pauses, which are noted and not taken."""
    taken = []
    monkeypatch.setattr(connection, "sleep", taken.append)
    return taken


@pytest.fixture
def connect(live):
    lines = []

    def connect(meddle=lambda _, forward: forward(), url=live.url, **settings):
        lines.append(Line(meddle))
        api = Turnlog(url, http=httpx.Client(transport=lines[-1]), **settings)
        api.sent = lines[-1].requests
        return api

    yield connect
    for line in lines:
        line.close()


@pytest.fixture
def player(connect):
    def player(**settings):
        api = connect(**settings)
        api.id = api.sign_up(f"python {token_hex(4)}")["id"]
        return api

    return player


def first_choice(match):
    return match["prompt"]["choices"][0]["action"]


def table(host, rival, **terms):
    opened = host.create_match(game="faraway", seats=2, **terms)
    rival.join(opened["id"])
    return host.match(opened["id"])


def lose(forward):
    forward().close()
    raise httpx.ReadError("lost")


def test_an_action_counts_once_through_a_lost_answer_a_503_and_a_429(player, connect, sleeps):
    direct = player()
    match = table(direct, player())
    troubles = [
        lose,
        lambda _: httpx.Response(503, html="<h1>Away</h1>"),
        lambda _: httpx.Response(429, headers={"Retry-After": "7"}),
        lambda forward: forward(),
    ]
    api = connect(lambda _, forward: troubles.pop(0)(forward), token=direct.token)
    receipt = api.act(match, first_choice(match))["receipt"]
    actions = [event["seq"] for event in direct.events(match["id"]) if event["type"] == "action"]
    assert actions == [receipt["action"]["seq"]]
    assert [pause > 7 for pause in sleeps] == [False, False, True]


def test_a_write_that_is_not_safe_to_repeat_is_sent_once_and_a_read_is_given_up(player, connect):
    api = connect(lambda _, forward: lose(forward), token=player().token, retry_seconds=0.3)
    with pytest.raises(TurnlogError, match=r"network: http://127.* isn't answering \(lost\)"):
        api.update_me(name=f"once {token_hex(4)}")
    assert len(api.sent) == 1
    with pytest.raises(TurnlogError) as failure:
        api.games()
    assert (failure.value.status, failure.value.temporary) == (0, True)


def test_a_refusal_has_its_code_rule_and_detail_in_the_clients_language(player):
    api = player(lang="fr")
    match = table(api, player())
    with pytest.raises(TurnlogError, match="région") as refusal:
        api.act(match, {"type": "play_region", "card": 999})
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (error.status, error.code, error.rule) == (422, "illegal_action", "F4")
    with pytest.raises(TurnlogError, match="not_found"):
        next(api.follow("nowhere"))
    with pytest.raises(ValueError, match="can_undo"):
        api.undo(match)


@pytest.mark.parametrize("part", ["..", "../me", "?", "#"])
def test_an_id_stays_one_segment_of_its_route(player, part):
    with pytest.raises(TurnlogError, match="not_found"):
        player().match(part)


def test_a_token_with_a_line_end_is_refused_at_once_and_not_repeated_in_the_error(connect):
    with pytest.raises(ValueError, match="can't be sent in a header") as refusal:
        connect(token="secret\n").me()
    assert "secret" not in str(refusal.value)


class CutShort(httpx.SyncByteStream):
    """So many bytes of a stream, in small pieces; then an error, or a clean end."""

    def __init__(self, stream, left):
        self.stream, self.left, self.close = stream, left, stream.close

    def __iter__(self):
        for chunk in self.stream:
            allowed = chunk[: self.left]
            yield from (allowed[at : at + 61] for at in range(0, len(allowed), 61))
            if len(chunk) >= self.left:
                if self.left % 2:
                    raise httpx.ReadTimeout("silent")
                return
            self.left -= len(chunk)


def test_cut_at_any_byte_and_moved_between_servers_a_stream_misses_and_repeats_nothing(
    live, player, connect, sleeps
):
    direct, rng = player(lang="fr"), random.Random(7)
    id = direct.create_match(game="faraway", seats=3, bots=2)["id"]

    def cut(request, forward):
        request.headers["Accept-Encoding"] = "identity"
        answer = forward()
        stream = CutShort(answer.stream, rng.randrange(1, 7000))
        return httpx.Response(answer.status_code, headers=answer.headers, stream=stream)

    urls = [live.url, live.url.replace("127.0.0.1", "localhost")]
    api = connect(cut, urls, token=direct.token, lang="fr")
    said = [direct.say(id, text)["text"] for text in ("un\u2028deux\x85trois", "é" * 500)]
    seen, heard, answered = [], [], None
    for match, events in api.follow(id, after=0, on_chat=heard.append):
        seen += events
        assert len(seen) == match["seq"]
        if match["prompt"] and match["prompt"]["id"] != answered:
            answered = match["prompt"]["id"]
            direct.act(match, first_choice(match))
    assert match["status"] == "finished"
    assert [(e["hash"], e["text"]) for e in seen] == [
        (e["hash"], e["text"]) for e in direct.results(f"/matches/{id}/events", {"limit": 50})
    ]
    assert [line["text"] for line in heard] == said
    assert len(api.sent) > 10
    assert {request.url.host for request in api.sent} == {"127.0.0.1", "localhost"}


def test_the_inbox_tells_of_an_invitation_and_then_of_a_turn(player):
    host, guest = player(), player()
    opened = host.create_match(game="faraway", seats=2, reserved=[guest.id])
    waiting = next(guest.inbox(on_invitation=lambda match: guest.join(match["id"])))
    assert waiting["id"] == opened["id"]
    assert 100 < guest.seconds_left(waiting["waiting_on"][0]["deadline"]) <= 120
