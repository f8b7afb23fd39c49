import json
import sys
import textwrap

import pytest

from games.kit import arena as arenas
from tests.events.proof.commands import turnlog
from tests.events.proof.logs import GAMES
from tests.support import docs, pig
from tests.support.site import ROOT

BOTS = """
    import os, random, sys
    import msgspec
    from games.kit import action_of

    def first(edition, view, seat, choices, rng):
        return choices[0]

    def last(edition, view, seat, choices, rng):
        return choices[-1]

    def chatty(edition, view, seat, choices, rng):
        print("thinking")
        return random.choice(choices)

    def raising(edition, view, seat, choices, rng):
        return 1 / 0

    def leaving(edition, view, seat, choices, rng):
        sys.exit(0)

    def illegal(edition, view, seat, choices, rng):
        choices.append(msgspec.structs.replace(choices[0], card=999))
        return choices[-1]

    def floating(edition, view, seat, choices, rng):
        return msgspec.structs.replace(choices[0], card=float(choices[0].card))

    def silent(edition, view, seat, choices, rng):
        pass

    def endless(edition, view, seat, choices, rng):
        while True:
            try:
                sum(range(1000))
            except Exception:
                pass

    def dying(edition, view, seat, choices, rng):
        os._exit(7)

    def spoiling(edition, view, seat, choices, rng, table):
        move = choices[-1]
        if hasattr(view, "scores"):
            view.scores[seat] = table.state.scores[seat] = 99
        edition.document.clear()
        if hasattr(edition, "regions"):
            edition.regions = dict.fromkeys(edition.regions, next(iter(edition.regions.values())))
        choices.clear()
        vars(table).clear()
        return move
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(textwrap.dedent(BOTS))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    with pig.installed():
        yield tmp_path
    sys.modules.pop("mine", None)


def arena(game, *bots, matches=6, more=()):
    named = [word for bot in bots for word in ("--bot", bot)]
    code, out, err = turnlog("arena", game, *named, "--matches", matches, "--json", *more)
    assert code == 0, err
    return json.loads(out)["bots"], err


def test_a_seed_gives_one_result_on_any_number_of_cores():
    bots = "mine:chatty", "builtin", "random"
    one, three, other = (
        arena("pig", *bots, matches=30, more=["--seed", seed, "--jobs", jobs])[0]
        for seed, jobs in ((1, 1), (1, 3), (2, 3))
    )
    assert one == three != other
    assert [bot["name"] for bot in one] == list(bots)
    assert sum(bot["wins"] for bot in one) == 30
    for bot in one:
        low, high = bot["interval"]
        assert low < bot["win_rate"] == bot["wins"] / 30 < high


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("raising", "return 1 / 0"),
        ("leaving", "SystemExit"),
        ("illegal", "card=999), which is illegal"),
        ("floating", "which is no action"),
        ("silent", "it gave None"),
    ],
)
def test_a_bot_that_fails_loses_and_is_named(bot, words):
    (failing, other), err = arena("faraway", f"mine:{bot}", "random", matches=2)
    assert (failing["wins"], failing["forfeits"], other["wins"]) == (0, 2, 2)
    assert words in failing["first_forfeit"]["traceback"]
    assert f"mine:{bot} forfeited 2 of 2" in err and words in err
    assert all("mine.py" in line for line in err.splitlines() if line.startswith("  File"))


def test_the_others_play_on_for_the_win():
    bots, _ = arena("pig", "mine.py:raising", "random", "random", matches=20)
    assert bots[0]["wins"] == 0 < bots[1]["wins"] == 20 - bots[2]["wins"] < 20


def test_a_bot_that_never_answers_loses():
    bots, err = arena("pig", "mine:endless", "random", matches=1, more=["--move-seconds", 1])
    assert [bot["wins"] for bot in bots] == [0, 1] and "more than 1 s" in err


def test_a_bot_that_ends_its_process_stops_the_arena():
    code, _, err = turnlog("arena", "pig", "--bot", "mine:dying", "--bot", "random")
    assert code == 2 and "ended, with 7" in err


@pytest.mark.parametrize("game", ["pig", "faraway"])
def test_altering_its_arguments_changes_no_result(game):
    spoilt, fair = (arena(game, bot, "mine:last")[0] for bot in ("mine:spoiling", "mine:last"))
    assert [(bot["wins"], bot["forfeits"]) for bot in spoilt] == [(bot["wins"], 0) for bot in fair]


def test_a_match_with_no_end_has_no_winner(monkeypatch):
    monkeypatch.setattr(arenas, "MAX_ACTIONS", 50)
    out = turnlog("arena", "pig", *["--bot", "mine:first"] * 2, "--matches", 2).out
    assert out.startswith("Pig, rules 1: 2 matches\n")
    assert "2 did not end" in out and out.count("0.0% to 65.8%") == 2


@pytest.mark.parametrize("game", [*GAMES, "pig"])
def test_the_example_plays_every_game(game, folder):
    source = (ROOT / "docs/examples/search_bot.py").read_text()
    (folder / "mine.py").write_text(source + "GUESSES, MOST_MOVES, DEPTH = 1, 2, 3\n")
    options = ["--options", '{"max_rounds": 2}'] if game in GAMES[1:] else []
    bots, err = arena(game, "mine:choose", "random", matches=2, more=options)
    assert (sum(bot["wins"] for bot in bots), err) == (2, "")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--bot", "random"], "takes 2 to 4, not 1"),
        (["--bot", "random", "--bot", "clever"], "builtin, random or module:function"),
        (["--bot", "random", "--bot", "theirs:bot"], "No module named 'theirs'"),
        (["--bot", "random", "--bot", "mine:absent"], "no attribute 'absent'"),
        (["--bot", "random", "--bot", "mine:action_of"], "function of edition, view"),
        (["--bot", "random", "--bot", "random", "--options", '{"x": 1}'], "--options"),
    ],
)
def test_bad_arguments_are_named(arguments, words):
    code, _, err = turnlog("arena", "pig", *arguments)
    assert code == 1 and words in err


def test_the_pages_own_bot_plays(folder):
    (folder / "mine.py").write_text(docs.files("docs/arena.md")["mine.py"])
    bots, err = arena("faraway", "mine:lowest", "builtin", matches=2)
    assert ([bot["wins"] for bot in bots], err) == ([0, 2], "")
