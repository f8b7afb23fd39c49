import json
import subprocess
import unicodedata

import pytest

from tests.events.proof.commands import turnlog
from tests.events.proof.logs import (
    GAMES,
    KEY,
    RECORDED,
    STRANGER,
    Playing,
    played,
    reseal,
    save,
    signed,
)
from tests.events.proof.rows import behind_triggers
from tests.support.site import TURNLOG, bare_environment


def test_files_need_no_database_and_nothing_is_created(tmp_path):
    nowhere = {"DATABASE_URL": f"postgres:///turnlog?host={tmp_path}"}
    files = [RECORDED / f"{slug}.json" for slug in GAMES]
    for settings, arguments in ({}, ["verify", *files]), (nowhere, ["replay", "-"]):
        done = subprocess.run(
            [*TURNLOG, *arguments],
            env=bare_environment() | settings | {"PYTHONIOENCODING": "ascii"},
            cwd=tmp_path,
            input=files[0].read_bytes(),
            capture_output=True,
            check=False,
        )
        assert (done.returncode, done.stderr) == (0, b"")
    assert list(tmp_path.iterdir()) == []


def test_the_exit_code_is_that_of_the_worst_file(tmp_path):
    log = played("faraway")
    sound = save(tmp_path, log, "sound.json")
    log["events"][0]["data"]["game"] = "chess"
    unsound = save(tmp_path, log, "unsound.json")
    unchecked = save(tmp_path, reseal(log), "unchecked.json")
    missing = tmp_path / "missing.json"
    assert [turnlog("verify", f).code for f in (sound, unsound, unchecked, missing)] == [0, 1, 2, 2]
    assert turnlog("verify", sound, unchecked).code == 2
    code, out, _ = turnlog("verify", sound, unsound, unchecked, missing, "--json")
    report = json.loads(out)
    assert (code, report["status"]) == (1, "unsound")
    assert [(v["subject"], v["status"], v["seq"]) for v in report["verdicts"]] == [
        (sound, "sound", None),
        (unsound, "unsound", 1),
        (unchecked, "rules_unchecked", None),
        (str(missing), "unreadable", None),
    ]


def test_keys(tmp_path):
    path = save(tmp_path, played("faraway"))
    assert f"{KEY}, which is unchecked" in turnlog("verify", path).out
    code, out, _ = turnlog("verify", path, "--key", "0" * 64, "--key", f" {KEY.upper()}\r")
    assert code == 0 and "trusted key" in out
    assert turnlog("verify", path, "--key", "0" * 64).code == 1
    code, _, err = turnlog("verify", path, "--key", "abc")
    assert code == 2 and "64 hex digits" in err


def test_a_receipt_may_be_bare_listed_or_in_an_answer(tmp_path):
    honest = Playing().start().finish()
    sound = save(tmp_path, honest.export(), "sound.json")
    rewritten = save(tmp_path, Playing().start().time_out().finish().export())
    receipt = honest.receipts[0]
    answer = {"match": {"id": "m1"}, "events": [], "receipt": receipt}
    for kept in (receipt, [receipt], answer, [answer]):
        path = save(tmp_path, kept, "kept.json")
        assert "Receipt 1: The receipt matches" in turnlog("verify", sound, "--receipt", path).out
        assert turnlog("verify", rewritten, "--receipt", path).code == 1
    code, _, err = turnlog("verify", sound, "--receipt", save(tmp_path, {"id": 1}, "kept.json"))
    assert code == 2 and "holds no receipt" in err


def test_a_receipt_that_could_not_be_checked_gives_2_and_leaves_the_log_sound(tmp_path):
    log = played("faraway")
    path, good = save(tmp_path, log), log["receipt"]
    foreign = signed(STRANGER, match="m1", seq=1, hash="0" * 64)
    for bad in ({"signature": 1}, good | {"seq": 1}, foreign, "receipt"):
        for kept in ([bad], [good, bad]):
            arguments = ["--key", KEY, "--receipt", save(tmp_path, kept, "kept.json")]
            code, out, _ = turnlog("verify", path, *arguments, "--json")
            report = json.loads(out)
            assert (code, report["status"]) == (2, "unreadable")
            assert report["verdicts"][0]["status"] == "sound"
    assert "Not checked: 1 of the receipts" in turnlog("verify", path, *arguments).out
    assert turnlog("verify", path, path, *arguments).code == 2
    kept = save(tmp_path, good, "kept.json")
    other = RECORDED / "faraway.json"
    assert turnlog("verify", other, tmp_path / "missing.json", "--receipt", kept).code == 2


