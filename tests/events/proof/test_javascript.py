"""docs/examples/verify.mjs, which shares no code with the server."""

import gzip
import json
import re
import subprocess
import unicodedata
from pathlib import Path

import pytest

from events.match import timing
from events.proof.exports import read_export
from events.proof.log_check import LogCheck
from events.proof.reading import Reader
from games.kit.documents import canonical
from tests.events.proof.commands import turnlog
from tests.events.proof.logs import (
    GAMES,
    KEY,
    OPTIONS,
    RECORDED,
    STRANGER,
    Playing,
    first,
    played,
    recommit_edition,
    reseal,
    save,
    signed,
)
from tests.support import programs
from tests.support.people import ok, play_out

SCRIPT = Path(__file__).parents[3] / "docs/examples/verify.mjs"
DRAWN = {
    "faraway": ("faraway.decks_shuffled", "sanctuaries"),
    "american-dictator": ("dictator.rolled", "faces"),
    "globalliance": ("globalliance.dice_rolled", "dice"),
}


def node(*arguments, stdin=None):
    command = [programs.need("node"), SCRIPT, *arguments]
    done = subprocess.run(
        command, stdin=stdin, capture_output=True, text=True, timeout=60, check=False
    )
    assert not done.stderr
    return done.returncode, done.stdout


def located(answer, seq):
    assert answer[0] == 1 and answer[1].startswith(f"Unsound at event {seq}:"), answer


@pytest.mark.one_stack
@pytest.mark.parametrize("slug", GAMES)
def test_it_accepts_what_the_api_serves(api, clock, tmp_path, slug):
    match_id, players = api.table(2, slug, bots=1, options=OPTIONS[slug])
    while not (answer := players[0].move(match_id)):
        clock.work()
    play_out(match_id, players, clock.work)
    log = ok(players[0].get(f"/matches/{match_id}/export"))
    export = save(tmp_path, log)
    key = ok(api.anonymous.get("/keys"))["results"][0]["key"]
    code, text = node(export, "--key", key, "--receipt", save(tmp_path, answer, "answer.json"))
    # The server's dice are not seeded, so a match may have a lottery or a second shuffle.
    types = [event["type"] for event in log["events"]]
    skipped = sum(
        kind.endswith((".lottery_drawn", ".cards_shuffled", ".deck_shuffled"))
        for kind in types[types.index("action") :]
    )
    note = [f"Dice skipped: {skipped} draws that need the rules."] if skipped else []
    assert (code, text.splitlines()[1:]) == (0, [*note, f"Key {key}: trusted."])


@pytest.mark.parametrize("slug", GAMES)
def test_it_accepts_the_recorded_exports_saved_as_utf_16(tmp_path, slug):
    path = tmp_path / "match.json"
    path.write_text((RECORDED / f"{slug}.json").read_text(encoding="utf-8"), encoding="utf-16")
    assert node(path)[0] == 0


@pytest.mark.parametrize(
    ("slug", "options", "needing_rules"),
    [
        ("faraway", {"advanced_setup": True}, set()),
        ("american-dictator", {"max_rounds": 60, "long_game": True}, {"dictator.deck_shuffled"}),
        (
            "american-dictator",
            {"version": 2, "max_rounds": 60, "long_game": True, "quick_turns": True},
            {"dictator.deck_shuffled"},
        ),
        (
            "globalliance",
            {"max_rounds": 25},
            {"globalliance.cards_shuffled", "globalliance.lottery_drawn"},
        ),
        (
            "globalliance",
            {"version": 2, "max_rounds": 25, "quick_turns": True},
            {"globalliance.cards_shuffled", "globalliance.lottery_drawn"},
        ),
    ],
)
def test_it_recomputes_every_draw_that_needs_no_rules(tmp_path, slug, options, needing_rules):
    playing = Playing(slug, players=4, **options).start()
    for _ in range(8):
        playing.time_out() if timing.next_bot(playing.match) is None else playing.move()
    log = playing.finish().export()
    checked = LogCheck(
        Reader(read_export(log).events), lambda _: canonical(log["edition"]), rolls=True
    )
    rolls = [
        r for r in checked.rolls if r.type != "action" and not (r.k and r.type in needing_rules)
    ]
    code, text = node(save(tmp_path, log))
    assert (code, int(re.search(r"(\d+) draws agree", text)[1])) == (0, len(rolls))
    assert checked.match and len(rolls) >= 2
    skipped = re.search(r"Dice skipped: (\d+) draws", text)
    assert int(skipped[1] if skipped else 0) == len(checked.rolls) - len(rolls)


@pytest.mark.parametrize("change", [{"rules_version": 99}, {"game": "constructor"}])
def test_it_says_that_it_skips_the_dice_of_rules_that_it_does_not_know(tmp_path, change):
    log = played("faraway")
    log["events"][0]["data"] |= change
    code, text = node(save(tmp_path, reseal(log)))
    assert code == 0 and "0 draws agree.\nDice skipped: all" in text


