"""Tables of clients who play one short match after another, knowing no rules."""

import asyncio
import itertools
import time
from datetime import datetime

from tests.faults.records import Request, Stream
from tests.support.people import any_action

GAMES = ("faraway", "american-dictator", "globalliance")
MOST_SEATS = 4

CLOCKS = {"steady": (600, None), "dawdles": (1, 2), "leaves": (1,), "resigns": (600,)}
"""By the temper of a match's first player, the clocks that it may have."""
TEMPERS = ("dawdles", "steady", "resigns", "steady", "leaves", "steady", "dawdles")


class Pace:
    """It spaces all tables' actions out, so that a fast machine makes no more of them."""

    def __init__(self, a_second):
        self._gap, self._next = 1 / a_second, 0.0

    async def wait(self):
        self._next = max(self._next + self._gap, time.monotonic())
        await asyncio.sleep(self._next - time.monotonic())


class Table:
    """Its `number` decides where it starts among the games and tempers, so a few cover all."""

    def __init__(self, number, clients, records, rng, pace):
        self.number, self.clients, self.records, self.rng = number, clients, records, rng
        self.pace = pace

    async def play(self, closing):
        for turn in itertools.count(self.number):
            await self._match(GAMES[turn % len(GAMES)], TEMPERS[turn % len(TEMPERS)])
            if closing.is_set():
                return

    async def _match(self, game, temper):
        rng = self.rng
        seats = rng.randint(2, MOST_SEATS)
        bots = rng.randrange(1, seats) if rng.random() < 0.4 else 0
        terms = {
            "game": game,
            "seats": seats,
            "bots": bots,
            "turn_seconds": rng.choice(CLOCKS[temper]),
            "options": {} if game == "faraway" else {"max_rounds": rng.randint(3, 8)},
        }
        host, *guests = self.clients[: seats - bots]
        match_id = (await host.write("/matches", Request("create", body=terms)))["id"]
        for guest in guests:
            await guest.write(f"/matches/{match_id}/join", Request("join", match_id))
        async with asyncio.TaskGroup() as group:
            for number, client in enumerate([host, *guests]):
                stream = Stream(match_id, number)
                seat = Seat(client, stream, "steady" if number else temper, self.pace)
                self.records.streams.append(seat.stream)
                group.create_task(client.follow(seat.stream, seat.show))
                group.create_task(seat.play())


class Seat:
    """It learns that its turn has come from its stream and its answers alone: it never polls."""

    def __init__(self, client, stream, temper, pace):
        self.client, self.stream, self.temper, self.pace = client, stream, temper, pace
        self._path = f"/matches/{stream.match}"
        self._match = {"seq": 0}
        self._changed = asyncio.Event()

    def show(self, match):
        if match["seq"] > self._match["seq"]:
            self._match = match
            self._changed.set()
            if (prompt := match["prompt"]) and prompt["deadline"]:
                self.stream.deadlines[prompt["id"]] = prompt["deadline"]

    async def play(self):
        rng, last_prompt = self.client.rng, None
        whims = set(rng.sample(range(1, 7), 2))
        met = 0
        while await self._changed.wait() and self._match["result"] is None:
            self._changed.clear()
            prompt = self._match["prompt"]
            if prompt is None or prompt["id"] == last_prompt:
                continue
            last_prompt = prompt["id"]
            met += 1
            if self.temper == "leaves" and met >= min(whims):
                return
            if self.temper == "resigns" and met == max(whims):
                await self.client.post(f"{self._path}/resign", {})
                return
            if self.temper == "dawdles" and met == min(whims):
                continue
            if self.temper == "dawdles" and met == max(whims):  # It races its own timeout.
                left = datetime.fromisoformat(prompt["deadline"]).timestamp() - time.time()
                await asyncio.sleep(min(left, 2) + rng.uniform(0.1, 0.3))
            else:
                await self.pace.wait()
            await self._act(prompt)

    async def _act(self, prompt):
        body = {"action": any_action(prompt, self.client.rng), "prompt": prompt["id"]}
        request = Request("action", self.stream.match, self.stream.seat, body)
        answer = await self.client.write(f"{self._path}/actions", request)
        if "receipt" in answer:
            self.client.records.tally["acknowledged actions"] += 1
            self.show(answer["match"])
