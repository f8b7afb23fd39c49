"""A limit on the time that a bot's function takes over a move."""

import functools
import signal
from collections.abc import Callable
from typing import Any


class OutOfTime(BaseException):
    """Not an `Exception`, which a bot might catch."""


def limited(function: Callable[..., Any], seconds: int) -> Callable[..., Any]:
    def stop(*_: object) -> None:
        raise OutOfTime(f"it took more than {seconds} s over one move: see --move-seconds")

    @functools.wraps(function)
    def timed(*arguments: Any, **more: Any) -> Any:
        signal.signal(signal.SIGALRM, stop)
        signal.alarm(seconds)
        try:
            return function(*arguments, **more)
        finally:
            signal.alarm(0)

    return timed
