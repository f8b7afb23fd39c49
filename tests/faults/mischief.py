"""Dealing the faults from a seeded deck, several at a time."""

import random
import threading
import time
from contextlib import contextmanager

from tests.faults.faults import Faults
from tests.faults.stack import revive


class Mischief:
    """Several threads may strike at once, each with victims of its own."""

    def __init__(self, stack, records, seed, cards):
        self.stack, self.records = stack, records
        self._rng = random.Random(seed)
        self._cards, self._left = cards, []
        self._dealing = threading.Condition()
        self._held, self._awaited = set(), set()

    def strike(self):
        with self._dealing:
            card, host, holds, seed = self._dealing.wait_for(self._deal)
            self._held |= holds
        began = time.monotonic()
        try:
            self.call_the_roll(holds)
            card.strike(Faults(self.stack, self.records, random.Random(seed), self._holding), host)
            if "PostgreSQL" in holds:
                self.stack.postgres.wait_for_standby()
        finally:
            with self._dealing:
                self._held -= holds
                self.records.faults[card.name] += 1
                self.records.seconds[card.name] += time.monotonic() - began
                self._dealing.notify_all()

    def call_the_roll(self, names=None):
        """Note and revive each of these servers and workers that has ended by itself."""
        for role, processes in (("server", self.stack.servers), ("worker", self.stack.workers)):
            for number, process in enumerate(processes):
                code = process.process.poll()
                if code is not None and (names is None or f"{role} {number}" in names):
                    self.records.mishaps.append(f"{process.log.name} ended by itself, with {code}")
                    revive(process)

    @contextmanager
    def _holding(self, name):
        """One more thing for a fault that is under way. It comes before every card."""
        with self._dealing:
            self._awaited.add(name)
            self._dealing.wait_for(lambda: name not in self._held)
        try:
            yield
        finally:
            with self._dealing:
                self._awaited.remove(name)
                self._dealing.notify_all()

    def _deal(self):
        """The first card that holds nothing which is held, or which an earlier card waits for."""
        if not self._left:
            for card in self._rng.sample(self._cards, len(self._cards)):
                host = self._rng.randrange(len(self.stack.hosts))
                holds = {name.format(host=host) for name in card.holds}
                self._left.append((card, host, holds, self._rng.random()))
        taken = self._held | self._awaited
        for index, (_, _, holds, _) in enumerate(self._left):
            if not holds & taken:
                return self._left.pop(index)
            taken |= holds
        return None
