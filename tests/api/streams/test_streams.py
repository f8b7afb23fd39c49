"""Server-sent events, from real servers."""

import random
import threading
import time
from contextlib import ExitStack
from pathlib import Path

import psycopg
import pytest

from tests.support.people import Person, messages, ok, play_out, refused


def until_match(stream):
    """The events of one batch, and the Match that closes it."""
    events = []
    for message_id, kind, data in stream:
        assert message_id.removesuffix(".end") == str(data["seq"])
        if kind == "match":
            return events, data
        events.append(data)
    raise AssertionError("the stream ended before its Match")


def test_a_stream_sends_what_the_lists_would_to_each_viewer(live):
    match_id, (ada, bob) = live.table()
    with ExitStack() as stack:
        people = (ada, bob, live.anonymous)
        streams = [stack.enter_context(p.stream(f"/matches/{match_id}/stream")) for p in people]
        opening = [until_match(stream) for stream in streams]
        assert [events for events, _ in opening] == [[]] * 3
        ada.move(match_id)
        for person, stream, (_, first) in zip(people, streams, opening, strict=True):
            events, match = until_match(stream)
            assert events == person.events(match_id, after=first["seq"])
            assert match | {"now": None} == person.match(match_id) | {"now": None}


def test_last_event_id_comes_before_after(live):
    match_id, (ada, _) = live.table()
    path = f"/matches/{match_id}/stream"
    with ada.stream(path, after=2, lang="fr") as stream:
        assert until_match(stream)[0] == ada.events(match_id, after=2, lang="fr")
    with ada.stream(path, {"Last-Event-ID": "4"}, after=0) as stream:
        assert until_match(stream)[0] == ada.events(match_id, after=4)
    for last_id in ("x", "-1", "9999"):
        refused(ada.get(path, {"Last-Event-ID": last_id}), 400, "invalid_request")


def test_the_last_message_has_the_result_and_only_its_id_gets_a_204(live):
    match_id, (ada, bob) = live.table()
    path = f"/matches/{match_id}/stream"
    with bob.stream(path) as stream:
        next(stream)
        ok(ada.post(f"/matches/{match_id}/resign"))
        *_, (last_id, kind, match) = stream
    assert (last_id, kind) == (f"{match['seq']}.end", "match")
    assert match["result"]["ending"] == "resignation"
    assert bob.get(path, {"Last-Event-ID": last_id}).status_code == 204
    with bob.stream(path, {"Last-Event-ID": str(match["seq"])}) as stream:
        assert [message[0] for message in stream] == [last_id]


def test_a_stream_opened_before_joining_becomes_the_seats_own(live):
    match_id, bob = live.player().create()["id"], live.player()
    with bob.stream(f"/matches/{match_id}/stream") as stream:
        assert until_match(stream)[1]["you"] is None
        ok(bob.post(f"/matches/{match_id}/join"))
        assert until_match(stream)[1]["prompt"]["kind"] == "play_region"


def test_a_ticket_reads_one_match_survives_reconnects_and_dies_with_its_token(live):
    match_id, (ada, bob) = live.table(visibility="private")
    path, other = f"/matches/{match_id}/stream", ada.create()["id"]
    ticket = ok(ada.post(f"/matches/{match_id}/tickets"), 201)["ticket"]
    refusal = live.anonymous.get(path, {"Origin": "https://table.example"})
    refused(refusal, 404, "not_found")
    assert refusal.headers["access-control-allow-origin"] == "*"
    for elsewhere in (f"/matches/{other}/stream", "/me/stream"):
        refused(live.anonymous.get(elsewhere, ticket=ticket), 401, "unauthenticated")
    refused(Person(live.http, token=ticket).get("/me"), 401, "unauthenticated")
    with live.anonymous.stream(path, ticket=ticket) as stream:
        assert until_match(stream)[1]["you"] == 0
    with live.anonymous.stream(path, ticket=ticket) as stream:
        until_match(stream)
        ok(ada.request("DELETE", "/tokens/current"))
        bob.move(match_id)
        assert list(stream) == []
    refused(live.anonymous.get(path, ticket=ticket), 401, "unauthenticated")