@pytest.mark.parametrize("slug", GAMES)
def test_it_locates_tampering(tmp_path, slug):
    log = played(slug)
    type_, field = DRAWN[slug]
    event = first(log, type_)
    event["data"][field][0] += 1
    located(node(save(tmp_path, log)), event["seq"])
    located(node(save(tmp_path, reseal(log))), event["seq"])

    log = played(slug)
    log["edition"]["name"] = "mine"
    located(node(save(tmp_path, log)), 1)


def test_it_misses_a_dropped_event_and_a_cut_off_end(tmp_path):
    log = played("faraway")
    events = log["events"]
    located(node(save(tmp_path, log | {"events": events[:20] + events[21:]})), 21)
    located(node(save(tmp_path, reseal(log | {"events": events[:20]}))), 21)


def test_it_checks_receipts_and_keys(tmp_path):
    click = Playing().start().move().receipts[0]
    rewritten = save(tmp_path, Playing().start().time_out().finish().export())
    kept = save(tmp_path, [click], "kept.json")
    located(node(rewritten, "--receipt", kept), click["action"]["seq"])

    framing = save(tmp_path, signed(STRANGER, match="m1", seq=3, hash="0" * 64), "framing.json")
    code, text = node(rewritten, "--receipt", framing)
    assert code == 2 and "for nothing" in text

    log = reseal(played("faraway"), STRANGER)
    assert node(save(tmp_path, log), "--key", KEY)[0] == 1
    log["receipt"]["key"] = KEY
    assert node(save(tmp_path, log)) == (1, "Unsound: the file's receipt is not well signed.\n")


def test_it_tells_an_unreadable_file_apart(tmp_path):
    assert node(save(tmp_path, json.dumps({}))) == (2, "Unreadable: not an export\n")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0", "a binary file"),
        (b"PK\3\4\0\0", "a binary file"),
        (b'{"name": "Zo\xe9"}', "save it as UTF-8"),
        (b"\n", "it is empty"),
        (b'{"format": "turnlog/1"}\r\n' * 2, "a document on each line"),
        (b'[{"format": "turnlog/1"}]', "an array"),
        (gzip.compress(b"{}", mtime=0)[:-9], "gzip file is damaged or cut off"),
    ],
)
def test_it_names_what_a_file_is_instead(tmp_path, data, cause):
    (path := tmp_path / "file").write_bytes(data)
    code, text = node(path)
    assert code == 2 and cause in text, text


def test_it_reads_a_gzipped_export_from_standard_input(tmp_path):
    path = tmp_path / "match.json.gz"
    path.write_bytes(gzip.compress((RECORDED / "faraway.json").read_bytes()))
    with path.open("rb") as file:
        assert node("-", stdin=file)[0] == 0


def opened_as_windows_1252(text):
    return "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in text.encode())


RESAVED = {
    "decomposed": (lambda text: unicodedata.normalize("NFD", text), 0, "", ""),
    "garbled": (opened_as_windows_1252, 1, "at event 1", "Windows-1252"),
    "curly": (lambda text: text.replace("'", "’"), 1, "at event 1", "edition"),
    "point": (lambda text: text.replace('"seq":9,', '"seq":9.0,'), 1, "at event 9", ""),
    "offset": (lambda text: text.replace('Z"', '+00:00"'), 1, "at event 1", "time"),
    "key twice": (lambda text: text.replace('"seq":9,', '"seq":9,"seq":9,'), 2, "", "twice"),
    "fenced": (lambda text: f"```json\n{text}```", 2, "Unreadable", "JSON"),
}


@pytest.mark.parametrize("form", RESAVED)
def test_both_verifiers_agree_on_an_export_that_was_saved_again(tmp_path, form):
    change, code, where, cause = RESAVED[form]
    path = tmp_path / "match.json"
    path.write_bytes(change((RECORDED / "american-dictator.json").read_bytes().decode()).encode())
    for answer in (node(path), turnlog("verify", path)):
        assert answer[0] == code and where in answer[1] and cause in answer[1], answer


def test_both_verifiers_take_an_edition_that_was_played_decomposed(tmp_path):
    log = played("faraway")
    log["edition"]["name"] = "e\u0301te\u0301"
    path = save(tmp_path, recommit_edition(log))
    assert node(path)[0] == turnlog("verify", path).code == 0


def test_both_verifiers_say_when_a_receipt_was_not_checked(tmp_path):
    log = played("faraway")
    path, good = save(tmp_path, log), log["receipt"]
    for kept, code in [
        ({"results": [{"receipt": good}, {"receipt": None}]}, 0),
        ([], 2),
        ([good, {"seq": 1}], 2),
        (good | {"seq": float(good["seq"])}, 2),
    ]:
        arguments = path, "--receipt", save(tmp_path, kept, "kept.json")
        assert node(*arguments)[0] == turnlog("verify", *arguments).code == code
