"""What only a real server meets: odd headers."""

import socket

import pytest

from tests.support.people import ok


@pytest.fixture
def server(live_site):
    return live_site.servers[0]


@pytest.mark.parametrize("charset", ["charset*=bogus''%41", "charset=hex", "charset=undefined"])
def test_a_content_types_charset_is_ignored(server, charset):
    match_id, (ada, _) = server.table()
    headers = {"Content-Type": f"application/json; {charset}"}
    body = {"action": ada.match(match_id)["prompt"]["choices"][0]["action"]}
    ok(ada.post(f"/matches/{match_id}/actions", headers, **body))
    ok(ada.get("/matches", headers, limit=1))


def test_an_absurd_length_is_too_large(server):
    head = f"POST /api/v1/players HTTP/1.1\r\nHost: x\r\nContent-Length: {10**16}\r\n\r\n"
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(head.encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize("body", [b"x" * 70_000, [b"x" * 70_000]], ids=["declared", "chunked"])
def test_an_answer_to_a_body_left_unread_says_that_the_connection_ends(server, body):
    answer = server.http.post("/api/v1/players", content=body)
    assert (answer.status_code, answer.headers["Connection"]) == (413, "close")
    assert "Connection" not in server.http.post("/api/v1/players", content=b"x").headers