def test_a_guests_ticket_carries_their_invite(live):
    match, guest = live.player().create(visibility="private"), live.player()
    path = f"/matches/{match['id']}"
    refused(guest.post(f"{path}/tickets"), 404, "not_found")
    issued = ok(guest.request("POST", f"{path}/tickets", params={"invite": match["invite"]}))
    with live.anonymous.stream(f"{path}/stream", **issued) as stream:
        assert "invite" not in until_match(stream)[1]


def test_a_players_own_stream_tells_each_turn_once(live):
    first, (ada, bob) = live.table()
    with live.anonymous.stream("/me/stream", **ok(ada.post("/me/tickets"), 201)) as stream:
        _, kind, match = next(stream)
        assert (kind, match["id"], match["you"]) == ("turn", first, 0)
        bob.move(first)
        second = ada.create()["id"]
        ok(bob.post(f"/matches/{second}/join"))
        assert next(stream)[2]["id"] == second
        if ada.move(first)["match"]["prompt"] is None:
            bob.move(first)
        assert next(stream)[2]["id"] == first
    refused(live.anonymous.get("/me/stream"), 401, "unauthenticated")


def test_a_stream_cut_at_any_byte_and_moved_between_servers_misses_and_repeats_nothing(site):
    servers = [site.start(), *([site.add_server()] if site.postgres else [])]
    match_id, players = servers[0].table(seats=4)
    spread = [player.at(servers[seat % len(servers)]) for seat, player in enumerate(players)]
    playing = threading.Thread(target=play_out, args=(match_id, spread, lambda: time.sleep(0.01)))
    playing.start()
    rng, received, last_id, cuts = random.Random(1), [], "0", 0
    while not last_id.endswith(".end"):
        headers = players[0].headers | {"Last-Event-ID": last_id}
        budget, text = rng.randrange(1, rng.choice([3000, 3000, 30_000])), b""
        url = f"/api/v1/matches/{match_id}/stream"
        with rng.choice(servers).http.stream("GET", url, headers=headers) as response:
            for chunk in response.iter_raw():
                text += chunk
                if len(text) >= budget:
                    break
        whole = text[:budget].rpartition(b"\n\n")[0].decode()
        for last_id, kind, data in messages([*whole.split("\n"), ""]):  # noqa: B007
            received += [data] if kind == "event" else []
        cuts += 1
    playing.join()
    assert cuts > 10
    assert received == players[0].events(match_id)


@pytest.mark.full_stack
def test_an_open_stream_holds_no_thread_and_no_connection(live_site, live):
    def held():
        with psycopg.connect(live_site.env["DATABASE_URL"]) as database:
            [(connections,)] = database.execute(
                "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
            )
        threads = sum(len(list(Path(f"/proc/{pid}/task").iterdir())) for pid in live.pids())
        return threads + connections

    match_id, (ada, _) = live.table()
    before = held()
    with ExitStack() as stack:
        path = f"/matches/{match_id}/stream"
        streams = [stack.enter_context(live.anonymous.stream(path)) for _ in range(60)]
        for stream in streams:
            until_match(stream)
        assert held() - before < 20
        ada.move(match_id)
        assert all(until_match(stream)[0] for stream in streams)


@pytest.mark.full_stack
def test_a_turn_that_no_hint_told_of_still_reaches_the_players_own_stream(site):
    listening = site.start()
    site.env["REDIS_URL"] = site.env["REDIS_URL"].removesuffix("/0") + "/1"  # Another channel.
    first, (ada, bob) = listening.table()
    second = ada.create()["id"]
    elsewhere = site.add_server()
    with ada.stream("/me/stream") as stream:
        assert next(stream)[2]["id"] == first
        ok(bob.at(elsewhere).post(f"/matches/{second}/join"))
        assert next(stream)[2]["id"] == second
