"""`verify` and `import` of files with an export to a line."""

import gzip
import io
import json
import os
import pty
import signal
import subprocess
import sys
import tracemalloc
from contextlib import suppress
from functools import cache

import pytest

from config.management import cores, export_files
from events.engine import loading
from events.match import oversight
from games.kit import Standing
from tests.events.proof.commands import turnlog
from tests.events.proof.forks import Forked, moved
from tests.events.proof.logs import GAMES, RECORDED, Playing, save
from tests.support import pig
from tests.support.site import TURNLOG, bare_environment


@cache
def three():
    logs = (json.loads((RECORDED / f"{slug}.json").read_bytes()) for slug in GAMES)
    return [json.dumps(log, ensure_ascii=False) for log in logs]


def written(folder, data):
    (folder / "all").write_bytes(data.encode() if isinstance(data, str) else data)
    return folder / "all"


def verdicts(path, *more):
    code, out, _ = turnlog("verify", path, "--json", *more)
    return code, [(each.get("line"), each["status"]) for each in json.loads(out)["verdicts"]]


def test_sound_lines_are_only_counted_though_they_are_forks(tmp_path):
    forks = [Forked(moved(Playing("faraway").start(), n)).finish().export() for n in (3, 4)]
    lines = [*map(json.dumps, forks), '{"format": "turn']
    out = turnlog("verify", written(tmp_path, "\n".join(lines))).out
    assert "line 2" not in out and "2 sound, 1 unreadable" in out
    assert "line 3: Unreadable: not valid JSON at column 12: Unterminated string.\n" in out