def test_with_several_files_each_receipt_goes_to_its_own_match(tmp_path):
    files = [RECORDED / f"{slug}.json" for slug in GAMES]
    kept = save(tmp_path, [json.loads(file.read_bytes())["receipt"] for file in files])
    code, out, _ = turnlog("verify", *files, "--receipt", kept)
    assert (code, out.count("The receipt matches")) == (0, 3)
    code, out, _ = turnlog("verify", *files[:2], "--receipt", kept)
    assert code == 1 and "which no file holds" in out


SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "escaped": lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
    "nfd": lambda text: unicodedata.normalize("NFD", text).encode(),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_an_export_and_a_receipt_read_the_same_however_they_were_saved(tmp_path, form):
    log = played("american-dictator")
    path, kept = tmp_path / "match.json", tmp_path / "kept.json"
    for file, document in ((path, log), (kept, log["receipt"])):
        file.write_bytes(SAVED_AS[form](json.dumps(document, indent=1, ensure_ascii=False)))
    code, out, _ = turnlog("verify", path, "--key", KEY, "--receipt", kept)
    assert code == 0 and "The receipt matches" in out
    assert ("decomposed" in out) == (form == "nfd")
    clean = save(tmp_path, log, "clean.json")
    assert turnlog("replay", path, "--lang", "fr") == turnlog("replay", clean, "--lang", "fr")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ('{"format": "turnlog/1", "edition": "Été"}'.encode("cp1252"), "Windows-1252"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a picture"),
        (b"", "empty"),
        (b'{"format": "turnlog/1", "events": [{"seq": 1', "not valid JSON at line 1"),
        (b'{"format": "turnlog/1", "format": "turnlog/1"}', "appears twice"),
        (b'{"format": "turnlog/1", "events": [1e999]}', "too many digits"),
        (b'{"format": "turnlog/3"}', "this release reads turnlog/1 and turnlog/2"),
        (b'{"format": "turnlog/1", "events": {}}', "no list of events"),
        (b'{"code": "wrong_status"}', "not an export"),
        (b'{"status": 409, "code": "wrong_status", "detail": "No\\u001b"}', 'error: "No\\u001b"'),
        (b"[" * 100_000, "nested"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_gets_its_cause(tmp_path, data, words):
    (tmp_path / "match.json").write_bytes(data)
    code, out, _ = turnlog("verify", tmp_path / "match.json")
    assert code == 2 and words in out


def test_an_export_with_no_receipt_is_unsound_for_that(tmp_path):
    log = played("faraway")
    del log["receipt"]
    code, out, _ = turnlog("verify", save(tmp_path, log))
    assert code == 1 and "Unsound: the file has no receipt" in out


def test_a_file_may_have_64_mib_and_no_more(tmp_path):
    path = tmp_path / "match.json"
    path.write_bytes(json.dumps(played("faraway")).encode().ljust(64 * 2**20))
    assert turnlog("verify", path).code == 0
    with path.open("ab") as file:
        file.write(b" ")
    code, out, _ = turnlog("verify", path)
    path.unlink()
    assert code == 2 and "larger than 64 MiB" in out


@pytest.mark.parametrize("arguments", [[], ["--all", "match.json"], ["--all", "--key", KEY]])
def test_it_asks_for_files_or_all(arguments):
    assert turnlog("verify", *arguments).code == 2


def test_all_names_each_match_that_is_not_sound(api, tmp_path):
    assert json.loads(turnlog("verify", "--all", "--json").out)["verdicts"] == []
    api.table()
    match_id, (ada, _) = api.table()
    kept = save(tmp_path, ada.move(match_id))
    code, out, _ = turnlog("verify", "--all", "--receipt", kept)
    assert code == 0 and "receipt matches" in out
    assert out.endswith("Verified 2 matches: 2 sound.\n")

    behind_triggers('DELETE FROM log_event WHERE "match" = %s AND seq = 4', match_id)
    code, out, _ = turnlog("verify", "--all")
    assert code == 1 and out.startswith(f"match {match_id}: Unsound at event 4")
    report = json.loads(turnlog("verify", "--all", "--json").out)
    assert (report["status"], report["matches"]) == ("unsound", {"sound": 1, "unsound": 1})
    assert [(v["match"], v["seq"]) for v in report["verdicts"]] == [(match_id, 4)]
