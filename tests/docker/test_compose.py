"""The compose file's own commands and health checks, run as plain processes on loopback."""

import json
import os
import re
import subprocess
import sys
import tomllib
from contextlib import ExitStack
from pathlib import Path

import psycopg
import pytest
import yaml

from tests.support import programs
from tests.support.people import Visitors, ok, play_out
from tests.support.servers import Postgres, Process, free_port, wait_until
from tests.support.site import ROOT, bare_environment

SERVICES = yaml.safe_load((ROOT / "docker/compose.yaml").read_text())["services"]
DOCKERFILE = (ROOT / "docker/Dockerfile").read_text()
PASSWORD = "p@ss/w:rd #1"


class Stand:
    """What Docker would provide. Names, ports and paths are changed to the test's, and no more."""

    def __init__(self, folder, postgres):
        self.folder, self.port = folder, free_port()
        self.changes = {
            r"\$\{POSTGRES_PASSWORD:\?.*\}": PASSWORD,
            r"0\.0\.0\.0|(?<=[@/])(?:postgres|redis)(?=:)": "127.0.0.1",
            "8000": self.port,
            "5432": postgres.port,
            "6379": free_port(),
            "/tmp": folder,
        }
        path = [Path(sys.executable).parent, postgres.bin, os.environ["PATH"]]
        self.image = {"PATH": os.pathsep.join(map(str, path)), "TURNLOG_DATA_DIR": f"{folder}/data"}

    def local(self, text):
        any_of = "|".join(f"({pattern})" for pattern in self.changes)
        return re.sub(any_of, lambda m: str([*self.changes.values()][m.lastindex - 1]), text)

    def options(self, name):
        own = {key: self.local(v) for key, v in SERVICES[name].get("environment", {}).items()}
        return {"env": bare_environment() | self.image | own, "cwd": self.folder}

    def process(self, name, *more):
        command = [*map(self.local, SERVICES[name]["command"]), *more]
        return Process(command, self.folder / f"{name}.log", **self.options(name))

    def run(self, name, *command, **more):
        return subprocess.run(command, capture_output=True, **self.options(name) | more)

    def healthy(self, name):
        kind, *check = map(self.local, SERVICES[name]["healthcheck"]["test"])
        return not self.run(name, *(["sh", "-c"] if kind == "CMD-SHELL" else []), *check).returncode


def as_its_image_would(postgres):
    given = SERVICES["postgres"]["environment"]
    with psycopg.connect(postgres.url(), autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {given['POSTGRES_DB']}")
        admin.execute(f"ALTER USER {given['POSTGRES_USER']} PASSWORD '{PASSWORD}'")
        (postgres.folder / "data/pg_hba.conf").write_text("host all all all scram-sha-256\n")
        admin.execute("SELECT pg_reload_conf()")


@pytest.mark.full_stack
def test_the_services_play_a_match_and_their_checks_tell_the_truth(tmp_path):
    programs.need("redis-cli")
    with ExitStack() as cleanup:
        cleanup.callback((postgres := Postgres()).remove)
        stand = Stand(tmp_path, postgres)
        assert [name for name in SERVICES if stand.healthy(name)] == []
        as_its_image_would(postgres.start())
        running = {
            "redis": stand.process("redis", "--bind", "127.0.0.1"),
            "server": stand.process("server"),
            "worker": stand.process("worker"),
        }
        for process in running.values():
            cleanup.callback(process.stop)
            process.start()
        for name in SERVICES:
            wait_until(lambda name=name: stand.healthy(name), 90, f"{name}'s health")

        visitors = Visitors(base_url=f"http://127.0.0.1:{stand.port}")
        match_id, players = visitors.table()
        ok(players[0].post(f"/matches/{match_id}/resign"))
        assert play_out(match_id, players)["status"] == "finished"
        backup = stand.run("server", "turnlog", "backup", "-")
        assert (backup.stdout[:2], backup.stderr) == (b"PK", b"Wrote the backup.\n")

        running["worker"].freeze()
        os.waitpid(running["worker"].process.pid, os.WUNTRACED)
        os.utime(tmp_path / "alive", (0, 0))  # As if it had been frozen for long.
        assert not stand.healthy("worker")
        running["worker"].thaw()
        wait_until(lambda: stand.healthy("worker"))
        postgres.stop()
        assert not stand.healthy("server")


def test_no_secret_has_a_default_and_only_the_server_is_published():
    secrets = [
        value
        for service in SERVICES.values()
        for name, value in service.get("environment", {}).items()
        if re.search("PASSWORD|KEY|TOKEN", name)
    ]
    assert len(secrets) == 3
    assert all(re.fullmatch(r"\$\{\w+:\?[^}]+\}", secret) for secret in secrets)
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["server"]
    assert SERVICES["server"]["volumes"] == SERVICES["worker"]["volumes"] == ["keys:/data"]


def test_the_image_agrees_with_the_compose_file_and_runs_as_a_user():
    last = dict(re.findall(r"^([A-Z]+) (.*)", DOCKERFILE, re.MULTILINE))
    assert int(last["USER"].partition(":")[0]) > 0
    assert json.loads(last["CMD"]) == SERVICES["server"]["command"]
    assert "TURNLOG_DATA_DIR=/data" in last["ENV"]
    assert f"postgresql-client-{SERVICES['postgres']['image'].partition(':')[2]} " in DOCKERFILE


def test_the_build_context_is_what_the_wheel_needs():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    needed = {*packages, "pyproject.toml", "requirements.lock", "README.md", "LICENSE"}
    lines = (ROOT / ".dockerignore").read_text().splitlines()
    assert "*" in lines
    assert {line[1:] for line in lines if line.startswith("!")} == needed
