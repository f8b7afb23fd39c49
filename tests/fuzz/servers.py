"""A real server whose memory may grow only so far."""

import contextlib
import re
import resource
from pathlib import Path

import pytest

from tests.fuzz.conftest import MOST_MEMORY
from tests.support.site import Site

MIB = 2**20
MARKS = [
    pytest.mark.soak,
    pytest.mark.one_stack,
    pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="the cap is Linux's"),
]


@contextlib.contextmanager
def capped_site(folder, **settings):
    with Site(folder, checked=False, **settings) as site:
        pid = serving_pid(site.start())
        resource.prlimit(pid, resource.RLIMIT_AS, (memory(pid, "VmSize") + MOST_MEMORY,) * 2)
        yield site


def serving_pid(server):
    """The process that answers requests. The one that was started only supervises it."""
    tasks = Path(f"/proc/{server.process.pid}/task")
    (child,) = [pid for each in tasks.glob("*/children") for pid in each.read_text().split()]
    return int(child)


def memory(pid, kind):
    return int(re.search(rf"{kind}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024
