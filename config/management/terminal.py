"""What the commands share: plain help, plain errors and progress bars."""

import argparse
import sys
import time
from collections.abc import Callable, Generator, Iterable
from typing import Any, TypeVar

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import NotSupportedError, OperationalError, ProgrammingError

from config import database
from events.match.refusal import Refusal
from games.kit.registry import BrokenGame

T = TypeVar("T")


class TurnlogCommand(BaseCommand):
    requires_system_checks = ()
    suppressed_base_arguments = {
        "--version",
        "--verbosity",
        "--settings",
        "--pythonpath",
        "--traceback",
        "--no-color",
        "--force-color",
    }

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except Refusal as refusal:
            raise CommandError(refusal.text.en) from None
        except BrokenGame as error:
            raise CommandError(str(error)) from error
        except (OperationalError, NotSupportedError, ProgrammingError) as error:
            raise database.unusable(error) from None

    def run_from_argv(self, argv: list[str]) -> None:
        """As Django's, but an error reads `turnlog: …`."""
        options = vars(self.create_parser(argv[0], argv[1]).parse_args(argv[2:]))
        try:
            self.execute(**options)
        except CommandError as error:
            if options["traceback"]:
                raise
            print(f"turnlog: {error}", file=sys.stderr)
            sys.exit(error.returncode)

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        self._called_from_command_line = True
        return super().create_parser(prog_name, subcommand, **kwargs)


def positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)


def progress(
    items: Iterable[T],
    doing: str,
    total: int | None,
    done: Callable[[], float] | None = None,
    unit: str = "matches",
) -> Generator[T]:
    """The items, with a bar and a count on standard error when that is a terminal.

    `done` tells how much of `total` is done, where that is not the count.
    It has no thread, so the process may fork. What is printed to `sys.stdout` goes above it.
    """
    if not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console  # Slow to import, and most runs show no bar.
    from rich.progress import Progress, TextColumn

    bar = Progress(
        *Progress.get_default_columns(),
        TextColumn("{task.fields[count]:,} " + unit),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        auto_refresh=False,
        redirect_stdout=sys.stdout.isatty(),
    )
    task, drawn = bar.add_task(doing, total=total, count=0), 0.0
    with bar:
        for count, item in enumerate(items, 1):
            if time.monotonic() > drawn + 0.1:
                bar.update(task, completed=done() if done else count, count=count, refresh=True)
                drawn = time.monotonic()
            yield item
