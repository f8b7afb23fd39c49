"""A lane that answers in groups: the requests that arrived while it was busy go together.

Each passes through Django and its view. They share the database's round trips: one to read ahead,
and one to commit the commands that their views gave.
"""

import asyncio
import logging
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence

import msgspec
from django.core.handlers.wsgi import WSGIRequest
from django.db import DEFAULT_DB_ALIAS, close_old_connections, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.http import HttpResponseBase

from api.http import prefetching, problems, tracing
from api.http.after_commit import AfterCommit, Names
from api.http.language import language
from api.server.answering import Answer, Django, Environ
from api.server.fair_queue import Client, FairQueue
from events.engine import commit, loop
from events.engine.commands import Act
from events.engine.results import Committed, Postponed, Refused, Result
from events.players import names

logger = logging.getLogger(__name__)

_MOST_AT_ONCE = 32
_LONGEST_GATHERING = 0.03
"""Seconds for which a group in flight holds the next one back. Larger groups cost less."""
_DISTANT = 0.004
"""Seconds for a round trip, past which a lane would mostly wait, so groups overlap instead."""

_unused: list[BaseDatabaseWrapper] = []
"""The group lanes' connections. There are only as many as were ever needed at once."""


class _Job(msgspec.Struct):
    environ: Environ
    client: Client
    future: "asyncio.Future[Answer]"
    response: HttpResponseBase | None = None
    pauses: Iterator[float] | None = None


class GroupLane:
    """Make it on the running loop. Each thread can have one group in flight."""

    def __init__(self, name: str, django: Django, threads: int, *, reads_matches: bool) -> None:
        self._django = django
        self._reads_matches = reads_matches
        self._jobs: FairQueue[_Job] = FairQueue()
        self._loop = asyncio.get_running_loop()
        self._gathering = threading.Lock()
        self._quiet = threading.Condition()
        self._in_flight = 0
        self._began = 0.0
        self._threads = threads
        self._round_trips = deque([0.0], maxlen=8)
        for number in range(threads):
            threading.Thread(target=self._work, name=f"{name}-{number}", daemon=True).start()

    def run(self, environ: Environ, client: Client) -> "asyncio.Future[Answer]":
        job = _Job(environ, client, self._loop.create_future())
        self._jobs.put(job, client)
        return job.future

    def _work(self) -> None:
        while True:
            jobs = self._gather()
            database = connections[DEFAULT_DB_ALIAS] = _take_connection()
            try:
                self._answer(jobs)
            except Exception as error:
                self._release([(job, _failed(job, error)) for job in jobs])
            _unused.append(database)
            with self._quiet:
                self._in_flight -= 1
                self._quiet.notify()

    def _gather(self) -> list[_Job]:
        with self._gathering:
            first = self._jobs.get()
            with self._quiet:
                wait = self._began + self._pace() - time.monotonic()
                self._quiet.wait_for(lambda: not self._in_flight, wait)
                self._in_flight += 1
                self._began = time.monotonic()
            return [first, *self._jobs.get_more(_MOST_AT_ONCE - 1)]

    def _pace(self) -> float:
        """Seconds between the starts of groups that overlap."""
        round_trip = min(self._round_trips.copy())  # The others also waited for the interpreter.
        if round_trip < _DISTANT:
            return _LONGEST_GATHERING
        trips_of_a_group = 1 if self._reads_matches else 2
        return min(trips_of_a_group * round_trip / self._threads, _LONGEST_GATHERING)

    def _answer(self, jobs: list[_Job]) -> None:
        """Run the views of the new jobs, then the commands."""
        close_old_connections()
        if new := [job for job in jobs if job.response is None]:
            began = time.monotonic()
            prefetching.prefetch([job.environ for job in new], matches=self._reads_matches)
            self._round_trips.append(time.monotonic() - began)
            for job in new:
                job.response = self._django.respond(job.environ)
        asking, answered = [], []
        for job in jobs:
            if isinstance(job.response, AfterCommit):
                asking.append((job, job.response))
            elif job.response is not None:
                answered.append((job, Answer.of(job.response, job.environ)))
        self._release(answered)
        if asking:
            results = loop.attempt([response.command for _, response in asking])
            try:
                self._conclude(asking, results)
            finally:
                commit.announce(results)  # Last, so that those who acted are answered first.

    def _conclude(self, asking: list[tuple[_Job, AfterCommit]], results: list[Result]) -> None:
        done = [each for each in results if isinstance(each, Committed)]
        players = names.seated_in(each.match for each in done)
        only_actions = all(isinstance(response.command, Act) for _, response in asking)
        if not only_actions:
            players += filter(None, (each.listing.creator for each in done))
        known = names.look_up(players, fresh=not only_actions)
        answers = []
        for (job, response), result in zip(asking, results, strict=True):
            if isinstance(result, Postponed):
                job.pauses = job.pauses or loop.pauses()
                if (pause := next(job.pauses, None)) is not None:
                    self._loop.call_soon_threadsafe(self._queue_after, pause, job)
                    continue
                result = Refused(loop.too_busy())
            answers.append((job, _concluded(job, response, result, known)))
        self._release(answers)

    def _queue_after(self, pause: float, job: _Job) -> None:
        self._loop.call_later(pause, self._jobs.put, job, job.client)

    def _release(self, answers: Sequence[tuple[_Job, Answer]]) -> None:
        if answers:
            self._loop.call_soon_threadsafe(_settle, answers)


def _take_connection() -> BaseDatabaseWrapper:
    try:
        return _unused.pop()
    except IndexError:
        database = connections.create_connection(DEFAULT_DB_ALIAS)
        database.inc_thread_sharing()
        return database


def _concluded(
    job: _Job, response: AfterCommit, result: Committed | Refused, known: Names
) -> Answer:
    if isinstance(result, Refused):
        return _failed(job, result.refusal)
    try:
        response.fill(result, known)
    except Exception as error:
        return _failed(job, error)
    return Answer.of(response, job.environ)


def _failed(job: _Job, error: Exception) -> Answer:
    """The problem that a view would have answered with, had it raised this."""
    tracing.request_id.set(job.environ[tracing.ID])
    request = WSGIRequest(job.environ)
    if refusal := problems.as_refusal(error):
        problem = problems.problem(refusal, language(request))
    else:
        logger.error("a request failed", exc_info=error)
        problem = problems.server_error(request)
    if job.response is not None:  # It has what the middleware added, such as CORS.
        for name, value in job.response.items():
            problem.setdefault(name, value)
    return Answer.of(problem, job.environ)


def _settle(answers: Sequence[tuple[_Job, Answer]]) -> None:
    for job, answer in answers:
        if not job.future.done():
            job.future.set_result(answer)
