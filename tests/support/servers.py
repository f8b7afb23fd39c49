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
    until = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < until, f"{what} did not come in {seconds} s"
        time.sleep(0.03)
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
            for children in Path(f"/proc/{pid}/task").glob("*/children"):
                with contextlib.suppress(OSError):
                    found += map(int, children.read_text().split())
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
        self.port = free_port()
        self._names = itertools.count()
        as_user = {"cwd": self.folder}
        if os.geteuid() == 0:  # PostgreSQL won't run as root.
            shutil.chown(self.folder, "nobody")
            as_user["user"] = "nobody"
        initdb = [self.bin / "initdb", "-D", "data", "-U", "turnlog", "-A", "trust", "-E", "UTF8"]
        subprocess.run([*initdb, "--no-sync"], check=True, capture_output=True, **as_user)
        command = [
            self.bin / "postgres",
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-p",
            self.port,
            "-k",
            "",
        ]
        super().__init__(command + ([] if durable else ["-F"]), self.folder / "log", **as_user)

    def url(self, name="postgres"):
        return f"postgres://turnlog@127.0.0.1:{self.port}/{name}"

    def answers(self):
        with contextlib.suppress(psycopg.OperationalError), psycopg.connect(self.url()):
            return True
        return False

    def new_database(self):
        name = f"site_{next(self._names)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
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

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)
