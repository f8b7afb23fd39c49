"""The manual names every command, flag and variable, and gives each rate's true default."""

import re

import pytest
from django.core.management import BaseCommand, get_commands, load_command_class

from tests.support.site import ROOT

SETTINGS, LIMITS = (
    (ROOT / f"docs/{page}.md").read_text("utf-8") for page in ("settings", "limits")
)
SOURCE = (ROOT / "config/settings.py").read_text("utf-8")


def flags(command):
    return {
        flag
        for action in command.create_parser("turnlog", "x")._actions
        for flag in action.option_strings
    }


@pytest.mark.parametrize("name", sorted(n for n, app in get_commands().items() if app == "config"))
def test_a_commands_row_has_its_flags_and_no_others(name):
    [row] = re.findall(rf"^\| (`{name}[ `].*?\|.*?)\|", SETTINGS, re.M)
    own = flags(load_command_class("config", name)) - flags(BaseCommand())
    assert set(re.findall(r"--[a-z-]+", row)) == own


def test_every_variable_is_named_and_every_rate_has_its_default():
    variables = set(re.findall(r'"(TURNLOG_\w+)"', SOURCE))
    assert variables - set(re.findall(r"TURNLOG_\w+", SETTINGS + LIMITS)) == set()
    rates = dict(re.findall(r'"(\w+)": "(\d+/\w+)"', SOURCE))
    assert rates and dict(re.findall(r"`TURNLOG_RATE_(\w+)` \| `(.*?)`", LIMITS)) == rates
