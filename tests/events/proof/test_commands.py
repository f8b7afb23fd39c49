"""The platform's own events are judged too. Each forgery here is chained and signed again."""

import pytest

from events.log import times
from events.match import oversight, play, seating, standings, timing
from tests.events.proof.logs import (
    GAMES,
    START,
    Playing,
    caught,
    first,
    insert,
    played,
    reseal,
    verdict,
)


def eventful(slug):
    """A match with every kind of event that can come before a void."""
    playing = Playing(slug, players=3, bots=1)
    playing.do(seating.join, "passer-by", "ff").do(seating.leave, 1).do(oversight.inspect, "op")
    playing.start().do(oversight.pause, "op").do(oversight.resume, "op", after=500)
    playing.do(timing.renew_all, [timing.Gap(playing.now + 1000, playing.now + 21_000)], after=22)
    match = playing.match
    while not (away := [n for n, seat in enumerate(match.seats) if seat.control == "autopilot"]):
        playing.time_out() if timing.next_bot(match) is None else playing.move()
    playing.move().do(seating.reclaim, away[0]).do(seating.resign, 2).finish()
    return playing.do(oversight.amend, "op", "d1", match.standings).do(oversight.void, "op")


@pytest.mark.parametrize("slug", GAMES)
def test_a_match_with_every_kind_of_event_is_sound(slug):
    log = eventful(slug).export()
    assert verdict(log).status == "sound"
    kinds = {event["type"].partition(".")[2] for event in log["events"]}
    assert kinds >= {"left", "paused", "renewed", "autopiloted", "reclaimed", "amended", "voided"}


@pytest.mark.parametrize(
    ("type_", "change", "words"),
    [
        ("seat.taken", {"seat": 1}, "its seat is 1, where 0 was due"),
        ("seat.taken", {"entropy": "XYZ"}, "entropy"),
        ("seat.taken", {"player": "Ada Lovelace"}, "not an id"),
        ("seat.left", {"seat": 3}, "no player holds"),
        ("seat.left", {"seat": -3}, "no seat -2 (index -3)"),
        ("match.paused", {"operator": "p1"}, "plays in this match"),
        ("clock.renewed", {"deadline": "2031-01-01T00:00:00.000Z"}, "its deadline"),
        ("clock.renewed", {"to": "2031-01-01T00:00:00.000Z"}, "outage"),
        ("clock.renewed", {"from": "soon"}, "outage"),
        ("action", {"prompt": 1}, "its prompt"),
        ("action", {"deadline": None}, "its deadline"),
        ("action", {"seat": 99}, "nothing to decide"),
        ("action", {"action": {"type": "play_region", "card": 9999}}, "its action.card"),
        ("seat.autopiloted", {"seat": 3}, "its seat"),
        ("seat.resigned", {"seat": True}, "malformed"),
        ("match.ended", {"ending": "resignation"}, "its ending"),
        ("match.amended", {"standings": []}, "each seat"),
        ("match.amended", {"operator": "p0"}, "plays in this match"),
        ("match.voided", {"dispute": "he cheated"}, "not an id"),
    ],
)
def test_a_changed_platform_event_is_located(type_, change, words):
    log = eventful("faraway").export()
    event = first(log, type_, by="timeout") if type_ == "action" else first(log, type_)
    event["data"] |= change
    caught(reseal(log), event["seq"], words)


@pytest.mark.parametrize(
    ("was", "change", "words"),
    [
        ("player", {"by": "bot"}, "which its player holds"),
        ("bot", {"by": "player"}, "no player holds"),
        ("bot", {"by": "timeout"}, "no clock was running"),
        ("player", {"action": {"type": "play_region", "card": 9999}}, "rule F"),
        ("player", {"action": {"type": "play_region", "card": True}}, "got `bool`"),
        ("bot", {"action": {"type": "cheat"}}, "action.type: choose one of"),
    ],
)
def test_an_action_must_be_legal_and_by_whoever_holds_the_seat(was, change, words):
    log = played("faraway")
    event = first(log, "action", by=was)
    event["data"] |= change
    caught(reseal(log), event["seq"], words)


@pytest.mark.parametrize(
    ("type_", "data"),
    [
        ("seat.autopiloted", {"seat": 0}),
        ("seat.reclaimed", {"seat": 0}),
        ("seat.resigned", {"seat": 2}),
        ("seat.left", {"seat": 0}),
        ("seat.taken", {"seat": 0, "player": "p9", "entropy": ""}),
        ("seat.taken", {"seat": 1, "player": None, "entropy": ""}),
        ("match.started", {}),
        ("match.resumed", {"operator": "op"}),
        ("match.ended", {"ending": "length_limit"}),
        ("match.scored", {"standings": []}),
        ("match.abandoned", {}),
        ("match.gifted", {}),
    ],
)
def test_an_event_that_nothing_called_for_is_located(type_, data):
    log = played("faraway")
    caught(log, insert(log, first(log, "action")["seq"] - 1, type_, **data), "can't stand here")


@pytest.mark.parametrize("type_", ["match.started", "seat.autopiloted", "match.ended"])
def test_an_event_that_had_to_follow_is_missed(type_):
    log = eventful("faraway").export()
    event = first(log, type_)
    log["events"].remove(event)
    caught(reseal(log), event["seq"], f"the rules give {type_}")


def test_nobody_acts_during_a_pause():
    log = played("faraway")
    seq = insert(log, first(log, "action")["seq"] - 1, "match.paused", operator="op")
    caught(log, seq + 1, "paused")


def test_an_operator_who_inspected_cannot_join():
    log = played("faraway")
    seq = insert(
        log, first(log, "seat.taken", player=None)["seq"], "match.inspected", operator="p1"
    )
    caught(log, seq + 1, "inspected")


def test_a_match_with_no_clock_has_no_timeout():
    log = Playing(turn_seconds=None).start().finish().export()
    event = first(log, "action")
    event["data"]["by"] = "timeout"
    caught(reseal(log), event["seq"], "no clock")


def test_a_match_is_abandoned_only_after_a_day():
    log = Playing().do(seating.abandon_if_stale, after=86_400).export()
    assert verdict(log).status == "sound"
    log["events"][-1]["at"] = times.spell(START + times.DAY - 1)
    caught(reseal(log), 3)


def test_a_resignation_ends_a_match_of_two_and_cannot_be_left_out_of_the_ranks():
    log = Playing().start().do(seating.resign, 0).do(standings.score).export()
    assert verdict(log).status == "sound"
    log["events"][-1]["data"]["standings"][0]["rank"] = 1
    caught(reseal(log), len(log["events"]), "standings[0].rank")


def test_the_length_limit_ends_a_match_where_it_falls_and_nowhere_else(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(play, "MAX_EVENTS", 40)
        log = Playing().start().finish().export()
        assert verdict(log).status == "sound"
    caught(log, first(log, "match.ended", ending="length_limit")["seq"])


def test_inspections_are_bounded(monkeypatch):
    playing = Playing().do(oversight.inspect, "a").do(oversight.inspect, "b")
    monkeypatch.setattr(oversight, "MAX_INSPECTORS", 1)
    caught(playing.do(oversight.void, "a").export(), 4, "Too many operators")
