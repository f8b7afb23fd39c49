"""Prints, as JSON, what programs can use of the Turnlog that this interpreter has installed.

It runs under every release, so it uses only what the first one had. Given a file with a release's
description, it looks for that release's names, wherever their definitions now are.
"""

import importlib
import inspect
import json
import os
import pkgutil
import sys
from importlib.metadata import distribution
from pathlib import Path
from unittest import mock

import django
from django.core.management import get_commands, load_command_class

KIT = ("games.kit", "games.kit.harness")
OURS = ("games.", "turnlog_client")
PLAIN = (type(None), bool, int, float, str)


def settings_read():
    """Sets Django up, and gives the variables that it asked for."""
    os.environ.update(DJANGO_SETTINGS_MODULE="config.settings", TURNLOG_TLS="on")
    environ = type(os.environ)
    with mock.patch.object(
        environ, "__getitem__", autospec=True, side_effect=environ.__getitem__
    ) as read:
        django.setup()
    names = {call.args[1] for call in read.call_args_list}
    return sorted(
        n for n in names if n.startswith("TURNLOG_") or n in ("DATABASE_URL", "REDIS_URL")
    )


def parameters(function):
    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    return [
        {"name": p.name, "kind": p.kind.name, "required": p.default is p.empty}
        | ({"default": p.default} if type(p.default) in PLAIN else {})
        for p in found
    ]


def members(cls):
    """The public names that Turnlog's own classes give it, fields with no default included."""
    ours = [base for base in cls.__mro__ if base.__module__.startswith(OURS)]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    return sorted(name for name in names if not name.startswith("_") or name == "__call__")


def described(value, with_members):
    facts = {}
    if inspect.isclass(value) or inspect.isroutine(value):
        facts["parameters"] = parameters(value)
    if inspect.isclass(value):
        facts["abstract"] = sorted(getattr(value, "__abstractmethods__", ()))
        facts["tag"] = getattr(getattr(value, "__struct_config__", None), "tag", None)
        if with_members:
            facts["members"] = {
                n: described(getattr(value, n, None), False) for n in members(value)
            }
    return facts


def public_names():
    """`module:name` for the kit, and for each game's `game`, actions and events."""
    for name in KIT:
        yield from (f"{name}:{export}" for export in importlib.import_module(name).__all__)
    yield "games.kit.simulation:simulate"  # Faraway's page calls it.
    for entry in distribution("turnlog").entry_points.select(group="turnlog.games"):
        yield entry.value
        game, package = entry.load(), importlib.import_module(entry.module)
        inside = pkgutil.walk_packages(package.__path__, f"{entry.module}.")
        modules = [m.name for m in inside if m.name.split(".")[2] in ("actions", "events")]
        for cls in (*game.actions, *game.events):
            for name in {*modules, cls.__module__}:
                module = importlib.import_module(name)
                offers = name == cls.__module__ or hasattr(module, "__path__")
                if offers and getattr(module, cls.__name__, None) is cls:
                    yield f"{name}:{cls.__name__}"


def python_names(names):
    found = {}
    for name in names:
        try:
            value = pkgutil.resolve_name(name)
        except (ImportError, AttributeError):
            continue
        found[name] = described(value, name.partition(":")[0] in KIT)
    return found


def arguments(command):
    """By flag, or by place for an argument with no flag."""
    actions = load_command_class("config", command).create_parser("turnlog", command)._actions
    places = (f"argument {place}" for place in range(1, 100))
    return {
        name: {
            "nargs": action.nargs,
            "required": action.required,
            "choices": action.choices and list(action.choices),
            "default": action.default if type(action.default) in PLAIN else None,
        }
        for action in actions
        for name in action.option_strings or [next(places)]
    }


def tasks():
    from config.celery import app

    app.loader.import_default_modules()
    found = app.tasks.items()
    return {
        name: {"parameters": parameters(task.run)}
        for name, task in found
        if not name.startswith("celery.")
    }


if __name__ == "__main__":
    settings = settings_read()
    names = json.loads(Path(sys.argv[1]).read_text())["python"] if sys.argv[1:] else public_names()
    commands = {name: arguments(name) for name, app in get_commands().items() if app == "config"}
    description = {"settings": settings, "commands": commands, "tasks": tasks()}
    print(json.dumps(description | {"python": python_names(names)}))
