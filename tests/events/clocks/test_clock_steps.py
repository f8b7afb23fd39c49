"""A clock that is set ahead or back: every log verifies, and later matches have ordinary clocks."""

import random

import pytest

from events.clocks import due_work, heartbeat, time_of_day
from events.clocks.models import Heartbeat, Outage
from events.limits.allowances import Allowances
from events.log import times
from events.storage.models import MatchRow
from tests.events.clocks.test_timeouts import deadline, renewals, timeouts
from tests.events.proof.commands import turnlog
from tests.support.people import ok

HOUR = 3600


def step(clock, seconds):
    """The servers have believed a step, and beat."""
    clock.now += seconds * 1000
    heartbeat.beat()
    clock.work()


def assert_all_verify():
    for command in (("verify", "--all"), ("rebuild", "--check")):
        ran = turnlog(*command)
        assert ran.code == 0, ran


def assert_a_new_match_has_an_ordinary_clock(api, clock):
    match_id, (ada, _) = api.table(turn_seconds=60)
    clock.wait(59.999)
    assert (timeouts(ada, match_id), deadline(ada, match_id)) == ([], clock.now + 1)
    clock.wait(0.001)
    assert (len(timeouts(ada, match_id)), renewals(ada, match_id)) == (2, [])


@pytest.mark.parametrize("seconds", [HOUR, -HOUR, 100, 400 * 24 * HOUR])
def test_after_a_step_and_its_undoing_matches_have_ordinary_clocks(api, clock, seconds):
    live, (ada, _) = api.table(turn_seconds=60)
    step(clock, seconds)
    clock.wait(4)
    step(clock, -seconds)
    assert not Outage.objects.filter(end__gt=clock.now).exists()
    assert timeouts(ada, live) == []
    assert_a_new_match_has_an_ordinary_clock(api, clock)
    assert_all_verify()


def test_what_a_wrong_clock_left_in_an_earlier_releases_database_is_mended(api, clock):
    match_id, (ada,) = api.table(bots=1, turn_seconds=60)
    future = clock.now + HOUR * 1000
    Outage.objects.create(start=clock.now, end=future)
    Heartbeat.objects.all().delete()
    for role in (heartbeat.SERVER, heartbeat.CLOCK, heartbeat.DISK_FULL):
        Heartbeat.objects.create(role=role, at=future)
    waiting, (bob, _) = api.table(turn_seconds=60)
    MatchRow.objects.filter(id=match_id).update(due_at=future + due_work.LEASE)
    clock.outage(61)
    clock.work()
    assert (timeouts(bob, waiting), renewals(bob, waiting)) == ([], [])  # No server is up.
    assert heartbeat.last(heartbeat.CLOCK) is None
    heartbeat.beat()
    clock.work()
    assert any(event["data"].get("by") == "bot" for event in ada.events(match_id))
    assert (heartbeat.last(), Outage.objects.count()) == (clock.now, 0)
    assert_a_new_match_has_an_ordinary_clock(api, clock)
    assert_all_verify()


def test_setting_the_clock_back_keeps_the_record_of_true_outages(api, clock):
    clock.outage(30)
    heartbeat.beat()
    step(clock, -HOUR)
    assert Outage.objects.count() == 1
    assert_a_new_match_has_an_ordinary_clock(api, clock)


def test_bots_and_the_score_do_not_wait_for_a_time_that_was_taken_back(api, clock):
    step(clock, HOUR)
    match_id, (ada,) = api.table(bots=1)
    step(clock, -HOUR)
    for _ in range(100):
        ada.move(match_id)
        clock.wait(0.2)
        if ada.match(match_id)["result"]:
            break
    assert ada.match(match_id)["status"] == "finished"
    assert_all_verify()


def test_a_pause_never_makes_up_for_an_outage_in_the_future(api, clock, operator):
    match_id, (ada, _) = api.table(turn_seconds=60)
    Outage.objects.create(start=clock.now, end=clock.now + 60_001)
    ok(operator.post(f"/matches/{match_id}/pause"))
    assert renewals(ada, match_id) == []
    assert_all_verify()


