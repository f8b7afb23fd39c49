"""A closed loop of real clients: each plays matches, with one action in flight at a time."""

import asyncio
import random
import secrets
import time
from collections import Counter
from collections.abc import Callable
from typing import Any, Self

import msgspec
from nacl.bindings import crypto_sign, crypto_sign_keypair

from benchmarks.wire import Connection, Stream
from events.log import signatures
from tests.support.people import any_action

SEATS = 4


class Waiting(msgspec.Struct):
    seat: int


class Match(msgspec.Struct):
    id: str
    seq: int
    you: int | None
    waiting_on: list[Waiting]
    prompt: msgspec.Raw
    can_undo: int | None = None


class Acted(msgspec.Struct):
    match: Match


read_match = msgspec.json.Decoder(Match).decode
read_acted = msgspec.json.Decoder(Acted).decode


class Group:
    """Four players who play one match after another, each with a stream open."""

    match: Match
    streams: list[Stream]
    signs: bool | None = None
    """True or False, every seat joins with a key. Only with True does it sign."""

    def __init__(self, port: int, connection: Connection, tokens: list[str], seed: int) -> None:
        self.port, self.connection, self.tokens = port, connection, tokens
        self.rng = random.Random(seed)
        self.acknowledged: Counter[str] = Counter()

    @classmethod
    async def sign_up(cls, port: int, seed: int = 0) -> Self:
        connection = await Connection.open(port)
        names = [{"name": secrets.token_hex(6)} for _ in range(SEATS)]
        players = [await connection.request("POST", "/players", "", name) for name in names]
        return cls(port, connection, [msgspec.json.decode(p)["token"] for p in players], seed)

    async def start_match(self, terms: dict[str, Any]) -> None:
        request, (host, *guests) = self.connection.request, self.tokens
        joins: list[tuple[str, Any]] = [(token, None) for token in guests]
        if self.signs is not None:
            self.keys = [crypto_sign_keypair() for _ in self.tokens]
            bodies = [{"entropy": public.hex()} for public, _ in self.keys]
            terms, joins = terms | {"join": False}, list(zip(self.tokens, bodies, strict=True))
        self.match = read_match(await request("POST", "/matches", host, terms))
        for token, body in joins:
            path = f"/matches/{self.match.id}/join"
            self.match = read_match(await request("POST", path, token, body))

    async def sit_down(self, terms: dict[str, Any]) -> None:
        await self.start_match(terms | {"seats": SEATS})
        self.streams = [await Stream.open(self.port) for _ in self.tokens]
        for stream, token in zip(self.streams, self.tokens, strict=True):
            stream.send("GET", f"/matches/{self.match.id}/stream", token)
        for stream in self.streams:
            await stream.reach(self.match.seq)
        self.first_seq = self.match.seq

    async def move(self) -> float:
        """Play a random action, and give the seconds from sending it to its answer.

        The next seat learns its prompt from its own stream, unless it has just acted.
        """
        match = self.match
        seat = match.waiting_on[0].seat
        if match.you != seat:
            await self.streams[seat].reach(match.seq)
            match = read_match(self.streams[seat].latest)
        prompt = msgspec.json.decode(match.prompt)
        body = {"action": any_action(prompt, self.rng), "prompt": prompt["id"]}
        if self.signs:
            hash_ = bytes.fromhex(prompt["hash"])
            message = signatures.move(match.id, seat, prompt["id"], hash_, body["action"])
            body["signature"] = crypto_sign(message, self.keys[seat][1])[:64].hex()
        path, key = f"/matches/{match.id}/actions", f"{match.id}:{match.seq}"
        sent = time.perf_counter()
        answer = await self.connection.request("POST", path, self.tokens[seat], body, key)
        took = time.perf_counter() - sent
        self.match = read_acted(answer).match
        self.acknowledged[match.id] += 1
        return took

    async def undo(self) -> float:
        """Play until a move can be taken back, and give the seconds that its undo takes."""
        while not self.match.can_undo:
            await self.move()
        match = self.match
        assert match.you is not None
        path, body = f"/matches/{match.id}/undo", {"seq": match.can_undo}
        sent = time.perf_counter()
        answer = await self.connection.request("POST", path, self.tokens[match.you], body)
        took = time.perf_counter() - sent
        self.match = read_match(answer)
        return took

    async def get_up(self) -> None:
        """After a last move, wait for the score. Every stream must have had every event."""
        for stream in self.streams:
            await stream.reach(self.match.seq + (not self.match.waiting_on))
            if stream.events != stream.seq - self.first_seq:
                raise RuntimeError(f"a stream of match {self.match.id} missed or repeated an event")
            stream.transport.close()


class Window(msgspec.Struct):
    seconds: float
    latencies: list[float]
    acknowledged: Counter[str]
    """By match, warm-up included."""


async def sign_up(port: int, groups: int) -> list[Group]:
    return [await Group.sign_up(port, seed) for seed in range(groups)]


async def closed_loop(
    everyone: list[Group], terms: dict[str, Any], seconds: float, mark: Callable[[], object]
) -> Window:
    """`mark` is called as the measured window opens, and as it closes.

    Each group's first match is cut short by a different amount, so that the window sees matches at
    every stage; the warm-up outlasts those, and three seconds.
    """
    latencies: list[float] = []
    stopping = False

    async def play(group: Group, most: float) -> None:
        await group.sit_down(terms)
        while group.match.waiting_on and not stopping and most > 0:
            took = await group.move()
            latencies.append(took)
            most -= 1
        await group.get_up()

    async def keep_playing(group: Group, first: asyncio.Task[None]) -> None:
        await first
        while not stopping:
            await play(group, float("inf"))

    groups = len(everyone)
    async with asyncio.timeout(seconds + 120), asyncio.TaskGroup() as tasks:
        firsts = [tasks.create_task(play(g, 80 * n / groups)) for n, g in enumerate(everyone, 1)]
        for group, first in zip(everyone, firsts, strict=True):
            tasks.create_task(keep_playing(group, first))
        await asyncio.gather(asyncio.sleep(3), *firsts)
        mark()
        opened, before = time.perf_counter(), len(latencies)
        await asyncio.sleep(seconds)
        measured, lasted = latencies[before:], time.perf_counter() - opened
        mark()
        stopping = True
    return Window(lasted, measured, sum((group.acknowledged for group in everyone), Counter()))
