"""Deadlines, autopilot, bots, expiry and scoring, with the time in the test's hands."""

import pytest

from events.clocks import due_work, heartbeat, sweep, tasks
from events.log import times
from events.storage import flags, snapshots
from events.storage.models import MatchRow
from games.kit import registry
from tests.support.people import ok, refused


def timeouts(player, match_id):
    return [e for e in player.events(match_id) if e["data"].get("by") == "timeout"]


def renewals(player, match_id):
    return [e["data"] for e in player.events(match_id) if e["type"] == "clock.renewed"]


def deadline(player, match_id):
    return times.parse(player.match(match_id)["prompt"]["deadline"])


def test_seats_time_out_at_their_deadline_and_no_sooner_in_seat_order(api, clock):
    match_id, (ada, *_) = api.table(seats=3, turn_seconds=60)
    assert deadline(ada, match_id) == clock.now + 60_000
    clock.wait(59.999)
    assert timeouts(ada, match_id) == []
    clock.wait(0.001)
    assert [event["data"]["seat"] for event in timeouts(ada, match_id)] == [0, 1, 2]
    assert {event["data"]["deadline"] for event in timeouts(ada, match_id)} == {
        times.spell(clock.now)
    }


def test_a_deadline_that_was_replaced_never_fires(api, clock):
    match_id, players = api.table(turn_seconds=60)
    clock.wait(50)
    for player in players:
        player.move(match_id)
    clock.wait(59)
    assert timeouts(players[0], match_id) == []
    clock.wait(1)
    assert len(timeouts(players[0], match_id)) == 1


def test_a_three_day_clock_fires_once_however_often_its_tasks_run(api, clock):
    match_id, (ada,) = api.table(bots=1, turn_seconds=3 * 86_400)
    for _ in range(3):
        assert timeouts(ada, match_id) == []
        clock.serve(86_400)
        for _ in range(3):
            tasks.tend(match_id)
            tasks.sweep_due()
    assert len(timeouts(ada, match_id)) == 1


def test_a_claim_that_its_worker_dropped_is_taken_up_again(api, clock, monkeypatch):
    match_id, (ada, _) = api.table(turn_seconds=60)
    with monkeypatch.context() as dying:
        dying.setattr(due_work, "do", lambda match_ids: 0)
        clock.wait(60)
    assert timeouts(ada, match_id) == []
    clock.wait(due_work.LEASE / 1000)
    assert len(timeouts(ada, match_id)) == 2


def test_an_action_recorded_before_the_timeout_wins_even_past_the_deadline(api, clock):
    match_id, (ada, _) = api.table(turn_seconds=60)
    clock.serve(61)
    ada.move(match_id)
    clock.work()
    assert [event["data"]["seat"] for event in timeouts(ada, match_id)] == [1]


def test_with_no_clock_nobody_times_out(api, clock):
    match_id, (ada, _) = api.table(turn_seconds=None)
    clock.wait(10**7)
    assert ada.match(match_id)["prompt"]["deadline"] is None
    assert timeouts(ada, match_id) == []


def miss_a_turn(clock, match_id, absent, present):
    while absent.match(match_id)["prompt"] is None:
        present.move(match_id)
    clock.serve(1)
    while absent.match(match_id)["prompt"] and len(absent.match(match_id)["waiting_on"]) > 1:
        present.move(match_id)
    clock.wait(59)


@pytest.mark.parametrize("comes_back_by", ["reclaiming", "acting"])
def test_three_timeouts_in_a_row_put_a_seat_on_autopilot_until_its_player_is_back(
    api, clock, comes_back_by
):
    match_id, (ada, bob) = api.table(turn_seconds=60)
    for _ in range(3):
        assert ada.match(match_id)["seats"][0]["control"] == "player"
        miss_a_turn(clock, match_id, ada, bob)
    assert ada.match(match_id)["seats"][0]["control"] == "autopilot"
    if comes_back_by == "reclaiming":
        ok(ada.post(f"/matches/{match_id}/reclaim"))
    else:
        while not ada.move(match_id):
            bob.move(match_id)
    assert ada.match(match_id)["seats"][0]["control"] == "player"
    assert sum(event["type"] == "seat.reclaimed" for event in ada.events(match_id)) == 1


def test_acting_starts_the_count_of_timeouts_again(api, clock):
    match_id, (ada, bob) = api.table(turn_seconds=60)
    for _ in range(2):
        for _ in range(2):
            miss_a_turn(clock, match_id, ada, bob)
        while not ada.move(match_id):
            bob.move(match_id)
    assert len(timeouts(ada, match_id)) == 4
    assert not any(event["type"] == "seat.autopiloted" for event in ada.events(match_id))


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("faraway", {}),
        ("american-dictator", {"max_rounds": 20}),
        ("globalliance", {"max_rounds": 5}),
    ],
)
def test_walking_away_never_avoids_a_result(api, clock, game, options):
    match_id, (ada, _) = api.table(game=game, options=options, turn_seconds=60)
    for _ in range(20):
        clock.wait(60)
    assert ada.match(match_id)["status"] == "finished"


