import pytest

from events.chat import lines
from events.chat.models import ChatLine
from events.storage.models import SeatRow
from tests.support.people import ok, refused

HOSTILE = " <img src=x onerror=alert(1)>\n\nevent: match\ndata: {}\r\n\u202e'; -- {seat} %s 🎲 "


def say(person, match_id, text, key=None):
    headers = {"Idempotency-Key": key} if key else None
    return person.post(f"/matches/{match_id}/chat", headers, text=text)


def texts(person, match_id, **query):
    return [
        line["text"] for line in ok(person.get(f"/matches/{match_id}/chat", **query))["results"]
    ]


def test_seats_read_each_line_as_it_was_typed_and_the_log_never_has_it(api):
    match_id, (ada, bob) = api.table()
    before = ada.match(match_id)["hash"]
    first = ok(say(ada, match_id, HOSTILE), 201)
    second = ok(say(bob, match_id, "🎲" * 500), 201)
    assert (first["seat"], first["text"], second["seat"]) == (0, HOSTILE, 1)
    assert texts(bob, match_id, after=first["id"]) == ["🎲" * 500]
    page = ok(bob.get(f"/matches/{match_id}/chat", limit=1))
    following = ok(api.http.get(page["next"], headers=bob.headers))
    assert (page["results"], following) == ([first], {"results": [second], "next": None})
    assert ada.match(match_id)["hash"] == before


@pytest.mark.one_stack
def test_bad_lines_are_refused(api):
    match_id, (ada, _) = api.table()
    for text in ("", " \n", "x" * 501, "a\0b", None, 3):
        assert "text" in refused(say(ada, match_id, text), 400, "invalid_request")["errors"]
    assert texts(ada, match_id) == []


def test_a_key_has_one_effect_even_past_the_limits_and_serves_no_other_request(
    api, settings, monkeypatch
):
    match_id, (ada, bob) = api.table()
    settings.RATE_LIMITS, settings.RATES = True, settings.RATES | {"CHAT": (2, 3_600_000)}
    monkeypatch.setattr(lines, "MOST_LINES", 1)
    line = ok(say(ada, match_id, "Hello", "k"))
    assert "1 lines" in refused(say(ada, match_id, "More"), 429, "rate_limited")["detail"]
    assert "Too many" in refused(say(ada, match_id, "More"), 429, "rate_limited")["detail"]
    assert ok(say(ada, match_id, "Hello", "k"), 201) == line
    refused(say(ada, match_id, "Other", "k"), 422, "idempotency_key_reused")
    action = ada.match(match_id)["prompt"]["choices"][0]["action"]
    refused(ada.act(match_id, action, key="k"), 422, "idempotency_key_reused")
    ok(ada.act(match_id, action, key="move"))
    refused(say(ada, match_id, "Other", "move"), 422, "idempotency_key_reused")
    assert texts(bob, match_id) == ["Hello"]


def test_only_the_blocker_misses_lines_and_nobody_inherits_a_seats_words(api):
    ada, bob, cy, di = (api.player() for _ in range(4))
    match_id = ada.create(seats=4)["id"]
    for person in (bob, cy):
        ok(person.post(f"/matches/{match_id}/join"))
    for person in (ada, bob, cy):
        ok(say(person, match_id, person.name))
    ok(ada.request("PUT", f"/me/blocks/{bob.id}"))
    assert texts(ada, match_id) == [ada.name, cy.name]
    assert texts(bob, match_id) == [ada.name, bob.name, cy.name]
    ok(cy.post(f"/matches/{match_id}/leave"))
    ok(di.post(f"/matches/{match_id}/join"))
    SeatRow.objects.all().delete()  # As during a rebuild.
    assert texts(di, match_id) == [ada.name, bob.name]
    refused(cy.get(f"/matches/{match_id}/chat"), 403, "not_seated")


def test_an_operator_reads_only_after_a_complaint_from_the_table(api, operator):
    match_id, (ada, bob) = api.table()
    ok(say(bob, match_id, "Rude"))
    for outsider in (operator, api.player()):
        ok(outsider.post("/reports", player=bob.id, match=match_id, reason="Curious."), 201)
    refused(operator.get(f"/matches/{match_id}/chat"), 403, "forbidden")
    ok(ada.post("/reports", player=bob.id, match=match_id, reason="Rude."), 201)
    assert texts(operator, match_id) == ["Rude"]


def test_erasure_takes_a_persons_lines_and_their_name_from_the_rest(api):
    ada, bob = api.player("Ada"), api.player()
    match_id = ada.create()["id"]
    ok(bob.post(f"/matches/{match_id}/join"))
    ok(say(bob, match_id, "Hello ADA, from Canada"))
    gone = ok(say(ada, match_id, "I live at number 9"))
    ok(ada.request("DELETE", "/me"))
    assert [line.text for line in ChatLine.objects.all()] == ["Hello [erased], from Canada"]
    assert ok(say(bob, match_id, "Gone?"))["id"] > gone["id"]


@pytest.mark.one_stack
def test_a_line_needs_something_to_see(api):
    match_id, (ada, _) = api.table()
    chat = f"/matches/{match_id}/chat"
    for blank in ("\u200b", " \u2060\n\ufeff", "\u3164", "\u2800", "\U000e0100", "\x07"):
        assert "text" in refused(ada.post(chat, text=blank), 400, "invalid_request")["errors"]
    for text in ("\u200b.", "👩\u200d🚀"):
        assert ok(ada.post(chat, text=text), 201)["text"] == text
