"""Input at ten times each limit is refused, or handled in flat memory, by a process with a cap."""

import contextlib
import gzip
import json
import os
import re
import resource
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import repeat
from pathlib import Path

import httpx
import pytest

from events.match import seating
from tests.events.proof import logs
from tests.events.proof.forks import Forked, moved
from tests.fuzz.conftest import MOST_CPU_SECONDS, MOST_MEMORY
from tests.fuzz.servers import MARKS, MIB, capped_site, memory, serving_pid
from tests.support.apps import AppServer
from tests.support.people import ok
from tests.support.site import TURNLOG
from tests.support.transparency import ForgedLog

pytestmark = MARKS


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with capped_site(tmp_path_factory.mktemp("sizes")) as site:
        yield site


def capped(site, *arguments):
    """A command's exit status and output."""
    command = [*TURNLOG, *map(str, arguments)]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, env=site.env, cwd=site.folder, **options) as process:
        resource.prlimit(process.pid, resource.RLIMIT_AS, (MOST_MEMORY,) * 2)
        resource.prlimit(process.pid, resource.RLIMIT_CPU, (MOST_CPU_SECONDS,) * 2)
        out = process.stdout.read()
        _, status, used = os.wait4(process.pid, 0)
    print(f"{arguments[0]}: {used.ru_utime + used.ru_stime:.1f} s")
    assert "Traceback" not in out, out[-2000:]
    return os.waitstatus_to_exitcode(status), out


