import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from events.match import oversight, seating
from tests.events.proof.commands import turnlog
from tests.events.proof.logs import (
    GAMES,
    KEY,
    OPTIONS,
    Playing,
    first,
    leaves,
    played,
    reseal,
    save,
)
from tests.support.people import ok, play_out

HOSTILE = "\x1b]0;owned\x07\x9b2J\u202e\r\n<b>{seat}</b>\ud800"


def is_plain(text):
    return all(
        line.replace("\xa0", "").replace("\u202f", "").isprintable() for line in text.split("\n")
    )


@pytest.mark.one_stack
@pytest.mark.parametrize("slug", GAMES)
def test_it_tells_and_shows_what_the_api_did(api, clock, tmp_path, slug):
    match_id, players = api.table(2, slug, bots=1, options=OPTIONS[slug])
    last = play_out(match_id, players, clock.work)["seq"]
    ada = players[0]
    path = save(tmp_path, ok(ada.get(f"/matches/{match_id}/export")))
    for eyes, lang in (("all", "en"), ("0", "fr"), ("spectator", "en")):
        query, flags = {"as": eyes, "lang": lang}, ["--as", eyes, "--lang", lang]
        story = turnlog("replay", path, *flags).out
        for event in ada.events(match_id, **query):
            assert f"{event['seq']}  {event['at'][11:19]}  {event['text']}\n" in story
        for seq in (1, 6, last // 2, last // 2 + 1, last):
            state = json.loads(turnlog("replay", path, *flags, "--at", seq, "--json").out)
            served = ada.match(match_id, at=seq, **query)
            beside_the_log = "now", "visibility", "rematch", "host", "rated"
            assert state == {k: v for k, v in served.items() if k not in beside_the_log}


def test_it_stops_where_it_is_told_and_else_ends_with_the_score_sheets(tmp_path):
    log = played("faraway") | {"names": ["Zoé", "Bob", None]}
    path = save(tmp_path, log)
    assert turnlog("replay", path, "--at", 5).out.endswith("5  12:00:01  The match starts.\n")
    zoe = log["events"][-1]["data"]["standings"][0]
    assert f"\n{zoe['rank']}. Zoé ({zoe['score']})\n  " in turnlog("replay", path).out


def test_a_brief_story_leaves_out_only_the_bookkeeping(tmp_path):
    path = save(tmp_path, played("faraway"))
    whole, brief = (turnlog("replay", path, *flags).out.splitlines() for flags in ([], ["--brief"]))
    left_out = [line for line in whole if line not in brief]
    assert len(left_out) == len(whole) - len(brief) > 50
    assert all(re.search("decides|takes seat|opens, with 3 seats", line) for line in left_out)
    assert not any("decides" in line for line in brief)
    assert any("runs out of time" in line for line in brief)


def test_a_page_is_written_only_of_what_could_be_checked_and_never_over_the_export(tmp_path):
    log, page = played("faraway"), tmp_path / "match.html"
    path = save(tmp_path, log)
    for flags, words in (
        (["--html", path], "the export itself"),
        (["--html", tmp_path], "can't be written"),
        (["--html", page, "--as", 0], "every seat's cards"),
        (["--key", KEY], "only --html checks"),
    ):
        code, _, err = turnlog("replay", path, *flags)
        assert code == 2 and words in err and not page.exists()
    assert json.loads(Path(path).read_bytes()) == log
    log["events"][0]["data"]["game"] = "chess"
    code, _, err = turnlog("replay", save(tmp_path, reseal(log)), "--html", page)
    assert code == 2 and "Rules unchecked" in err and not page.exists()


def test_a_seat_that_changed_hands_does_not_lend_its_name_to_the_past(tmp_path):
    playing = Playing().do(seating.leave, 0).do(seating.join, "p9").do(oversight.void, "op")
    path = save(tmp_path, playing.export() | {"names": ["Later", None]})
    for seq, player in ((2, {"id": "p0", "name": None}), (4, {"id": "p9", "name": "Later"})):
        state = json.loads(turnlog("replay", path, "--json", "--at", seq).out)
        assert state["seats"][0]["player"] == player


def test_it_judges_nothing(tmp_path):
    log = played("american-dictator")
    first(log, "dictator.paid")["data"]["amount"] = 1_234_565
    del log["events"][-9:], log["receipt"]
    code, out, _ = turnlog("replay", save(tmp_path, log))
    assert code == 0 and "$1,234,565" in out


@pytest.mark.parametrize(
    ("flags", "words"), [(["--at", 9999], "--at must be from 1 to"), (["--as", 3], "0, 1, 2,")]
)
def test_a_wrong_flag_says_what_would_do(tmp_path, flags, words):
    code, _, err = turnlog("replay", save(tmp_path, played("faraway")), *flags)
    assert code == 2 and words in err


def test_a_forged_count_of_shares_takes_no_memory(tmp_path):
    log = played("globalliance")
    event = next(e for e in log["events"] if "shares" in e["data"])
    event["data"]["shares"] = 2**50
    assert turnlog("replay", save(tmp_path, log), "--at", event["seq"]).code == 0


def test_an_event_that_cannot_be_folded_is_named(tmp_path):
    log = played("faraway")
    event = first(log, "faraway.regions_dealt")
    event["data"]["seat"] = 40
    code, out, err = turnlog("replay", save(tmp_path, log))
    assert code == 2 and f"event {event['seq']} can't be replayed" in err
    assert "The match starts." in out


@pytest.mark.parametrize("slug", GAMES)
def test_hostile_names_stay_text(tmp_path, slug):
    path = save(tmp_path, played(slug) | {"names": [HOSTILE, {"a": 1}]}, "\x1b[2J.json")
    code, out, _ = turnlog("replay", path)
    assert code == 0 and is_plain(out)
    assert r"\x1b]0;owned\x07\x9b2J\u202e\r\n<b>{seat}</b>\ud800 decides." in out
    code, out, _ = turnlog("replay", path, "--json")
    assert is_plain(out) and json.loads(out)["seats"][0]["player"]["name"] == HOSTILE
    assert is_plain(turnlog("verify", path).out)


@pytest.mark.parametrize("slug", GAMES)
@settings(max_examples=15)
@given(data=st.data())
def test_no_value_in_a_file_crashes_a_command_or_steers_the_terminal(tmp_path_factory, slug, data):
    log = played(slug)
    part = data.draw(st.sampled_from([log["edition"], log["receipt"], *log["events"][:60:2]]))
    holder, key = data.draw(st.sampled_from(list(leaves(part))))
    holder[key] = data.draw(st.sampled_from([HOSTILE, HOSTILE[:-1], 2**53 - 1, -1, None, [], 0.5]))
    path = save(tmp_path_factory.getbasetemp(), log)
    for command in (["replay"], ["replay", "--json"], ["verify"]):
        code, out, err = turnlog(*command, path)
        assert code in (0, 1, 2) and is_plain(out + err)


def test_the_story_sets_a_right_to_left_name_apart(tmp_path):
    out = turnlog("replay", save(tmp_path, played("faraway") | {"names": ["נועה", "Ada"]})).out
    assert out.splitlines()[1].startswith("Seats: \u2068נועה\u2069, Ada, ")