@pytest.mark.parametrize("seed", range(2))
def test_whatever_each_hosts_clock_reads_every_log_verifies(api, clock, operator, seed):
    """Each thing is done by a host whose clock is off by its own amount."""
    rng, tables = random.Random(seed), [api.table(turn_seconds=30)]
    for _ in range(60):
        match_id, players = rng.choice(tables)
        error = 1000 * rng.choice([0, 0, 7, 59, 61, HOUR, 48 * HOUR]) * rng.choice([1, -1])
        clock.now += error + rng.choice([0, 2000, 20_000])
        match rng.choice(["beat", "beat", "work", "work", "move", "pause", "resume", "create"]):
            case "beat":
                heartbeat.beat()
            case "work":
                clock.work()
            case "move" if players[0].match(match_id)["status"] == "playing":
                rng.choice(players).move(match_id)
            case "pause" | "resume" as command:
                assert operator.post(f"/matches/{match_id}/{command}").status_code in (200, 409)
            case "create" if len(tables) < 3:
                tables.append(api.table(seats=3, bots=1, turn_seconds=30))
        clock.now -= error
    assert any(renewals(players[0], match_id) for match_id, players in tables)
    ran = turnlog("verify", "--all")
    assert ran.code == 0, ran


class Clocks:
    """A process's monotonic clock, and a database whose clock is `error` seconds off."""

    def __init__(self, monkeypatch):
        self.true, self.error = 1_800_000_000_000, 0
        monkeypatch.setattr(times, "_shifted", 0)
        monkeypatch.setattr(times, "running", lambda: self.true + times._shifted)
        monkeypatch.setattr(time_of_day, "database_time", lambda: self.true + self.error * 1000)
        monkeypatch.setattr(time_of_day, "keeper", time_of_day.TimeKeeper())

    def serve(self, seconds):
        """Gives how far off the process's time is afterwards, in seconds."""
        for _ in range(seconds // 2):
            heartbeat.beat()
            self.true += 2000
        return (times.now() - self.true) / 1000


@pytest.fixture
def clocks(transactional_db, monkeypatch):
    return Clocks(monkeypatch)


def test_a_process_takes_the_databases_time_as_it_starts_and_follows_its_drift(clocks):
    clocks.error = -HOUR
    assert clocks.serve(2) == -HOUR
    clocks.error += 0.5
    assert clocks.serve(2) == -HOUR + 0.5


@pytest.mark.parametrize("error", [HOUR, -HOUR])
def test_short_steps_change_nothing_however_many(clocks, error):
    for _ in range(3):
        clocks.error = 0
        clocks.serve(2)
        clocks.error = error
        assert clocks.serve(10) == 0
    assert not Outage.objects.exists()


@pytest.mark.parametrize("error", [HOUR, -HOUR])
def test_a_step_that_lasts_is_believed_and_leaves_allowances_alone(clocks, error):
    allowances = Allowances()
    clocks.serve(2)
    allowances.add("ada", 60_000)
    clocks.error = error
    assert clocks.serve(12) == error
    assert heartbeat.last() == times.now() - 2000
    assert Outage.objects.count() == (error > 0)
    assert allowances.owed("ada") == 48_000


def test_a_server_that_doubts_a_step_leaves_the_outage_of_one_that_believed_it(clocks):
    clocks.serve(2)
    clocks.error = HOUR
    Outage.objects.create(start=clocks.true, end=clocks.true + HOUR * 1000)
    Heartbeat.objects.update(at=clocks.true + HOUR * 1000)
    clocks.serve(4)
    assert Outage.objects.count() == 1


def test_a_worker_that_is_set_back_frees_the_matches_that_it_had_claimed(api, clocks):
    api.table(bots=1)
    clocks.error = HOUR
    heartbeat.beat_as_clock()
    MatchRow.objects.update(due_at=times.now() + due_work.LEASE)
    clocks.error = 0
    for _ in range(7):
        clocks.true += 2000
        heartbeat.beat_as_clock()
    assert MatchRow.objects.get().due_at <= clocks.true
