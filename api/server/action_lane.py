"""The thread that answers actions, in convoys: all that arrived while it was busy go together.

Each still passes through Django and its view. What they share is the database: one read of tokens,
one of snapshots and one commit, after which, and never before, their answers are released.
"""

import asyncio
import contextlib
import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from django.core.handlers.wsgi import WSGIRequest
from django.db import Error as DatabaseError
from django.db import close_old_connections

from api.http import authentication, problems
from api.http.language import language
from api.server.answering import Answer, Django, Environ
from api.server.fair_queue import Client, FairQueue
from events.engine.convoy import Convoy

_MOST_AT_ONCE = 32


class _Job(NamedTuple):
    match_id: str
    environ: Environ
    client: Client
    future: "asyncio.Future[Answer | None]"


class ActionLane:
    def __init__(self, django: Django) -> None:
        self._django = django
        self._jobs: FairQueue[_Job] = FairQueue()
        self._loop = asyncio.get_running_loop()
        threading.Thread(target=self._work, name="actions", daemon=True).start()

    def run(
        self, match_id: str, environ: Environ, client: Client
    ) -> "asyncio.Future[Answer | None]":
        """None if nothing came of it: the request must be answered on its own."""
        future: asyncio.Future[Answer | None] = self._loop.create_future()
        self._jobs.put(_Job(match_id, environ, client, future), client)
        return future

    def _work(self) -> None:
        while True:
            jobs = self._gather()
            release = partial(self._hand_back, jobs)
            try:
                answer_together(self._django, [(j.match_id, j.environ) for j in jobs], release)
            except Exception as error:
                release([error] * len(jobs))

    def _hand_back(self, jobs: list[_Job], answers: Sequence[Answer | Exception | None]) -> None:
        self._loop.call_soon_threadsafe(_release, jobs, answers)

    def _gather(self) -> list[_Job]:
        """One for each match. Another goes on its own: waiting here, a flood could starve it."""
        taken: dict[str, _Job] = {}
        for job in self._jobs.get_some(_MOST_AT_ONCE):
            if taken.setdefault(job.match_id, job) is not job:
                self._hand_back([job], [None])
        return list(taken.values())


def answer_together(
    django: Django,
    requests: list[tuple[str, Environ]],
    release: Callable[[list[Answer | None]], object],
) -> None:
    """Each request comes with its match's id, and no two have the same."""
    close_old_connections()
    try:
        authentication.look_ahead([environ for _, environ in requests])
        convoy = Convoy([match_id for match_id, _ in requests])
    except DatabaseError:
        release([None] * len(requests))
        return
    with convoy:
        answers = {match: django.answer_on_this_connection(environ) for match, environ in requests}
    lost: set[str] = set()
    try:
        lost = convoy.commit()
    except DatabaseError as error:
        # It may have committed, so nothing is run again: the client's own retry finds out.
        refusal = problems.as_refusal(error) or problems.database_away()
        for match, environ in requests:
            if match in convoy.proposed:
                answers[match] = answers[match].replaced_by(refusal, language(WSGIRequest(environ)))
    release([None if match in lost else answer for match, answer in answers.items()])
    convoy.announce()


def _release(jobs: list[_Job], answers: Sequence[Answer | Exception | None]) -> None:
    for job, answer in zip(jobs, answers, strict=True):
        with contextlib.suppress(asyncio.InvalidStateError):  # Its request was cancelled.
            if isinstance(answer, Exception):
                job.future.set_exception(answer)
            else:
                job.future.set_result(answer)
