"""Runs a fuzzer for a few rounds, or as a soak, under a cap on memory and on each input's time.

A soak takes FUZZ_SECONDS for each fuzzer, from the round FUZZ_SEED on. A round's input comes from
its number, so a failure's number is the FUZZ_SEED that starts with it.
"""

import itertools
import os
import random
import resource
import signal
import time
import traceback
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import pytest

MOST_MEMORY = 1024**3
MOST_CPU_SECONDS = 30


class Hang(BaseException):
    """No `except Exception` in the product can take it for a refusal."""


@contextmanager
def capped():
    def hang(*_):
        raise Hang(f"one input took {MOST_CPU_SECONDS} s of CPU")

    limits, handler = resource.getrlimit(resource.RLIMIT_AS), signal.signal(signal.SIGPROF, hang)
    if (statm := Path("/proc/self/statm")).exists() and limits[1] == resource.RLIM_INFINITY:
        held = int(statm.read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (held + MOST_MEMORY, limits[1]))
    signal.setitimer(signal.ITIMER_PROF, MOST_CPU_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)
        resource.setrlimit(resource.RLIMIT_AS, limits)


@pytest.fixture(params=["brief", pytest.param("soak", marks=pytest.mark.soak)])
def fuzz(request):
    """Calls `attempt(rng)` again and again, and gives the count of each outcome that it names."""

    def run(attempt, rounds):
        numbers = range(rounds)
        if request.param == "soak":
            until = time.monotonic() + float(os.environ.get("FUZZ_SECONDS", "30"))
            every = itertools.count(int(os.environ.get("FUZZ_SEED", "1000")))
            numbers = itertools.takewhile(lambda _: time.monotonic() < until, every)
        outcomes, failures = Counter(), {}
        for number in numbers:
            try:
                with capped():
                    outcomes[attempt(random.Random(number))] += 1
            except (Exception, Hang) as error:  # One for each place that raises, and on it goes.
                frame = traceback.extract_tb(error.__traceback__)[-1]
                report = f"Round {number}: {''.join(traceback.format_exception(error))[-3000:]}"
                failures.setdefault((frame.filename, frame.lineno), report)
        print(f"{outcomes.total()} rounds: {dict(outcomes)}")
        if failures:
            pytest.fail("\n".join(failures.values()), pytrace=False)
        return outcomes

    return run
