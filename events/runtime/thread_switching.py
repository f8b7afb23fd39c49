"""Long computations that share a process with actions.

A thread keeps the interpreter for 5 ms at a time. That suits actions, which then run undisturbed.
But an action lets go of it at each statement, and would wait 5 ms behind a replay each time.
"""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_USUAL = sys.getswitchinterval()
_SHORT = 0.0005

_lock = threading.Lock()
_running = 0


@contextmanager
def giving_way() -> Iterator[None]:
    _count(+1)
    try:
        yield
    finally:
        _count(-1)


def _count(more: int) -> None:
    global _running
    with _lock:
        _running += more
        sys.setswitchinterval(_SHORT if _running else _USUAL)
