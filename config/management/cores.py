"""Running one function over many items, on every core."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from django.core.management import CommandError, CommandParser

from config.management.terminal import positive

T = TypeVar("T")
R = TypeVar("R")

_MOST_AHEAD = 16
"""For each process, how many results may wait for a slower one that comes before them."""


def add_jobs(parser: CommandParser) -> None:
    parser.add_argument(
        "--jobs", type=positive, metavar="N", help="how many cores to use; default: all"
    )


def available() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_order(
    function: Callable[[T], R], items: Iterable[T], jobs: int | None = None
) -> Generator[R]:
    """`function` of each item, in the items' order, from `jobs` forked processes. Close it.

    The standard pools read all their items ahead, or can't be stopped in the middle of one.
    `function` may be a closure, and must not use the database.
    """
    jobs = jobs or available()
    workers: dict[Any, BaseProcess] = {}
    idle: list[Any] = []
    busy: dict[Any, int] = {}
    done: dict[int, R] = {}
    given = 0

    def collect() -> None:
        for pipe in wait(busy):
            assert isinstance(pipe, Connection)
            try:
                done[busy.pop(pipe)] = pipe.recv()
            except (EOFError, OSError):
                workers[pipe].join()
                cause = f"a process that was doing the work ended, with {workers[pipe].exitcode}"
                raise CommandError(cause, returncode=2) from None
            idle.append(pipe)

    try:
        for number, item in enumerate(items):
            if not idle and len(workers) < jobs:
                idle.append(_start(function, workers))
            while not idle or number - given >= _MOST_AHEAD * jobs:
                if given in done:
                    yield done.pop(given)
                    given += 1
                else:
                    collect()
            busy[pipe := idle.pop()] = number
            pipe.send(item)
            while given in done:
                yield done.pop(given)
                given += 1
        while busy or done:
            while given not in done:
                collect()
            yield done.pop(given)
            given += 1
    finally:
        for pipe, worker in workers.items():
            worker.kill()
            worker.join()
            pipe.close()


def _start(function: Callable[[Any], Any], workers: dict[Any, BaseProcess]) -> Any:
    """Add a worker, and return the pipe to it."""
    context = multiprocessing.get_context("fork")
    ours, theirs = context.Pipe()
    worker = context.Process(target=_work, args=(function, theirs, [ours, *workers]))
    worker.start()
    theirs.close()
    workers[ours] = worker
    return ours


def _work(function: Callable[[Any], Any], pipe: Connection, inherited: list[Connection]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent gets Ctrl-C too, and ends this.
    for other in inherited:  # Or the parent's death would not close the pipe.
        other.close()
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(function(pipe.recv()))
