"""The faults, dealt from a seeded deck. Each one ends with its victim running again."""

import random
import threading
import time
from contextlib import contextmanager, suppress

from events.log import times
from tests.faults import stack

BLACKOUT_SECONDS = 7
"""Longer than the silence that counts as an outage."""

_SLACK = 100
"""Milliseconds for a signal to land."""


def deck(full):
    """As (what is done, to whom). Those that stop all play are rarer."""
    victims = ("server", "worker", "Redis", "PostgreSQL") if full else ("server",)
    often = [(verb, victim) for verb in ("kill", "freeze", "restart") for victim in victims]
    often += [("rebuild", "projections"), ("empty", "projections")]
    blackouts = [("black out", "server")]
    if full:
        often += [("flush", "Redis"), ("kill", "server")]
        blackouts += [("black out", "PostgreSQL")]
    return often * 4 + blackouts


class Mischief:
    """Several threads may strike at once, each a victim of its own."""

    def __init__(self, site, records, seed, cards=None):
        self.site, self.records = site, records
        self._rng = random.Random(seed)
        self._cards, self._left = cards or deck(bool(site.postgres)), []
        self._dealing = threading.Lock()
        self._victims = {
            "server": site.servers,
            "worker": site.workers,
            "Redis": [site.redis],
            "PostgreSQL": [site.postgres],
            "projections": [site],
        }
        self._busy = {v: threading.Lock() for some in self._victims.values() for v in some}

    def strike(self):
        with self._dealing:
            self._left = self._left or self._rng.sample(self._cards, len(self._cards))
            verb, kind = self._left.pop()
            victims = self._victims[kind]
            if verb != "black out":
                victims = [self._rng.choice(victims)]
            seconds = self._rng.uniform(0.2, 4.0 if verb == "freeze" else 1.0)
        with self._holding(victims):
            getattr(self, "_" + verb.replace(" ", "_"))(*victims, seconds=seconds)
        with self._dealing:
            self.records.faults[f"{verb} {kind}"] += 1

    def call_the_roll(self, processes):
        for process in processes:
            if process is not self.site and (code := process.process.poll()) is not None:
                self.records.mishaps.append(f"{process.log.name} ended by itself, with {code}")
                stack.revive(process)

    @contextmanager
    def _holding(self, victims):
        for victim in victims:
            self._busy[victim].acquire()
        try:
            self.call_the_roll(victims)
            yield
        finally:
            for victim in victims:
                self._busy[victim].release()

    def _kill(self, process, seconds):
        process.kill()
        time.sleep(seconds)
        stack.revive(process)

    def _freeze(self, process, seconds):
        process.freeze()
        time.sleep(seconds)
        process.thaw()

    def _restart(self, process, seconds):
        process.stop()
        if code := process.process.returncode:
            self.records.mishaps.append(f"{process.log.name} was asked to stop, and gave {code}")
        stack.revive(process)

    def _flush(self, redis, seconds):
        redis.flush()

    def _black_out(self, *processes, seconds):
        """Kill every server, or freeze PostgreSQL, for longer than any short clock."""
        frozen = processes == (self.site.postgres,)
        for process in processes:
            process.freeze() if frozen else process.kill()
        start = times.now()
        time.sleep(BLACKOUT_SECONDS)
        self.records.blackouts.append((times.spell(start + _SLACK), times.spell(times.now())))
        for process in processes:
            process.thaw() if frozen else stack.revive(process)

    def _rebuild(self, site, seconds):
        """Again while the database is away, as an operator would."""
        for _ in range(60):
            done = site.run("rebuild")
            away = done.stderr.startswith("turnlog: can't use the database")
            if not away or "deadlock" in done.stderr:
                break
        if done.returncode:
            self.records.mishaps.append(f"rebuild failed: {(done.stdout + done.stderr)[-2000:]}")

    def _empty(self, site, seconds):
        for _ in range(300):
            with suppress(*stack.DATABASE_ERRORS):
                stack.empty_projections(site)
                return self._rebuild(site, seconds)
            time.sleep(0.2)
        raise AssertionError("the projections could not be emptied")
