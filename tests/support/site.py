"""Turnlog as an operator runs it: real `turnlog` processes, on either stack."""

import contextlib
import os
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

import httpx
import psycopg

from tests.support.people import Visitors
from tests.support.servers import Postgres, Process, Redis, free_port

ROOT = Path(__file__).parents[2]
TURNLOG = [sys.executable, str(ROOT / "manage.py")]


def bare_environment():
    """This process's environment, less every setting of Turnlog's."""
    ours = ("TURNLOG_", "DATABASE_URL", "REDIS_URL", "DJANGO_")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


def _migrate(**settings):
    subprocess.run([*TURNLOG, "migrate", "-v", "0"], env=bare_environment() | settings, check=True)


@cache
def _migrated_sqlite():
    with tempfile.TemporaryDirectory() as folder:
        _migrate(TURNLOG_DATA_DIR=folder)
        return Path(folder, "turnlog.sqlite3").read_bytes()


@cache
def _migrated_template(postgres):
    url = postgres.new_database()
    _migrate(DATABASE_URL=url)
    return url.rpartition("/")[2]


class Server(Process, Visitors):
    def __init__(self, site, *arguments):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        command = [*site.program, "serve", "--port", self.port, *arguments]
        log = site.folder / f"server-{self.port}.log"
        Process.__init__(self, command, log, env=site.env, cwd=site.folder)
        Visitors.__init__(self, site.checked, base_url=self.url)

    def answers(self):
        with contextlib.suppress(httpx.TransportError):
            return self.http.get("/healthz").is_success
        return False


class Worker(Process):
    def __init__(self, site):
        log = site.folder / f"worker-{len(site.workers)}.log"
        super().__init__([*site.program, "worker"], log, env=site.env, cwd=site.folder)


class Site:
    """One installation. Given a `postgres`, it gets a database there and a Redis of its own."""

    def __init__(self, folder, postgres=None, program=TURNLOG, checked=True, **settings):
        self.checked = checked  # Load and fault runs do without the check against the schema.
        self.folder, self.program, self.postgres = Path(folder), program, postgres
        self.redis = Redis().start() if postgres else None
        self.servers, self.workers = [], []
        self.env = bare_environment() | {
            "TURNLOG_DATA_DIR": str(self.folder / "data"),
            "TURNLOG_RATE_LIMITS": "off",
        }
        self._new_url = postgres and postgres.new_database()
        if postgres:
            self.env |= {"DATABASE_URL": self._new_url, "REDIS_URL": self.redis.url}
        self.env |= settings

    def add_server(self, *arguments):
        self.servers.append(Server(self, *arguments))
        return self.servers[-1].start()

    def add_worker(self):
        self.workers.append(Worker(self))
        return self.workers[-1].start()

    def start(self, *arguments):
        """A server, and a worker where the stack needs one. Gives the server.

        A new database is a copy of a migrated one, unless the program is an installed one. To
        have Turnlog make its own, use `add_server`.
        """
        if self.program is TURNLOG and not (self.servers or self.workers):
            self._copy_migrated_database()
        if self.postgres:
            self.add_worker()
        return self.add_server(*arguments)

    def run(self, *arguments, **more):
        """A `turnlog` command, to its end."""
        command = [*self.program, *map(str, arguments)]
        options = {"capture_output": True, "text": True, "timeout": 300} | more
        return subprocess.run(command, env=self.env, cwd=self.folder, check=False, **options)

    def _copy_migrated_database(self):
        data, url = Path(self.env["TURNLOG_DATA_DIR"]), self.env.get("DATABASE_URL")
        if not url and not data.exists():
            data.mkdir(mode=0o700, parents=True)
            (data / "turnlog.sqlite3").write_bytes(_migrated_sqlite())
        elif url and isinstance(self.postgres, Postgres) and url == self._new_url:
            with psycopg.connect(url) as database:
                if database.execute("SELECT 1 FROM pg_stat_user_tables").fetchone():
                    return
            name, template = url.rpartition("/")[2], _migrated_template(self.postgres)
            self.postgres.sql(f"DROP DATABASE {name}")
            self.postgres.sql(f"CREATE DATABASE {name} TEMPLATE {template}")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in (*self.servers, *self.workers):
            process.stop()
        for server in self.servers:
            server.http.close()
        if self.redis:
            self.redis.remove()
