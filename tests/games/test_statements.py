"""Every payment has a sentence and a rule, and every prompt a name, in both languages."""

import ast
import random
import re
from pathlib import Path
from typing import get_args

import pytest

from games.american_dictator import frames
from games.american_dictator.state import Phase
from games.american_dictator.words import statement as dictator
from games.globalliance.board import BANK
from games.globalliance.events import Paid, ShortfallLent
from games.globalliance.frames import Kind
from games.globalliance.words import statement as globalliance
from games.globalliance.words.payments import REASONS
from games.kit import Payment, Table, Voice, registry
from games.kit.prompts import random_action
from tests.games.globalliance.positions import Position

ROOT = Path(__file__).parents[2]
RARE = {("salary", "G21"), ("chain_salary", "G22"), ("buy_out", "G27"), ("loan", "G44")}
"""Random play seldom gets to these, so they are staged."""


def reasons_in_the_rules(package):
    """The words that are given to a call that moves money."""
    calls = (
        node
        for source in (ROOT / "games" / package / "rules").glob("*.py")
        for node in ast.walk(ast.parse(source.read_text("utf-8")))
        if isinstance(node, ast.Call) and re.search(r"(Paid|Bill|charge)$", ast.unparse(node.func))
    )
    given = (each for call in calls for each in call.args if isinstance(each, ast.Constant))
    return {each.value for each in given if isinstance(each.value, str)}


def test_no_reason_lacks_a_rule_and_no_prompt_a_name():
    assert reasons_in_the_rules("american_dictator") == dictator.RULES.keys()
    assert reasons_in_the_rules("globalliance") < set(REASONS) == globalliance.RULES.keys()
    kinds = {getattr(each, "prompt", None) for each in vars(frames).values()}
    assert (kinds | set(get_args(Phase))) - {None, "over"} == dictator.PROMPT_NAMES.keys()
    assert set(get_args(Kind)) == globalliance.PROMPT_NAMES.keys()


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("slug", "narrower"),
    [
        ("american-dictator", {("auction", "D21")}),
        (
            "globalliance",
            {("share", "G10"), ("share", "G24"), ("sale", "G44"), ("loan", "G44"), ("fare", "G30")}
            | {("salary", "G28"), ("stay", "G37"), ("expense", "G37"), ("tax", "G37")},
        ),
    ],
)
def test_each_payment_of_random_play_has_its_words_and_its_rule(slug, narrower, version):
    game = registry.find(slug, version)
    usual = (dictator if slug == "american-dictator" else globalliance).RULES
    wanted, met = set(usual.items()) | narrower, set()
    common = wanted - RARE
    for seed in range(6):
        table, rng = Table(game, 4, seed=seed), random.Random(seed)
        state = game.initial(table.edition, table.options, 4)
        events = list(table.events)
        while True:
            for index, event in enumerate(events):
                if isinstance(event, Payment):
                    kind = event.reason, game.rule_of(state, event, events[:index])
                    if kind not in met:
                        en, fr = (game.tell(table.edition, event, Voice(x)) for x in ("en", "fr"))
                        assert en != fr and en.endswith(".") and fr.endswith(".")
                    met.add(kind)
                event.apply(state)
            if met >= common or not (prompts := game.prompts(table.state)):
                break
            seat = min(prompts)
            events = table.act(seat, random_action(game.choices(table.state, seat), rng))
        if met >= common:
            break
    assert common <= met <= wanted
    page = (ROOT / "docs/games" / f"{slug}.md").read_text("utf-8")
    pages = page + (ROOT / "docs/games/globalliance-reference.md").read_text("utf-8")
    assert [rule for _, rule in wanted if f"| {rule} |" not in pages] == []


@pytest.mark.parametrize("version", [1, 2])
def test_the_rare_payments_have_theirs_too(version):
    table, met = Position(version=version), set()
    hotel = min(table.edition.hotels)
    table.with_shares(0, hotel)
    for paid, earlier in [
        (Paid(BANK, 0, 20_000, "salary", hotel), []),
        (Paid(BANK, 0, 20_000, "chain_salary", hotel), []),
        (Paid(1, 0, 120_000, "buy_out", hotel), []),
        (Paid(BANK, 0, 500, "loan"), [ShortfallLent(0, 500)]),
    ]:
        met.add((paid.reason, table.game.rule_of(table.state, paid, earlier)))
        assert len({table.game.tell(table.edition, paid, Voice(x)) for x in ("en", "fr")}) == 2
    assert met == RARE
