"""Throw-away PostgreSQL and Redis servers on loopback, and the processes that run them."""

import contextlib
import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg
import redis

from tests.support.programs import need

_ports = itertools.count(os.getpid() * 97)


def free_port():
    """Below the range that the kernel gives to clients, so that none takes it in a restart."""
    while True:
        port = 12_000 + next(_ports) % 20_000
        with socket.socket() as probe, contextlib.suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port


def wait_until(condition, seconds=30, what="the condition"):
    """For what another process does. Gives the condition's value."""
    began = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - began
        assert waited < seconds, f"{what} did not come in {seconds} s"
        time.sleep(min(0.03 + waited / 15, 0.25))  # Asking takes processor time from the process.
    return value


class Process:
    """A program in a process group of its own, with its output in a file."""

    stop_signal = signal.SIGTERM

    def __init__(self, command, log, **popen):
        self.command, self.log, self.popen = [str(part) for part in command], Path(log), popen
        self.process = None

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self.popen,
            )
        wait_until(self._is_up, 60, f"{self.command[0]}'s start")
        return self

    def answers(self):
        return True

    def output(self):
        return self.log.read_text(errors="replace")

    def pids(self):
        """The process and all its descendants."""
        found = [self.process.pid]
        for pid in found:
            with contextlib.suppress(OSError):  # The process has just ended.
                for thread in list(Path(f"/proc/{pid}/task").iterdir()):
                    with contextlib.suppress(OSError):  # So has the thread.
                        found += map(int, (thread / "children").read_text().split())
        return found

    def send(self, number):
        for pid in self.pids():
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, number)

    def freeze(self):
        self.send(signal.SIGSTOP)
        self.send(signal.SIGSTOP)  # For a child that was born meanwhile.

    def thaw(self):
        self.send(signal.SIGCONT)

    def kill(self):
        self.freeze()
        self.send(signal.SIGKILL)
        self.process.wait()

    def stop(self):
        if self.process and self.process.poll() is None:
            self.thaw()
            self.process.send_signal(self.stop_signal)
            try:
                self.process.wait(15)
            except subprocess.TimeoutExpired:
                self.kill()

    def _is_up(self):
        assert self.process.poll() is None, f"{self.command} stopped:\n{self.output()}"
        return self.answers()


class Postgres(Process):
    """`durable` keeps PostgreSQL's defaults; without it, commits don't wait for the disk."""

    stop_signal = signal.SIGINT

    def __init__(self, durable=False):
        self.bin = Path(need("initdb")).resolve().parent
        self.folder = Path(tempfile.mkdtemp(prefix="turnlog-pg-"))
        self.port, self.durable = free_port(), durable
        self._names = itertools.count()
        as_user = {"cwd": self.folder}
        if os.geteuid() == 0:  # PostgreSQL won't run as root.
            shutil.chown(self.folder, "nobody")
            as_user["user"] = "nobody"
        command = [self.bin / "postgres", "-D", "data", "-h", "127.0.0.1", "-p", self.port, "-k"]
        command += [""] if durable else ["", "-F"]
        super().__init__(command, self.folder / "log", **as_user)
        self._make_data()

    def _make_data(self):
        self.tool("initdb", "-D", "data", "-U", "turnlog", "-A", "trust", "-E", "UTF8", "--no-sync")

    def tool(self, name, *arguments):
        """Run one of PostgreSQL's programs in this server's folder, as its user."""
        command = [self.bin / name, *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, **self.popen)
        assert done.returncode == 0, done.stderr

    def sql(self, statement):
        """Its rows, if it gives any. It never waits for a standby."""
        local = "-c synchronous_commit=local"
        with psycopg.connect(self.url(), autocommit=True, options=local) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def configure(self, name, value):
        """Change a setting of the running server, for its open sessions too."""
        self.sql(f"ALTER SYSTEM SET {name} = '{value}'")
        self.sql("SELECT pg_reload_conf()")
        wait_until(lambda: self.sql(f"SHOW {name}") == [(value,)], what=f"{name} = {value}")

    def url(self, name="postgres"):
        return f"postgres://turnlog@127.0.0.1:{self.port}/{name}"

    def answers(self):
        with contextlib.suppress(psycopg.OperationalError), psycopg.connect(self.url()):
            return True
        return False

    def new_database(self):
        name = f"site_{next(self._names)}"
        self.sql(f"CREATE DATABASE {name}")
        return self.url(name)

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)


class Redis(Process):
    def __init__(self):
        program = need("redis-server")
        self.folder = Path(tempfile.mkdtemp(prefix="turnlog-redis-"))
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        command = [program, "--bind", "127.0.0.1", "--port", self.port, "--save", ""]
        super().__init__(command, self.folder / "log", cwd=self.folder)

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def flush(self):
        with redis.Redis.from_url(self.url) as client:
            client.flushall()

    def follow(self, primary):
        """Become a read-only replica of `primary`, and wait for the copy."""
        with redis.Redis.from_url(primary.url) as client:
            client.config_set("repl-diskless-sync-delay", 0)
        with redis.Redis.from_url(self.url) as client:
            client.replicaof("127.0.0.1", primary.port)
            wait_until(lambda: client.info("replication")["master_link_status"] == "up")

    def promote(self):
        with redis.Redis.from_url(self.url) as client:
            client.replicaof("NO", "ONE")

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)
