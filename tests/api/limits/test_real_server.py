"""The limits that only a real server can show: bodies, streams, slow clients and proxies."""

import json
import socket
from contextlib import ExitStack, contextmanager
from http.client import HTTPResponse

import pytest

from tests.support.people import ok, refused
from tests.support.servers import wait_until
from tests.support.site import Site

pytestmark = pytest.mark.one_stack

KIB = 1024


@pytest.fixture(scope="module")
def strict_site(tmp_path_factory):
    settings = {
        "TURNLOG_RATE_LIMITS": "on",
        "TURNLOG_MAX_STREAMS_PER_PLAYER": "2",
        "TURNLOG_MAX_STREAMS_PER_ADDRESS": "1",
        "TURNLOG_MAX_STREAMS": "4",
        "TURNLOG_SLOW_CLIENT_SECONDS": "1",
        "TURNLOG_METRICS_TOKEN": "scraper",
    }
    with Site(tmp_path_factory.mktemp("strict"), **settings) as site:
        site.start()
        yield site


@pytest.fixture
def server(strict_site):
    server = strict_site.servers[0]
    wait_until(lambda: open_streams(server) == 0)
    return server


def open_streams(server):
    text = server.http.get("/metrics", headers={"Authorization": "Bearer scraper"}).text
    return float(text.partition("\nturnlog_streams ")[2].split()[0])


@contextmanager
def begun(server, request, *headers):
    """A connection on which a request's head was sent, and whose client takes little at a time."""
    with socket.socket() as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2 * KIB)
        connection.settimeout(30)
        connection.connect(("127.0.0.1", server.port))
        connection.sendall(
            "\r\n".join([f"{request} HTTP/1.1", "Host: x", *headers, "\r\n"]).encode()
        )
        yield connection


def answer(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        return response.status, json.loads(response.read())


def padded(size, name):
    return json.dumps({"name": name}).encode().ljust(size)


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_may_have_64_kib_and_no_more(server, chunked):
    def post(body):
        pieces = (body[start : start + 5000] for start in range(0, len(body), 5000))
        return server.anonymous.request("POST", "/players", content=pieces if chunked else body)

    ok(post(padded(64 * KIB, f"wide {chunked}")), 201)
    refused(post(padded(64 * KIB + 1, "too wide")), 413, "too_large")


def test_a_large_body_is_refused_before_it_has_all_come(server):
    with begun(server, "POST /api/v1/players", f"Content-Length: {10**12}") as connection:
        assert answer(connection)[1]["code"] == "too_large"
    with begun(server, "POST /api/v1/players", "Transfer-Encoding: chunked") as connection:
        connection.sendall(b"%x\r\n%s\r\n" % (65 * KIB, b" " * 65 * KIB))
        assert answer(connection)[1]["code"] == "too_large"


@pytest.mark.parametrize(("depth", "status"), [(32, 400), (33, 413), (30_000, 413)])
def test_nesting_stops_at_32(server, depth, status):
    body = b"[" * depth + b"]" * depth
    assert server.anonymous.request("POST", "/players", content=body).status_code == status


def test_an_edition_may_have_a_mebibyte_and_no_more(strict_site, server):
    token = strict_site.run("operator", "olga").stdout.split()[-1]
    digest = ok(server.anonymous.get("/games/faraway"))["editions"][0]["digest"]
    edition = server.anonymous.get(f"/editions/{digest}").content
    headers = {"Authorization": f"Bearer {token}"}
    whole = server.anonymous.request("POST", "/editions", headers, content=edition.ljust(KIB * KIB))
    assert ok(whole)["digest"] == digest
    head = f"Authorization: Bearer {token}", f"Content-Length: {KIB * KIB + 1}"
    with begun(server, "POST /api/v1/editions", *head) as connection:
        assert answer(connection)[1]["detail"] == "The body is larger than 1024 KiB."


def test_slow_bodies_hold_no_thread_and_are_given_up(server):
    with ExitStack() as stack:
        request = server, "POST /api/v1/players", "Content-Length: 100"
        slow = [stack.enter_context(begun(*request)) for _ in range(8)]
        for connection in slow:
            connection.sendall(b'{"name": "half"}')
        server.player()
        for connection in slow:
            status, problem = answer(connection)
            assert status == 400 and "did not arrive in 1 s" in problem["detail"]
    server.player("half")


def test_streams_are_capped_for_a_player_an_address_and_the_process(server):
    match_id, (ada, bob) = server.table(turn_seconds=None)
    path, origin = f"/matches/{match_id}/stream", {"Origin": "https://table.example"}
    with ExitStack() as streams:
        held = [streams.enter_context(ada.stream(route)) for route in (path, "/me/stream")]
        ticket = ok(ada.post(f"/matches/{match_id}/tickets"))["ticket"]
        too_many = server.anonymous.get(path, origin, ticket=ticket)
        assert "You have 2 streams" in refused(too_many, 429, "rate_limited")["detail"]
        assert too_many.headers["access-control-allow-origin"] == "*"
        held.append(streams.enter_context(server.anonymous.stream(path)))
        spoofed = server.anonymous.get(path, {"X-Forwarded-For": "192.0.2.1"})
        assert "This address" in refused(spoofed, 429, "rate_limited")["detail"]
        held.append(streams.enter_context(bob.stream(path)))
        full = bob.get(path)
        refused(full, 503, "unavailable")
        assert (full.headers["retry-after"], open_streams(server)) == ("5", 4)
        assert ada.move(match_id)
    wait_until(lambda: open_streams(server) == 0)
    with ada.stream(path) as stream:
        assert next(stream)[1] == "match"


def test_a_reader_who_stops_reading_is_hung_up_on(server):
    match_id, _ = server.table(seats=6, turn_seconds=None)
    with begun(server, f"GET /api/v1/matches/{match_id}/stream?after=0") as connection:
        wait_until(lambda: connection.recv(1, socket.MSG_PEEK))
        wait_until(lambda: open_streams(server) == 0, what="the stream's end")
        with pytest.raises(ConnectionResetError):
            while connection.recv(KIB * KIB):
                connection.sendall(b"\r\n")


def test_forwarded_headers_mean_nothing_without_a_trusted_proxy(server):
    match_id, (ada, _) = server.table()
    page = ok(ada.get(f"/matches/{match_id}/events", {"X-Forwarded-Proto": "https"}, limit=1))
    assert page["next"].startswith("http://")
