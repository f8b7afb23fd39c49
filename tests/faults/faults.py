"""What each fault does. It ends with its victims running again."""

import time
from contextlib import contextmanager, suppress

from events.log import times
from tests.faults import database, probes
from tests.faults.stack import PATIENCE, revive

BLACKOUT_SECONDS = 7
"""Longer than the silence that counts as an outage."""

STALL_SECONDS = 13
"""Longer than a server waits for a statement, with time for clients to send theirs again."""

STEP_SECONDS = 4

_SLACK = 100
"""Milliseconds for a signal to land."""


def true_time():
    return time.time_ns() // 1_000_000


class Faults:
    """Each public method is a fault. `rng` says how long it lasts.

    `holding(name)` is a context in which other faults keep off that thing.
    """

    def __init__(self, stack, records, rng, holding):
        self.stack, self.records, self.rng, self._holding = stack, records, rng, holding

    def kill(self, process):
        process.kill()
        self._pause(1)
        revive(process)

    def freeze(self, process):
        process.freeze()
        self._pause(4)
        process.thaw()

    def restart(self, process):
        process.stop()
        code = process.process.returncode
        if code and process in (*self.stack.servers, *self.stack.workers):
            self.records.mishaps.append(f"{process.log.name} was asked to stop, and gave {code}")
        revive(process)

    def kill_every_server(self):
        for server in self.stack.servers:
            server.kill()
        self._black_out(BLACKOUT_SECONDS)
        for server in self.stack.servers:
            revive(server)

    def kill_every_worker(self):
        """They stay down until the servers have scored a match themselves."""
        for worker in self.stack.workers:
            worker.kill()
        since = times.spell(true_time())
        probes.expect(
            self.records,
            lambda: self.records.last_scored_at > since,
            "no match was scored while every worker was down",
        )
        for worker in self.stack.workers:
            revive(worker)

    def partition(self, *links):
        with self._silenced(links):
            self._pause(4)

    def partition_every_host(self):
        with self._silenced([link for host in self.stack.hosts for link in host.database_links]):
            self._black_out(BLACKOUT_SECONDS)

    def cut(self, *links):
        for link in links:
            link.cut()

    def step(self, *clocks):
        """An hour ahead or back, and then right again."""
        seconds = self.rng.choice([3600, 3600, -3600])
        for clock in clocks:
            clock.step(seconds)
        time.sleep(STEP_SECONDS)
        for clock in clocks:
            clock.step(0)

    def step_every_clock(self):
        self.step(*self.stack.clocks)
        time.sleep(STEP_SECONDS)  # Until each has been read right, or two steps would be one.

    def freeze_postgresql_for_long(self):
        self.stack.postgres.primary.freeze()
        self._black_out(BLACKOUT_SECONDS)
        self.stack.postgres.primary.thaw()

    def stall_the_standby(self):
        self.stack.postgres.stall()
        self._pause(4)
        self.stack.postgres.resume()

    def fail_postgresql_over(self):
        self._move_postgresql(self.stack.postgres.fail_over)

    def fail_over_to_a_stalled_standby(self):
        """What the primary committed meanwhile is lost, so nobody may have been told of it."""

        def stall_and_fail_over():
            self.stack.postgres.stall()
            self._black_out(STALL_SECONDS)
            self.stack.postgres.fail_over()

        self._move_postgresql(stall_and_fail_over)

    def fail_over_from_a_silent_primary(self):
        def freeze_and_promote():
            self.stack.postgres.primary.freeze()
            self.stack.postgres.promote()

        self._move_postgresql(freeze_and_promote)

    def switch_postgresql_over(self):
        self._move_postgresql(self.stack.postgres.switch_over, rejoin=False)

    def leave_the_old_primary_read_only(self):
        self._move_postgresql(self.stack.postgres.switch_over_leaving_sessions)

    def fail_redis_over(self):
        self.stack.replica.follow(self.stack.redis)
        self.stack.redis.kill()
        self._promote_the_replica()
        revive(self.stack.replica)
        probes.workers_take_tasks(self.stack, self.records)

    def switch_redis_over(self):
        """The old primary becomes a replica, with its connections still open."""
        self.stack.replica.follow(self.stack.redis)
        self._promote_the_replica()
        self.stack.replica.follow(self.stack.redis)
        probes.workers_take_tasks(self.stack, self.records)

    def rebuild(self):
        """If the database goes away, again once it is left in peace, as an operator would."""
        done = self.stack.site.run("rebuild")
        away = done.stderr.startswith("turnlog: can't use the database")
        if away and "deadlock" not in done.stderr:
            with self._holding("PostgreSQL"):
                done = self.stack.site.run("rebuild")
        if done.returncode:
            self.records.mishaps.append(f"rebuild failed: {(done.stdout + done.stderr)[-2000:]}")

    def empty_the_projections(self):
        until = time.monotonic() + PATIENCE
        while time.monotonic() < until:
            with suppress(*database.ERRORS):
                database.empty_projections(self.stack.site)
                return self.rebuild()
            time.sleep(0.2)
        raise AssertionError("the projections could not be emptied")

    def _pause(self, longest):
        time.sleep(self.rng.uniform(0.2, longest))

    def _black_out(self, seconds):
        """Wait while no server can take a move, and note it."""
        start = true_time()
        time.sleep(seconds)
        self.records.blackouts.append((times.spell(start + _SLACK), times.spell(true_time())))

    @contextmanager
    def _silenced(self, links):
        for link in links:
            link.black_hole()
        yield
        for link in links:
            link.mend()

    def _move_postgresql(self, move, rejoin=True):
        """Host 1 finds the new primary by itself. PgBouncer is told, as by an operator."""
        with probes.servers_follow_the_primary(self.stack, self.records):
            move()
            self.stack.pooler_link.retarget(self.stack.postgres.primary.port)
            self.stack.pooler_link.cut()
        if rejoin:
            self.stack.postgres.rejoin()

    def _promote_the_replica(self):
        stack = self.stack
        stack.replica.promote()
        stack.redis, stack.replica = stack.replica, stack.redis
        for host in stack.hosts:
            host.redis_link.retarget(stack.redis.port)
