"""Start-up on hosts that differ from this one: it works, or it ends with 1 and the cause."""

import resource
import time
from pathlib import Path

import pytest

from tests.support.people import play_out
from tests.support.servers import free_port

SPAWN = "import multiprocessing; multiprocessing.set_start_method('spawn')\n"
NO_TIME_ZONES = "import sys, zoneinfo; zoneinfo.reset_tzpath([]); sys.modules['tzdata'] = None\n"
FAILING_START = """
import threading
def start(self, start=threading.Thread.start):
    if self.name == "heartbeat":
        raise RuntimeError("can't start new thread")
    start(self)
threading.Thread.start = start
"""
FEW_FILES = """
import resource
def setrlimit(kind, limits, setrlimit=resource.setrlimit):
    if limits[0] > {most}:
        raise ValueError("current limit exceeds maximum limit")
    setrlimit(kind, limits)
resource.setrlimit(resource.RLIMIT_NOFILE, (256, 4096))
resource.setrlimit = setrlimit
"""


def on_a_host_with(site, code):
    """Every Python process of the site runs this first."""
    (site.folder / "host").mkdir()
    (site.folder / "host/sitecustomize.py").write_text(code)
    site.env["PYTHONPATH"] = str(site.folder / "host")


def test_it_serves_where_processes_are_spawned(site):
    on_a_host_with(site, SPAWN)
    server = site.start("--workers", 2 if site.postgres else 1)
    commands = [Path(f"/proc/{pid}/cmdline") for pid in server.pids()]
    assert any(b"spawn_main" in path.read_bytes() for path in commands) or not commands[0].exists()
    match = play_out(*server.table(bots=1), idle=lambda: time.sleep(0.01))
    assert match["status"] == "finished"
    server.stop()
    assert server.process.returncode == 0
    assert "Traceback" not in server.output()


@pytest.mark.one_stack
@pytest.mark.parametrize(
    ("host", "cause"),
    [
        (NO_TIME_ZONES, "No time zone found with key UTC"),
        (SPAWN + FAILING_START, "can't start new thread"),
    ],
    ids=["no time zones", "no threads"],
)
def test_a_server_that_cannot_start_ends_with_the_cause(site, host, cause):
    on_a_host_with(site, host)
    ran = site.run("serve", "--port", free_port(), timeout=60)
    assert ran.returncode == 1
    last = ran.stderr.splitlines()[-1]
    assert last.startswith("turnlog: the server could not start: ") and cause in last


@pytest.mark.full_stack
def test_a_worker_that_cannot_start_ends_with_the_cause(site):
    on_a_host_with(site, NO_TIME_ZONES)
    ran = site.run("worker", timeout=60)
    assert ran.returncode == 1
    assert "No time zone found with key UTC" in ran.stderr.splitlines()[-1]


@pytest.mark.one_stack
@pytest.mark.parametrize(("most", "granted"), [(1500, 1024), (0, 256)])
def test_a_refused_file_limit_leaves_the_most_that_is_granted(site, most, granted):
    on_a_host_with(site, FEW_FILES.format(most=most))
    server = site.start()
    assert server.player().create()["status"] == "open"
    assert f"a process may open only {granted} files" in server.output()
    if hasattr(resource, "prlimit"):
        assert resource.prlimit(server.pids()[-1], resource.RLIMIT_NOFILE)[0] == granted
