import copy
import io
import json
import random
import subprocess
import sys

import msgspec
import pytest

from config.management import line_order
from events.match import oversight, standings, undo
from games.kit import Standing, action_of, registry
from tests.events.proof.commands import turnlog
from tests.events.proof.forks import Forked, moved
from tests.events.proof.logs import GAMES, RECORDED, Playing, save
from tests.support import docs, pig
from tests.support.people import ok, play_out
from tests.support.site import TURNLOG, bare_environment

RULES = [
    (slug, game.rules_version) for slug in GAMES for game in registry.versions(registry.find(slug))
]


@pytest.fixture(autouse=True)
def with_pig():
    with pig.installed():
        yield


def rows(*files):
    code, out, err = turnlog("dataset", *files)
    assert (code, err) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


def plain(value):
    return json.loads(msgspec.json.encode(value))


@pytest.mark.parametrize(("slug", "version"), [*RULES, ("pig", 1)])
def test_a_row_holds_what_its_seat_saw_whatever_was_hidden_from_it(tmp_path, slug, version):
    """Each view is taken as the match is played, from a table whose secrets are dealt again."""
    game, rng, wanted = registry.find(slug, version), random.Random(0), {}
    playing = Playing(slug, 3, version=version, terms={"undo": bool(game.undoable)}).start()
    match = playing.match
    while match.status == "playing":
        seat, seq = min(match.waiting), match.seq + 1
        table = copy.deepcopy(match.table, {id(match.edition): match.edition})
        game.disguise(table, seat, rng)
        choices = [plain(action_of(choice)) for choice in game.choices(table, seat)]
        wanted[seq] = [seat, plain(game.view(table, seat)), choices, False]
        playing.move()
        if match.undo and undo.undoable(match, seat, playing.now + 1000) and rng.random() < 0.3:
            playing.do(undo.take_back, seat, seq)
            wanted[seq][-1] = True
    log = playing.do(standings.score).export()
    found = rows(save(tmp_path, log))
    assert wanted == {
        row["seq"]: [row["seat"], row["view"], [c["action"] for c in row["choices"]], row["undone"]]
        for row in found
    }
    assert any(row["undone"] for row in found) == bool(game.undoable)
    for row in found:
        standing = match.standings[row["seat"]]
        assert (row["match"], row["rank"], row["score"]) == ("m1", standing.rank, standing.score)
        assert row["action"] == log["events"][row["seq"] - 1]["data"]["action"]


@pytest.mark.parametrize("slug", ["faraway", "pig"])
def test_a_fork_gives_its_own_decisions_from_its_parents_position(tmp_path, slug):
    parent = moved(Playing(slug).start(), 7)
    views = [plain(parent.match.game.view(parent.match.table, seat)) for seat in (0, 1)]
    log = Forked(parent).finish().export()
    found = rows(save(tmp_path, log))
    actions = [("f1", event["seq"]) for event in log["events"] if event["type"] == "action"]
    assert [(row["match"], row["seq"]) for row in found] == actions
    assert found[0]["view"] == views[found[0]["seat"]]


@pytest.mark.one_stack
def test_a_row_agrees_with_the_api(api, clock, tmp_path):
    terms = {"game": "american-dictator", "options": {"max_rounds": 2}, "rules_version": "latest"}
    match_id, players = api.table(seats=3, bots=1, **terms)
    play_out(match_id, players, clock.work)
    found = rows(save(tmp_path, ok(players[0].get(f"/matches/{match_id}/export"))))
    assert {row["by"] for row in found} == {"player", "bot"}
    for row in found[::3]:
        then = players[0].match(match_id, at=row["seq"] - 1, **{"as": row["seat"]})
        assert (row["view"], row["choices"]) == (then["view"], then["prompt"]["choices"])


