"""Pig, from the text of docs/adding-a-game.md, as a game of this process."""

import sys
from contextlib import contextmanager
from functools import cache
from types import ModuleType

from games.kit import registry
from tests.support import docs


@cache
def _game():
    module = sys.modules["turnlog_pig"] = ModuleType("turnlog_pig")
    exec(docs.files("docs/adding-a-game.md")["turnlog_pig/__init__.py"], vars(module))
    return module.game


@contextmanager
def installed():
    registry.register(_game())
    try:
        yield _game()
    finally:
        registry.unregister("pig")
