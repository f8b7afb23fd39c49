"""The `turnlog` command, which is also `manage.py`."""

import gc
import io
import os
import sys
from importlib.metadata import version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class
from django.db import OperationalError


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"  # Another project's must not win.
    arguments = sys.argv[1:]
    if isinstance(sys.stdout, io.TextIOWrapper):  # A name may have letters that its encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        _set_up()
        if arguments in ([], ["help"], ["-h"], ["--help"]):
            print(_overview())
        elif arguments in (["--version"], ["version"]):
            print(version("turnlog"))
        else:
            execute_from_command_line(["turnlog", *arguments])
    except ImproperlyConfigured as error:
        sys.exit(f"turnlog: {error}")
    except OperationalError as error:  # From one of Django's own commands.
        from config import database

        sys.exit(f"turnlog: {database.unusable(error)}")
    except BrokenPipeError:  # The reader, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except KeyboardInterrupt:
        sys.exit(130)


def _set_up() -> None:
    """What is imported lasts as long as the process, so no time goes on looking for its garbage."""
    gc.set_threshold(20_000)
    gc.disable()
    django.setup()
    gc.freeze()
    gc.enable()


def _overview() -> str:
    ours = sorted(name for name, app in get_commands().items() if app == "config")
    lines = [f"  {name:<14}{load_command_class('config', name).help}" for name in ours]
    return "\n".join(
        [
            "usage: turnlog COMMAND [options]",
            "",
            *lines,
            "",
            "`turnlog COMMAND --help` says more. Django's own commands, such as `check`, work too.",
        ]
    )
