"""Running a `turnlog` command in the test's own process."""

import contextlib
import io
from typing import NamedTuple

from django.core.management import load_command_class


class Ran(NamedTuple):
    code: int
    out: str
    err: str


def turnlog(name, *arguments):
    out, err, code = io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True), io.StringIO(), 0
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            load_command_class("config", name).run_from_argv(
                ["turnlog", name, *map(str, arguments)]
            )
        except SystemExit as stop:
            code = stop.code
    return Ran(code, out.buffer.getvalue().decode(), err.getvalue())