SAVED_AS = {
    "crlf and a bom": lambda lines: "\r\n".join(lines).encode("utf-8-sig"),
    "cr": lambda lines: "\r".join(lines).encode(),
    "utf-16": lambda lines: "\r\n".join([*lines, ""]).encode("utf-16"),
    "blank lines": lambda lines: "\n \t\n".join(["", *lines, ""]).encode(),
    "gzips joined": lambda lines: b"".join(gzip.compress(f"{x}\n".encode(), 1) for x in lines),
    "boms joined": lambda lines: b"".join(f"{x}\n".encode("utf-8-sig") for x in lines),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_it_reads_the_same_however_it_was_saved(tmp_path, form):
    with export_files.opened(str(written(tmp_path, SAVED_AS[form](three())))) as file:
        found = [document.export() for document in file.documents()]
    assert [(e.edition, e.receipt) for e in found] == [
        (log["edition"], log["receipt"]) for log in map(json.loads, three())
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32-be"])
@pytest.mark.parametrize("joint", [",", ",\n"])
def test_an_array_of_exports_is_called_that(tmp_path, encoding, joint):
    ran = turnlog("verify", written(tmp_path, f"[\n{joint.join(three())}\n]".encode(encoding)))
    assert ran.code == 2 and ran.out.count("Unreadable") == 1 and "it is an array" in ran.out


def test_a_file_of_too_many_values_is_not_parsed(tmp_path):
    ran = turnlog("verify", written(tmp_path, '{"events":[' + "0," * 8_000_000 + "0]}"))
    assert ran.code == 2 and "over 8,000,000 values" in ran.out


def test_a_bad_line_is_named_and_the_rest_go_on(tmp_path):
    sound = three()[0].encode()
    forged = sound.replace(b'"rank": 1', b'"rank": 2')
    path = written(
        tmp_path, b"\n".join([b"{cut", sound, b"", forged, b'"\xe9"', sound, sound[:99]])
    )
    wanted = [(1, "unreadable"), (2, "sound"), (4, "unsound")]
    wanted += [(5, "unreadable"), (6, "sound"), (7, "unreadable")]
    assert verdicts(path, "--jobs", 1) == verdicts(path, "--jobs", 3) == (1, wanted)
    out = turnlog("verify", path).out
    assert "line 1: Unreadable: not valid JSON at column 2" in out and "Windows-1252" in out
    assert out.count("Sound:") == 1
    assert out.endswith("Verified 6 matches: 2 sound, 3 unreadable, 1 unsound.\n")


def test_one_export_reads_as_before_also_gzipped_or_from_a_pipe(tmp_path, monkeypatch):
    pretty = json.dumps(json.loads(three()[0]), indent=2).encode()
    plain = turnlog("verify", written(tmp_path, pretty))
    assert plain.code == 0 and "Verified" not in plain.out
    for data in (gzip.compress(pretty), f"\n{three()[0]}\n\n"):
        assert turnlog("verify", written(tmp_path, data)) == plain
    with subprocess.Popen(["cat", written(tmp_path, pretty)], stdout=subprocess.PIPE) as cat:
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(cat.stdout))
        assert turnlog("verify", "-").out == plain.out.replace(str(tmp_path / "all"), "-")
    assert "one of them" in turnlog("replay", written(tmp_path, "\n".join(three()))).err


def test_a_receipt_goes_to_its_own_line(tmp_path):
    kept = save(tmp_path, [json.loads(line)["receipt"] for line in three()[1:]])
    code, out, _ = turnlog("verify", written(tmp_path, "\n".join(three()[:2])), "--receipt", kept)
    assert (code, out.count("The receipt matches"), out.count("no file holds")) == (1, 1, 1)


def test_a_gzip_that_is_cut_short_is_never_sound(tmp_path):
    whole = gzip.compress(f"{three()[0]}\n{three()[0]}\n".encode())
    cut = written(tmp_path, whole[:-4])
    assert verdicts(cut) == (2, [(1, "sound"), (2, "sound"), (3, "unreadable")])
    for size in (len(whole) - 4, 100, 3):
        assert "cut short" in turnlog("verify", written(tmp_path, whole[:size])).out
    assert "damaged" in turnlog("verify", written(tmp_path, whole[:-8] + bytes(8))).out


def test_a_bomb_or_an_endless_line_is_refused_in_bounded_memory(tmp_path, monkeypatch):
    mib = export_files.MIB
    monkeypatch.setattr(export_files, "LARGEST", mib)
    monkeypatch.setattr(export_files, "_LONGEST_SKIPPED", 4 * mib)
    line = gzip.compress(f"{three()[0]}\n".encode())
    letters, breaks = (gzip.compress(each * mib) for each in (b"x", b"\n"))

    def errors(data):
        with export_files.opened(str(written(tmp_path, data))) as file:
            return [(each.line, each.error and each.error[:8]) for each in file.documents()]

    tracemalloc.start()
    try:
        assert errors(letters * 1000) == [(None, "larger t")]
        endless = errors(line + letters * 1000 + line)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert endless == [(1, None), (2, "larger t"), (2, "it has n")] and peak < 8 * mib
    assert errors(line + letters * 2 + line + line) == [(1, None), (2, "larger t"), (3, None)]
    assert errors(line + breaks * 1000) == [(1, None), (100_002, "too many")]


def test_results_keep_their_order_and_little_is_read_ahead():
    items = iter(range(10_000))
    results = cores.in_order(lambda n: (sum(range(10**6 * (n == 0))), n, os.getpid()), items, 2)
    first = [next(results) for _ in range(40)]
    results.close()
    assert [n for _, n, _ in first] == list(range(40)) and next(items) < 80
    assert len({pid for *_, pid in first} - {os.getpid()}) == 2


def test_ctrl_c_at_the_progress_bar_leaves_no_process_and_no_traceback(tmp_path):
    path = written(tmp_path, gzip.compress(f"{three()[0]}\n".encode()) * 3000)
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [*TURNLOG, "verify", path],
        env=bare_environment() | {"TERM": "xterm"},
        stdout=subprocess.DEVNULL,
        stderr=terminal,
        start_new_session=True,
    ) as process:
        os.close(terminal)
        shown = b""
        while b"1 matches" not in shown:
            shown += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        with suppress(OSError):
            while more := os.read(screen, 4096):
                shown += more
    os.close(screen)
    assert process.returncode == 130 and b"Traceback" not in shown
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)


@pig.installed()
def test_import_keeps_the_good_lines_and_the_amended_match(api, tmp_path):
    playing = Playing("pig").start().finish()
    scored = json.dumps(playing.export())
    tie = [Standing(seat, 1, 7, None) for seat in (0, 1)]
    amended = json.dumps(playing.do(oversight.amend, "op", None, tie).export())
    other = json.dumps(Playing("pig").start().time_out().finish().export())
    path = written(tmp_path, "\n".join([scored, "{", amended, scored, other, three()[0]]))
    code, out, err = turnlog("import", path)
    assert code == 1 and "line 2 was not imported" in err and "line 5 was not imported" in err
    assert out.endswith("2 imported, 1 extended, 1 already here, 2 not imported.\n")
    stored = loading.load("m1")
    assert stored.match.standings == tie and f"/matches/m1?invite={stored.listing.invite}" in out
    assert api.anonymous.get("/exports").content == b""
