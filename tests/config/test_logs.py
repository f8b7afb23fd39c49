"""What a real server writes to its log, and what it must never write or store."""

import json
import logging
import subprocess
import sys
from pathlib import Path

import pytest

from config import logs
from tests.support.people import ok
from tests.support.servers import wait_until

PASSWORD = "correct horse battery"

# The command, with a fault in a view, in a task, and in the front, where Granian reports it.
FAULTY = """
import os, django
os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
django.setup()
from api.catalog import views
from api.server import front
from config.command import main
from events.clocks import due_work

def fail(*arguments, **keywords):
    raise RuntimeError("on purpose\\nsecond line")

environ = front._environ
views.KeysView.get = due_work.do = fail
front._environ = lambda scope: fail() if scope["path"] == "/front" else environ(scope)
main()
"""


def lines(process):
    """Every line after the banner, which must all be JSON."""
    return [json.loads(line) for line in process.output().split("\n")[1:-1]]


def logged(process, **fields):
    return wait_until(lambda: [line for line in lines(process) if fields.items() <= line.items()])


def stored(site):
    if site.postgres:
        dump = [site.postgres.bin / "pg_dump", site.env["DATABASE_URL"]]
        return subprocess.run(dump, capture_output=True, check=True).stdout
    files = Path(site.env["TURNLOG_DATA_DIR"]).glob("turnlog.sqlite3*")
    return b"".join(file.read_bytes() for file in files)


@pytest.mark.one_stack
def test_a_request_has_one_line_with_its_id_and_no_query(live):
    ada = live.player()
    answer = ada.get("/me", {"X-Request-Id": "trace-1"}, lang="fr")
    assert answer.headers["x-request-id"] == "trace-1"
    [line] = logged(live, request_id="trace-1")
    assert line.pop("time").endswith("Z") and line.pop("ms") >= 0
    assert line == {
        "level": "info",
        "logger": "access",
        "message": "request",
        "request_id": "trace-1",
        "method": "GET",
        "path": "/api/v1/me",
        "status": 200,
        "address": "127.0.0.1",
        "player": ada.id,
    }


@pytest.mark.one_stack
@pytest.mark.parametrize("given", ["", 'a", "level": "error', "x" * 129, "é"])
def test_an_id_that_is_not_sane_is_replaced(live, given):
    made = live.http.get("/healthz", headers={"X-Request-Id": given.encode()}).headers
    assert len(made["x-request-id"]) == 24
    assert logged(live, request_id=made["x-request-id"], path="/healthz")


@pytest.mark.one_stack
def test_a_path_stays_text(live):
    answer = live.http.get("/%0A%22%1B%7F%C2%9B%E2%80%A8%FF")
    [line] = logged(live, request_id=answer.headers["x-request-id"])
    assert line["path"] == '/\n"\x1b\x7f\x9b\u2028\ufffd'
    assert live.output().isascii() and live.output().replace("\n", "").isprintable()


def test_no_secret_is_logged_and_only_digests_are_stored(live_site, live):
    ada = live.player("keeper of secrets", password=PASSWORD)
    second = ok(live.anonymous.post("/tokens", name=ada.name, password=PASSWORD))["token"]
    live.anonymous.post("/tokens", name=ada.name, password=PASSWORD, unknown=1)
    match = ada.create(visibility="private")
    path, invite = f"/matches/{match['id']}", match["invite"]
    ticket = ok(ada.post(f"{path}/tickets"))["ticket"]
    with live.anonymous.stream(f"{path}/stream", ticket=ticket) as stream:
        next(stream)
    ok(live.anonymous.get(path, invite=invite))
    ok(live.player().post(f"{path}/join", invite=invite))
    # The slips of someone who is trying the API out.
    live.anonymous.get(f"/tokens/{second}", {"X-Request-Id": ada.token})
    live.anonymous.get(f"{path}&invite={invite}")
    last = live.anonymous.get(f"{path}/stream%3Fticket={ticket}")
    logged(live, request_id=last.headers["x-request-id"])

    secrets = [PASSWORD, *(secret[3:] for secret in (ada.token, second, ticket))]
    output = "".join(process.output() for process in (live, *live_site.workers))
    assert [secret for secret in (*secrets, invite) if secret in output] == []
    database = stored(live_site)
    assert ada.name.encode() in database
    assert [secret for secret in secrets if secret.encode() in database] == []


@pytest.mark.full_stack
def test_faults_of_a_view_a_task_and_the_server_are_json_too(site):
    site.program = [sys.executable, "-c", FAULTY]
    site.env["TURNLOG_LOG_LEVEL"] = "warning"
    server = site.start()
    answer = server.anonymous.get("/keys")
    assert answer.status_code == 500
    [line] = logged(server, request_id=answer.headers["x-request-id"])
    assert line["level"] == "error" and line["exception"].endswith("on purpose\nsecond line")

    assert server.http.get("/front").status_code == 500
    assert "on purpose" in json.dumps(logged(server, logger="granian"))

    server.table(bots=1)
    [worker] = site.workers
    assert "on purpose" in logged(worker, logger="celery.app.trace")[0]["exception"]
    server.stop()
    assert not [line for line in lines(server) if line["level"] == "info"]


def test_a_token_in_an_error_is_hidden():
    record = logging.makeLogRecord({"name": "api", "levelname": "ERROR", "msg": "tl_" + "A" * 43})
    assert json.loads(logs.JsonFormatter().format(record))["message"] == "tl_[hidden]"