def test_a_match_counts_once_as_it_last_stood_and_a_bad_line_is_named(tmp_path, monkeypatch):
    playing = Playing("pig").start().finish()
    scored, tie = playing.export(), [Standing(seat, 1, 7, None) for seat in (0, 1)]
    amended = playing.do(oversight.amend, "op", None, tie).export()
    once = rows(save(tmp_path, amended))
    assert {(row["rank"], row["score"]) for row in once} == {(1, 7)}
    cut = {"format": "turnlog/1", "edition": {}, "events": scored["events"][:9]}
    lines = "\n".join(map(json.dumps, [scored, cut, amended, [], scored]))
    (tmp_path / "all").write_text(lines)
    with (tmp_path / "all").open() as given:
        monkeypatch.setattr(sys, "stdin", given)
        code, out, err = turnlog("dataset", "-")
    assert (code, [json.loads(line) for line in out.splitlines()]) == (2, once)
    assert "line 2 was left out: the log is cut off" in err and "line 4 was left out" in err
    voided = save(tmp_path, playing.do(oversight.void, "op", None).export(), "voided.json")
    assert {row["rank"] for row in rows(voided, tmp_path / "match.json")} == {None}


def test_duckdb_and_pandas_read_all_games_in_one_file(tmp_path, monkeypatch, capsys):
    import duckdb
    import pandas

    files = [RECORDED / f"{slug}.json" for slug in GAMES]
    text = turnlog("dataset", *files, save(tmp_path, Playing("pig").start().finish().export())).out
    found = [json.loads(line) for line in text.splitlines()]
    monkeypatch.chdir(tmp_path)
    (tmp_path / "decisions.jsonl").write_text(text)

    frame = pandas.read_json("decisions.jsonl", lines=True)
    assert frame.to_dict("records") == found and set(frame.game) == {*GAMES, "pig"}
    assert len(duckdb.sql("FROM 'decisions.jsonl'").fetchall()) == len(found)

    [query] = docs.blocks("docs/bulk.md", "sql")
    played = [row for row in found if row["action"]["type"] == "play_region"]
    assert len(query.splitlines()) <= 5
    answer = duckdb.sql(query).fetchall()
    assert sorted(answer) == sorted((r["action"]["card"], 1, r["rank"] == 1) for r in played)
    assert (answer[0][2], answer[-1][2]) == (1, 0)


@pytest.mark.one_stack
def test_duckdb_reads_fields_that_first_come_after_its_sample(tmp_path, monkeypatch):
    import duckdb

    early = turnlog("dataset", save(tmp_path, Playing("pig").start().finish().export())).out
    files = [RECORDED / "faraway.json", RECORDED / "american-dictator.json"]
    late = turnlog("dataset", *files).out.encode().splitlines(keepends=True)
    pig_lines = early.encode().splitlines(keepends=True)
    many = pig_lines * (30_000 // len(pig_lines))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "unordered.jsonl").write_bytes(b"".join(many + late))
    rivers = "SELECT count(view->>'river'), count(choices), count(action) FROM '{}.jsonl'"
    assert duckdb.sql(rivers.format("unordered")).fetchall()[0][0] == 0

    with open("decisions.jsonl", "wb") as file:
        output = line_order.NewFieldsFirst(file, io.BytesIO())
        for lines in (pig_lines, many[len(pig_lines) :], late):
            output.write(lines, line_order.fields_of(lines))
        output.finish()
    wanted = sum(b'"river":' in line for line in late), len(many + late), len(many + late)
    assert duckdb.sql(rivers.format("decisions")).fetchall() == [wanted]
    [query] = docs.blocks("docs/bulk.md", "sql")
    actions = (json.loads(line)["action"] for line in late)
    played = {action["card"] for action in actions if action["type"] == "play_region"}
    assert {card for card, *_ in duckdb.sql(query).fetchall()} == played

    monkeypatch.setattr(line_order, "IN_PLACE", 0)
    moved_up = turnlog("dataset", *files).out.encode().splitlines(keepends=True)
    assert moved_up != late and sorted(moved_up) == sorted(late)


def test_a_closed_pipe_ends_it_quietly():
    command = [*TURNLOG, "dataset", *(RECORDED / f"{slug}.json" for slug in GAMES)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=bare_environment(), **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
