"""Tables of clients who play one short match after another, knowing no rules."""

import asyncio
import itertools
import time
import uuid
from datetime import datetime

from tests.faults.records import Request, Stream
from tests.support.people import any_action
from tests.support.signing import SeatKey

GAMES = ("faraway", "american-dictator", "globalliance")
MOST_SEATS = 4

CLOCKS = {"steady": (600, None), "dawdles": (1, 2), "leaves": (1,), "resigns": (600,)}
"""By the temper of a match's first player, the clocks that it may have."""
TEMPERS = ("dawdles", "steady", "resigns", "steady", "leaves", "steady", "dawdles")
QUICK_PLAY = {"game": "faraway", "seats": 3, "turn_seconds": 600, "bots_after_seconds": 2}
"""What every table asks for, so that the players of several meet."""
CHANCE_OF_UNDO, CHANCE_OF_CHAT = 0.1, 0.04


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
            if turn % 5 == 3:
                await asyncio.gather(*map(self._quick_play, self.clients[: self.rng.randint(2, 4)]))
            else:
                game, temper = GAMES[turn % len(GAMES)], TEMPERS[turn % len(TEMPERS)]
                await self._match(game, temper, banks=turn % 2 == 0, undo=turn % 4 < 3)
            if closing.is_set():
                return

    async def _quick_play(self, client):
        match = await client.write("/quick-play", Request("quick play", body=QUICK_PLAY))
        await self._sit(client, Stream(match["id"], match["you"]), "steady")

    async def _match(self, game, temper, banks, undo):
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
        if undo:
            terms["undo"] = True
        if banks and terms["turn_seconds"]:
            terms["bank_seconds"] = 1
        host, *guests = self.clients[: seats - bots]
        match_id = (await host.write("/matches", Request("create", body=terms)))["id"]
        keys = [None, *(SeatKey() for _ in guests)]
        for guest, key in zip(guests, keys[1:], strict=True):
            joining = Request("join", match_id, body={"entropy": key.public})
            await guest.write(f"/matches/{match_id}/join", joining)
        async with asyncio.TaskGroup() as group:
            for number, client in enumerate([host, *guests]):
                stream, own = Stream(match_id, number), "steady" if number else temper
                group.create_task(self._sit(client, stream, own, keys[number]))

    async def _sit(self, client, stream, temper, key=None):
        seat = Seat(client, stream, temper, self.pace, key)
        self.records.streams.append(stream)
        async with asyncio.TaskGroup() as group:
            group.create_task(client.follow(stream, seat.show))
            group.create_task(seat.play())


class Seat:
    """It learns that its turn has come from its stream and its answers alone: it never polls."""

    def __init__(self, client, stream, temper, pace, key):
        self.client, self.stream, self.temper, self.pace = client, stream, temper, pace
        self._key, self._last_action = key, None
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
        whims = set(rng.sample(range(2, 8), 2))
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
                await asyncio.sleep(min(left, 3) + rng.uniform(0.1, 0.3))
            elif self.temper == "dawdles" and met == 1 and self._match["bank_seconds"]:
                await asyncio.sleep(self._match["turn_seconds"] + rng.uniform(0.1, 0.5))
            else:
                await self.pace.wait()
            said = await self._chat() if rng.random() < CHANCE_OF_CHAT else None
            if match := await self._act(prompt):
                if said:
                    said.before_the_end = True
                if match["can_undo"] and rng.random() < CHANCE_OF_UNDO:
                    await self._undo(match["can_undo"])

    async def _act(self, prompt):
        """The Match that follows, unless the action was refused."""
        body = {"action": any_action(prompt, self.client.rng), "prompt": prompt["id"]}
        if self._key:
            place = self.stream.match, self.stream.seat
            body["signature"] = self._key.move(*place, prompt, body["action"])
        answer = await self.client.write(f"{self._path}/actions", self._request("action", body))
        if "receipt" in answer:
            self.client.records.tally["acknowledged actions"] += 1
            self._last_action = next(e for e in answer["events"] if e["type"] == "action")
            self.show(answer["match"])
        return answer.get("match")

    async def _undo(self, seq):
        body = {"seq": seq}
        if self._key:
            place = self.stream.match, self.stream.seat
            body["signature"] = self._key.undo(*place, self._last_action)
        answer = await self.client.write(f"{self._path}/undo", self._request("undo", body))
        if "receipt" in answer:
            self.show(answer)

    async def _chat(self):
        request = self._request("chat", {"text": uuid.uuid4().hex})
        await self.client.write(f"{self._path}/chat", request)
        return request

    def _request(self, kind, body):
        return Request(kind, self.stream.match, self.stream.seat, body)
