"""The log: one JSON object to a line, on standard error (docs/monitoring.md)."""

import contextlib
import json
import logging
import os
import re
import select
import sys
import threading
import time
from collections import deque
from typing import TYPE_CHECKING, Any

from events.log import times

if TYPE_CHECKING:
    from api.http.tracing import Answered

LEVELS = ("debug", "info", "warning", "error")

_SECRET = re.compile(r"(t[lk]_)[A-Za-z0-9_-]{43}")
_MISPLACED_QUERY = re.compile(r"[?&=#].*", re.DOTALL)
_MOST_WAITING = 50_000
_WRITE_SECONDS = 0.1


def configuration(level: str) -> dict[str, Any]:
    """Libraries speak only from `warning` up: below that, they may repeat what clients sent."""
    ours = level.upper()
    theirs = "ERROR" if level == "error" else "WARNING"
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": "config.logs.JsonFormatter"}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
        "root": {"handlers": ["stderr"], "level": theirs},
        "loggers": {
            **{name: {"level": ours} for name in ("access", "api", "config", "events", "games")},
            "django": {"handlers": [], "level": theirs},
            "django.request": {"level": "ERROR"},  # A refusal has its access line.
        },
    }


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        from api.http.tracing import request_id  # The settings import this module.

        fields = {"message": record.getMessage()}
        if current := request_id.get():
            fields["request_id"] = current
        if record.exc_info:
            fields["exception"] = self.formatException(record.exc_info)
        name = "granian" if record.name.startswith("_granian") else record.name
        return _line(record.created, record.levelname.lower(), name, fields)


class AccessLog:
    """A line for each request. A thread writes them, so that a full pipe stops no request."""

    def __init__(self) -> None:
        self._waiting: deque[Answered] = deque(maxlen=_MOST_WAITING)
        self._writing = threading.Lock()

    def start(self) -> None:
        from api.http import tracing

        if logging.getLogger("access").isEnabledFor(logging.INFO):
            tracing.listeners.append(self._waiting.append)
            threading.Thread(target=self._keep_writing, name="access-log", daemon=True).start()

    def flush(self) -> None:
        """In pieces that a pipe takes whole, so that two processes' lines never mix."""
        if not self._writing.acquire(timeout=1):
            return
        try:
            piece = ""
            for _ in range(len(self._waiting)):
                line = _access_line(self._waiting.popleft()) + "\n"
                if len(piece) + len(line) > select.PIPE_BUF:
                    _write(piece)
                    piece = ""
                piece += line
            _write(piece)
        finally:
            self._writing.release()

    def _keep_writing(self) -> None:
        while True:
            time.sleep(_WRITE_SECONDS)
            self.flush()


def catch_strays() -> None:
    """Warnings, and errors that end a thread, would otherwise be written as plain text."""
    logging.captureWarnings(True)
    threading.excepthook = lambda died: logging.getLogger(__name__).error(
        "a thread died", exc_info=died.exc_value
    )


def _access_line(answered: "Answered") -> str:
    fields = {
        "message": "request",
        "request_id": answered.request_id,
        "method": answered.method,
        "path": _MISPLACED_QUERY.sub("", answered.path),
        "status": answered.status,
        "ms": round(answered.seconds * 1000, 1),
        "address": answered.address,
        "player": answered.player,
    }
    return _line(answered.at, "info", "access", fields)


def _line(at: float, level: str, logger: str, fields: dict[str, Any]) -> str:
    """In printable ASCII, so that no text can start a line or drive a terminal."""
    moment = times.spell(int(at * times.SECOND))
    line = json.dumps({"time": moment, "level": level, "logger": logger, **fields})
    return _SECRET.sub(r"\1[hidden]", line) if "tl_" in line or "tk_" in line else line


def _write(text: str) -> None:
    data = text.encode()
    with contextlib.suppress(OSError):  # A full disk must not end the log for good.
        while data:
            data = data[os.write(sys.stderr.fileno(), data) :]
