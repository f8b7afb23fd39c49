import re

import pytest

from games.kit.documents import (
    BadDocument,
    canonical,
    check_loggable,
    composed,
    digest,
    looks_loggable,
    read_json,
)


def test_the_canonical_form_and_digest_are_the_published_ones(log_vectors):
    event = {key: value for key, value in log_vectors["events"][0].items() if key != "hash"}
    assert canonical(event).hex() == log_vectors["canonical_event_1_hex"]
    assert digest(log_vectors["edition"]) == log_vectors["edition_digest"]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    assert read_json('{\r\n\t"name": "Été"\r\n}\r\n'.encode(encoding)) == {"name": "Été"}


def test_brackets_in_a_string_are_not_nesting():
    assert read_json(b'["\\"' + b"[" * 99 + b'"]') == ['"' + "[" * 99]


@pytest.mark.parametrize(
    ("data", "error"),
    [
        (b" \n", "empty"),
        (b'{"a": 1\n"b": 2}', "line 2, column 1"),
        (b'{"a": 1, "a": 2}', "'a' appears twice"),
        (b'{"a": 1,}', "comma"),
        (b"// mine\n{}", "no comments"),
        (b"```json\n{}\n```", "code fence"),
        (b"[" * 100_000, "nested more than 32 deep"),
        (b"[NaN]", "NaN is not a JSON value"),
        (b"[" * 33 + b"]" * 33, "nested more than 32 deep"),
        (b"1" * 5000, "too many digits"),
        ('"Été"'.encode("cp1252"), "save it as UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_gets_its_cause(data, error):
    with pytest.raises(BadDocument, match=error):
        read_json(data)


@pytest.mark.parametrize("value", [0.5, 2**53, -(2**53), "\0", "\ud800", {"é": 1}, {1: 1}, b""])
def test_what_the_log_cannot_spell_is_refused_with_its_place(value):
    with pytest.raises(BadDocument, match=re.escape("$.cards[1]")):
        check_loggable({"cards": [[2**53 - 1, "é", None, True], value]})


def test_accents_are_composed_unless_no_language_stacks_so_many():
    pile = "a" + "\u0301\u0323" * 16
    assert composed({"names": ["E\u0301te\u0301", pile, 1]}) == {"names": ["Été", pile, 1]}


def test_a_long_text_is_composed_too():
    assert composed("e\u0301" * 5000) == "é" * 5000


def test_a_long_key_is_cut_short_in_a_place():
    with pytest.raises(BadDocument, match=r"^\$\.k{60}\[0\] is 0\.5"):
        check_loggable({"k" * 9999: [0.5]})


@pytest.mark.parametrize(
    "text",
    [
        b"1.5",
        b" -2e3",
        b'{"a1":1.0}',
        b'{"a" : 1E2}',
        b"[1,2.5]",
        b"[9007199254740992]",
        b'"\\u0000"',
    ],
)
def test_a_quick_look_doubts_all_that_may_not_be_loggable(text):
    assert not looks_loggable(text)


def test_a_quick_look_passes_a_time_of_day():
    assert looks_loggable(b'{"at":"2026-01-02T03:04:05.678Z","amount":999999999999999}')


def test_a_long_run_of_vowels_that_come_apart_into_accents_is_left_as_it_is():
    assert composed("\u0f73" * 40) == "\u0f73" * 40 != composed("\u0f73") * 40