def test_the_last_move_leaves_the_score_to_a_task(api, clock):
    match_id, players = api.table()
    while waiting := players[0].match(match_id)["waiting_on"]:
        last = players[waiting[0]["seat"]].move(match_id)["match"]
    assert (last["status"], last["result"]) == ("scoring", None)
    for _ in range(2):
        tasks.tend(match_id)
    assert players[0].match(match_id)["seq"] == last["seq"] + 1
    assert MatchRow.objects.get().due_at is None


def test_a_match_still_open_after_a_day_is_abandoned(api, clock):
    ada = api.player()
    match_id = ada.create()["id"]
    clock.wait(86_399)
    assert ada.match(match_id)["status"] == "open"
    clock.wait(1)
    assert ada.match(match_id)["status"] == "abandoned"
    refused(api.player().post(f"/matches/{match_id}/join"), 409, "wrong_status")
    ok(ada.get(f"/matches/{match_id}/export"))


@pytest.mark.parametrize("seconds", [20, 600])
def test_an_outage_plays_no_timeout_and_gives_the_lost_time_back(api, clock, seconds):
    match_id, (ada, bob) = api.table(turn_seconds=60)
    clock.wait(45)
    ada.move(match_id)
    went_down = clock.now
    for _ in range(seconds // 10):
        clock.outage(10)
        clock.work()
    heartbeat.beat()
    clock.wait(1)
    assert renewals(bob, match_id) == [
        {
            "seat": 1,
            "deadline": times.spell(went_down + (seconds + 15) * 1000),
            "from": times.spell(went_down),
            "to": times.spell(went_down + seconds * 1000),
        }
    ]
    clock.wait(13.999)
    assert timeouts(bob, match_id) == []
    clock.wait(0.001)
    assert len(timeouts(bob, match_id)) == len(renewals(bob, match_id)) == 1


def test_a_deadline_in_the_first_seconds_of_an_outage_is_renewed_too(api, clock):
    match_id, (ada, _) = api.table(turn_seconds=60)
    clock.wait(59)
    for seconds in (2, 30):
        clock.outage(seconds)
        clock.work()
    heartbeat.beat()
    clock.wait(0.999)
    assert (timeouts(ada, match_id), deadline(ada, match_id)) == ([], clock.now + 1)


def test_a_prompt_that_opened_in_an_outage_gets_its_whole_time(api, clock):
    match_id, (ada,) = api.table(bots=1, turn_seconds=60)
    ada.move(match_id)
    clock.outage(10)
    clock.work()
    clock.outage(100)
    heartbeat.beat()
    clock.wait(1)
    assert deadline(ada, match_id) == clock.now + 59_000


def test_a_short_silence_is_no_outage(api, clock):
    match_id, (ada, _) = api.table(turn_seconds=60)
    clock.outage(6)
    heartbeat.beat()
    clock.wait(54)
    assert (renewals(ada, match_id), len(timeouts(ada, match_id))) == ([], 2)


@pytest.mark.parametrize("failing", ["its rules", "its snapshot"])
def test_a_match_that_raises_is_flagged_backed_off_and_holds_up_no_other(
    api, clock, monkeypatch, failing
):
    broken, (ada, _) = api.table(turn_seconds=10)
    sound, (bob, _) = api.table(game="american-dictator", turn_seconds=10)
    action = ada.match(broken)["prompt"]["choices"][0]["action"]
    with monkeypatch.context() as bug:
        if failing == "its rules":
            bug.setattr(type(registry.find("faraway")), "decide", lambda *_: 1 / 0)
        else:
            pack = snapshots.pack
            bug.setattr(snapshots, "pack", lambda m: 1 / 0 if m.id == broken else pack(m))
        refused(ada.act(broken, action), 503, "unavailable")
        clock.wait(10)
        clock.wait(1)
    assert timeouts(bob, sound)
    assert list(flags.flagged().values_list("match", "error", "failures")) == [
        (broken, "ZeroDivisionError", 2)
    ]
    clock.wait(3)
    assert timeouts(ada, broken)
    assert not flags.flagged()


def test_bots_that_play_alone_wait_behind_a_match_with_a_player_in_it(api, clock):
    ada = api.player()
    for _ in range(5):
        ada.create(game="globalliance", seats=4, bots=4, join=False)
    match_id = ada.create(bots=1)["id"]
    clock.serve(1)
    assert sweep.sweep() == 3
    assert [waiting["seat"] for waiting in ada.match(match_id)["waiting_on"]] == [0]


def test_the_events_clock_never_goes_back(api, clock):
    match_id, (ada, _) = api.table()
    clock.now -= 5000
    times_seen = [event["at"] for event in ada.events(match_id) + ada.move(match_id)["events"]]
    assert times_seen == sorted(times_seen)
