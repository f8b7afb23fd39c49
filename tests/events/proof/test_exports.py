"""Tampering with an export, in every game."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from events.log import times
from events.match import oversight
from tests.events.proof.logs import (
    GAMES,
    KEY,
    STRANGER,
    Playing,
    caught,
    first,
    leaves,
    played,
    recommit_edition,
    reseal,
    signed,
    verdict,
)

every_game = pytest.mark.parametrize("slug", GAMES)
ODD_VALUES = [None, True, False, 0, 1, -1, 1.0, 2**53 - 1, 2**70, "", "0", "\x1b[2J", "\ud800", []]


@every_game
def test_an_honest_export_is_sound(slug):
    log = played(slug)
    found = verdict(log)
    assert (found.status, found.seq, found.events) == ("sound", None, len(log["events"]))
    assert (found.match, found.game, found.key, found.key_trusted) == ("m1", slug, KEY, True)


@every_game
@pytest.mark.parametrize("sealed_again", [False, True])
@pytest.mark.parametrize("how", ["changed", "dropped", "added", "swapped"])
def test_a_changed_dropped_added_or_swapped_event_is_located(slug, how, sealed_again):
    log = played(slug)
    events = log["events"]
    index = first(log, "action", by="bot")["seq"]  # Of the event that follows from it.
    match how:
        case "changed":
            events[index]["data"]["seat"] = 1
        case "dropped":
            del events[index]
        case "added":
            events.insert(index, dict(events[index - 1]))
        case "swapped":
            events[index : index + 2] = events[index + 1], events[index]
            if sealed_again:
                events[index]["at"] = events[index + 1]["at"]
    caught(reseal(log) if sealed_again else log, index + 1)


@every_game
@pytest.mark.parametrize("sealed_again", [False, True])
def test_a_cut_off_log_is_located(slug, sealed_again):
    whole = played(slug)
    action = first(whole, "action")["seq"]
    for length in (1, action - 1, action, len(whole["events"]) - 2, len(whole["events"]) - 1):
        log = played(slug)
        del log["events"][length:]
        caught(reseal(log) if sealed_again else log, length + 1, "cut off")


def test_cutting_off_an_amendment_or_adding_one_shows_against_the_receipt():
    playing = Playing().start().finish()
    scored = playing.export()
    amended = playing.do(oversight.amend, "op", None, playing.match.standings).export()
    last = len(amended["events"])
    caught(scored | {"receipt": amended["receipt"]}, last, "cut off")
    caught(amended | {"receipt": scored["receipt"]}, last, "added")
    caught(scored, last, "cut off", brought=[amended["receipt"]])


@every_game
def test_a_changed_edition_is_caught(slug):
    log = played(slug)
    log["edition"]["name"] = "mine" if slug == "faraway" else {"en": "mine", "fr": "mienne"}
    caught(log, 1, "edition")
    caught(recommit_edition(log), None, "not a trusted one", keys=["0" * 64])
    caught(log, 1, "rewritten", brought=[signed(match="m1", seq=1, hash=_first_hash(slug))])


def _first_hash(slug):
    return played(slug)["events"][0]["hash"]


@pytest.mark.parametrize(
    ("slug", "type_", "field", "change"),
    [
        ("faraway", "faraway.decks_shuffled", "regions", lambda order: order[::-1]),
        ("american-dictator", "dictator.deck_shuffled", "order", lambda order: order[::-1]),
        ("globalliance", "globalliance.cards_shuffled", "deck", lambda order: order[::-1]),
        ("american-dictator", "dictator.rolled", "faces", lambda f: [f[0] % 6 + 1, f[1]]),
        ("globalliance", "globalliance.dice_rolled", "dice", lambda d: [(d[0] + 1) % 5, *d[1:]]),
        ("american-dictator", "dictator.paid", "amount", lambda amount: amount + 5),
        ("globalliance", "globalliance.paid", "amount", lambda amount: amount + 1000),
        *[
            (slug, "match.scored", "standings", lambda s: [s[0] | {"score": 999_999}, *s[1:]])
            for slug in GAMES
        ],
    ],
)
def test_a_changed_shuffle_roll_payment_or_score_shows_though_signed_again(
    slug, type_, field, change
):
    log = played(slug)
    event = first(log, type_)
    event["data"][field] = change(event["data"][field])
    caught(reseal(log), event["seq"], f"its {field}")


@every_game
def test_a_timeout_one_millisecond_early_is_caught(slug):
    log = played(slug)
    timeout = first(log, "action", by="timeout")
    assert timeout["at"] == timeout["data"]["deadline"]
    early = times.spell(times.parse(timeout["at"]) - 1)
    for event in log["events"]:
        event["at"] = early if event["at"] == timeout["data"]["deadline"] else event["at"]
    caught(reseal(log), timeout["seq"], "before its deadline")
    timeout["data"]["deadline"] = early
    caught(reseal(log), timeout["seq"], "before its deadline")


@every_game
def test_a_legal_rewrite_is_caught_only_by_a_kept_receipt(slug):
    honest = Playing(slug).start().finish()
    click = honest.receipts[0]
    rewritten = Playing(slug).start().time_out().finish().export()
    assert verdict(rewritten).status == "sound"
    caught(rewritten, click["action"]["seq"], "seat", brought=[click])
    bare = signed(match="m1", seq=click["seq"], hash=click["hash"])
    caught(rewritten, click["seq"], "rewritten", brought=[bare])
    found = verdict(honest.export(), brought=honest.receipts)
    assert found.status == "sound"
    assert [check.status for check in found.receipts] == ["holds"] * len(honest.receipts)


def test_a_receipt_that_the_server_did_not_sign_cannot_frame_it():
    log, claims = played("faraway"), {"match": "m1", "seq": 3, "hash": "0" * 64}
    brought = [signed(STRANGER, **claims), signed(**claims) | {"seq": 4}, {"signature": 1}]
    for keys in ([KEY], []):
        found = verdict(log, keys, brought)
        assert found.status == "sound"
        assert [check.status for check in found.receipts] == ["other_key", "forged", "malformed"]


def test_renaming_the_match_does_not_shake_off_its_receipts():
    log = played("faraway")
    kept = log["receipt"]
    log["events"][0]["data"]["match"] = "m2"
    caught(reseal(log), None, "another match", brought=[kept])


def test_a_stranger_can_sign_again_only_where_no_key_is_trusted():
    log = reseal(played("faraway"), STRANGER)
    caught(log, None, "not a trusted one")
    found = verdict(log, keys=[])
    assert (found.status, found.key_trusted) == ("sound", None)
    assert f"{log['receipt']['key']}, which is unchecked" in found.notes[0]


@pytest.mark.parametrize("change", [{"game": "chess"}, {"rules_version": 99}])
def test_without_the_rules_a_log_is_never_sound_and_its_chain_is_still_checked(change):
    log = played("faraway")
    log["events"][0]["data"] |= change
    assert verdict(reseal(log)).status == "rules_unchecked"
    log["events"][40]["data"]["seat"] = 7
    caught(log, 41, "hash")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"seats": 2**53 - 1}, "2 to 6 seats"),
        ({"seats": True}, "got `bool`"),
        ({"turn_seconds": 0}, "a turn lasts"),
        ({"options": {"cheat": 1}}, "unknown field"),
        ({"options": {}}, "lacks options.advanced_setup"),
        ({"match": "../x"}, "not a match's id"),
        ({"commitment": "0" * 64}, "committed to"),
        ({"note": "hello"}, "note that doesn't belong"),
    ],
)
def test_absurd_terms_are_caught_at_the_first_event(change, words):
    log = played("faraway")
    log["events"][0]["data"] |= change
    caught(reseal(log), 1, words)


@every_game
@pytest.mark.parametrize("edition", [{}, [1], "cards", {"name": "x" * 2**20}, {"half": 0.5}])
def test_an_absurd_edition_gets_a_verdict(slug, edition):
    caught(recommit_edition(played(slug) | {"edition": edition}), 1, "edition")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"note": 1}, "just the keys"),
        ({"at": "2030-06-01T12:00:09Z"}, "not of the form"),
        ({"at": "2030-02-30T12:00:09.000Z"}, "not of the form"),
        ({"at": "2030-06-01T11:59:59.999Z"}, "before that of"),
        ({"data": []}, "its data an object"),
        ({"data": {"seat": 1.0}}, "only whole numbers"),
        ({"data": {"seat": "\0"}}, "NUL"),
        ({"data": {"sièges": 1}}, "not ASCII"),
    ],
)
def test_an_event_of_the_wrong_form_is_caught_though_signed_again(change, words):
    log = played("faraway")
    log["events"][9] |= change
    caught(reseal(log), 10, words)


@pytest.mark.parametrize("seq", [True, 1.0, "1"])
def test_a_seq_that_a_tool_respelt_is_told_as_that(seq):
    log = played("faraway")
    log["events"][0]["seq"] = seq
    caught(log, 1, "not a plain whole number")


@every_game
@settings(max_examples=40)
@given(st.data())
def test_changing_any_one_value_under_the_proof_is_caught(slug, data):
    log = played(slug)
    part = data.draw(st.sampled_from(["events", "events", "edition", "receipt"]))
    seq = data.draw(st.integers(1, len(log["events"]))) if part == "events" else None
    holder, key = data.draw(st.sampled_from(list(leaves(log[part][seq - 1] if seq else log[part]))))
    old = holder[key]
    near = {int: lambda: [old + 1, float(old)], str: lambda: [old.upper(), old + " "]}
    others = near.get(type(old), list)() + ODD_VALUES
    holder[key] = data.draw(st.sampled_from([v for v in others if repr(v) != repr(old)]))
    caught(log, 1 if part == "edition" else seq)


@every_game
@settings(max_examples=40)
@given(st.data())
def test_changing_any_outcome_is_caught_though_signed_again(slug, data):
    log = played(slug)
    chosen = ("match.created", "seat.taken", "action")
    outcomes = [e for e in log["events"] if e["type"] not in chosen and e["data"]]
    event = data.draw(st.sampled_from(outcomes))
    holder, key = data.draw(st.sampled_from(list(leaves(event["data"]))))
    holder[key] = data.draw(
        st.sampled_from([v for v in ODD_VALUES if repr(v) != repr(holder[key])])
    )
    caught(reseal(log), event["seq"])


def test_a_receipt_whose_time_a_tool_rewrote_is_told_as_that():
    log = played("faraway")
    kept = log["receipt"] | {"issued_at": log["receipt"]["issued_at"].replace("Z", "+00:00")}
    (check,) = verdict(log, brought=[kept]).receipts
    assert check.status == "forged" and "+00:00" in check.text