def zipped(start, piece, mib, end=b""):
    """`piece`, again and again for so many MiB, in a thousandth of the room."""
    middle = gzip.compress(piece * (MIB // len(piece)))
    return gzip.compress(start) + middle * mib + gzip.compress(end)


def line():
    return json.dumps(json.loads((logs.RECORDED / "faraway.json").read_bytes())).encode() + b"\n"


EXPORT = b'{"format":"turnlog/2","events":['
BULK_FILES = {
    "one export": (lambda: zipped(EXPORT, b" ", 640), "larger than 64 MiB"),
    "one line": (lambda: zipped(line(), b"x", 2560), "it has no end"),
    "blank lines": (lambda: zipped(line(), b"\n", 640), "too many blank lines"),
    "tiny events": (lambda: zipped(EXPORT, b"0,", 63, b"0]}"), "values"),
    "tiny ancestors": (lambda: zipped(EXPORT + b'],"ancestry":[', b"{},", 63, b"0]}"), "values"),
    "an array": (lambda: zipped(b"[", line() + b",", 60, b"0]"), "an array"),
}


@pytest.mark.parametrize("name", BULK_FILES)
def test_a_gzip_that_unpacks_to_a_huge_file(site, tmp_path, name):
    make, cause = BULK_FILES[name]
    (file := tmp_path / "all.gz").write_bytes(make())
    for command in (["verify", "--jobs", 1], ["dataset", "--jobs", 1], ["import"]):
        code, out = capped(site, *command, file)
        assert code == 2 and cause in out, out[-500:]


def test_a_fork_of_a_thousand_forks(site, tmp_path):
    """Each is forked as it starts, and so adds only its opening to the ancestry."""
    fork = moved(logs.Playing().start(), 2)
    ancestry = []
    for number in range(1000):
        fork = Forked(fork, f"f{number}")
        ancestry.append(fork.ancestry.pop())
    log = fork.do(seating.resign, 1).finish().export() | {"ancestry": ancestry}
    file = logs.save(tmp_path, log)
    for command in ("verify", "import"):
        code, out = capped(site, command, file)
        assert code == 0, out
    server, invite = site.servers[0], re.search(r"invite=(\S+)", out)[1]
    exported = ok(server.anonymous.get("/matches/f999/export", invite=invite))
    assert exported["ancestry"] == ancestry
    opened = ok(server.anonymous.request("POST", "/replays", json=log))
    assert opened["verdict"]["status"] == "sound"


@pytest.mark.parametrize(
    ("events", "status", "cause"), [(200_000, 1, "ancestor 1"), (1_000_000, 2, "64 MiB")]
)
def test_a_huge_ancestry(site, tmp_path, events, status, cause):
    log = Forked(moved(logs.Playing().start(), 2)).finish().export()
    kept = log["ancestry"][0]["events"]
    kept += [next(each for each in kept if each["type"] == "action")] * events
    with (file := tmp_path / "fork.json").open("w") as out:
        json.dump(log, out, separators=(",", ":"))
    code, out = capped(site, "verify", file)
    file.unlink()
    assert code == status and cause in out, out


@contextlib.contextmanager
def answering(status, pieces, headers):
    """The address of a stand-in that gives every request this answer."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response_only(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            with contextlib.suppress(OSError):
                self.wfile.writelines(pieces())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def endless():
    return repeat(b" " * MIB)


def two_gib_zipped():
    return [zipped(b"", b" ", 2048)]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((200, endless, {}), "256 KiB|1 MiB"),
        ((200, two_gib_zipped, {"Content-Encoding": "gzip"}), "256 KiB|1 MiB"),
        ((302, endless, {"Location": "/again"}), "302|redirect"),
        ((503, endless, {}), "503"),
    ],
    ids=["endless", "zipped", "redirect", "error"],
)
def test_a_huge_answer_for_a_key_set_or_a_checkpoint(site, tmp_path, answer, cause):
    with answering(*answer) as url:
        code, out = capped(site, "app", "x", "--jwks", url, "--issuer", "i", "--audience", "a")
        assert code and re.search(cause, out), out
        code, out = capped(site, "monitor", url, "--state", tmp_path / "state")
        assert code == 2 and re.search(cause, out), out


def test_a_huge_proof(site, tmp_path):
    (file := tmp_path / "proof").write_text("\n" * 10 * MIB)
    code, out = capped(site, "verify", "-", "--inclusion", file, "--log-key", ForgedLog().key)
    assert code == 2 and "1 MiB" in out


def test_each_field_at_ten_times_its_limit(site):
    server = site.servers[0]
    club = AppServer(server.http, token=site.run("app", "club").stdout.split()[-1])
    match_id, (ada, _) = server.table()
    terms, url = {"game": "faraway", "seats": 2}, "http://127.0.0.1:9/" + "x" * 20_000
    for response, limit in [
        (club.post("/matches", **terms, tags=[*map(str, range(80))]), "8"),
        (club.post("/matches", **terms, tags=["x" * 640]), "64"),
        (club.post("/matches", **terms, metadata={"a": "x" * 40_960}), "4"),
        (ada.post("/matches", **terms, reserved=[f"{n:024x}" for n in range(320)]), "32"),
        (club.put("x" * 2550), "255"),
        (club.post("/webhooks", url=url), "2000|2,000"),
        (club.get("/feed", wait=250), "25"),
        (ada.post(f"/matches/{match_id}/chat", text="x" * 5000), "500"),
        (server.anonymous.post("/tokens", jwt="x" * 640 * 1024), "64 KiB"),
        (ada.request("POST", "/replays", content=repeat(b" " * MIB, 50)), "5120 KiB"),
    ]:
        assert response.is_client_error and re.search(limit, response.json()["detail"]), (
            response.text
        )


def test_three_hundred_logs_of_the_largest_size_at_once(site):
    server, body = site.servers[0], b"x" * 5 * MIB
    pid = serving_pid(server)
    Path(f"/proc/{pid}/clear_refs").write_text("5")  # Forgets the peak so far.
    before = memory(pid, "VmHWM")
    with (
        httpx.Client(timeout=120, trust_env=False, limits=httpx.Limits()) as http,
        ThreadPoolExecutor(300) as pool,
    ):

        def post(_):
            return http.post(f"{server.url}/api/v1/replays", content=body).status_code

        assert set(pool.map(post, range(300))) == {400}
    gained = memory(pid, "VmHWM") - before
    print(f"the server gained {gained // MIB} MiB")
    assert gained < 256 * MIB
