"""How much one client's flood slows a bystander's actions. Prints a Markdown table.

    python -m benchmarks.fairness [--stack embedded|full] [--seconds N] [--only WORD]

It starts its own servers on loopback, with the default limits. The flood comes from the
bystander's own address, on 16 connections that never rest and ignore Retry-After.
"""

import argparse
import asyncio
import json
import multiprocessing
import random
import statistics
import time
from collections import Counter

import uvloop

from benchmarks import rig
from benchmarks.floods import among_strangers, repeating
from tests.support.people import any_action, ok
from tests.support.servers import wait_until

CONNECTIONS = 16
BOT_MATCHES = 200
ARCHIVED_MATCHES = 200
THINKING_SECONDS = 0.01
GAME = "american-dictator"


class Connection:
    """The least of HTTP/1.1, so that the flood's own cost stays small beside the server's."""

    def __init__(self, reader, writer, statuses):
        self.reader, self.writer, self.statuses = reader, writer, statuses

    async def ask(self, method, path, token=None, body=None):
        content = b"" if body is None else json.dumps(body).encode()
        head = f"{method} /api/v1{path} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(content)}\r\n"
        head += f"Authorization: Bearer {token}\r\n\r\n" if token else "\r\n"
        self.writer.write(head.encode() + content)
        answer = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        status = int(answer[9:12])
        self.statuses[status] += 1
        if b"transfer-encoding: chunked" in answer:  # A download, which is thrown away.
            while size := int(await self.reader.readline(), 16):
                await self.reader.readexactly(size + 2)
            return await self.reader.readline()
        length = 0 if status == 204 else int(answer.partition(b"content-length:")[2].split()[0])
        return await self.reader.readexactly(length)


def playing(token):
    """Each connection plays a match of its own against a bot, and then another."""

    async def play(connection):
        terms = {"game": "faraway", "seats": 2, "bots": 1, "turn_seconds": None}
        match = json.loads(await connection.ask("POST", "/matches", token, terms))
        while match.get("status") == "playing":
            path = f"/matches/{match['id']}"
            if match["prompt"]:
                body = {"action": match["prompt"]["choices"][0]["action"]}
                answer = json.loads(await connection.ask("POST", f"{path}/actions", token, body))
                match = answer.get("match", match)
            else:
                match = json.loads(await connection.ask("GET", path, token))

    return play


def flood(port, step, stop, results):
    statuses = Counter()

    async def keep_on():
        connection = Connection(*await asyncio.open_connection("127.0.0.1", port), statuses)
        while True:
            await step(connection)

    async def run():
        tasks = [asyncio.create_task(keep_on()) for _ in range(CONNECTIONS)]
        await asyncio.to_thread(stop.wait, 120)
        results.put((statuses, [repr(task.exception()) for task in tasks if task.done()]))

    uvloop.run(run())


class Bystander:
    """Two people at a table, who think a moment before each action."""

    def __init__(self, server):
        self.server, self.rng = server, random.Random(0)
        self.match_id, self.players = server.table(game=GAME, turn_seconds=None)

    def latencies(self, seconds):
        found, until = [], time.monotonic() + seconds
        match = self.players[0].match(self.match_id)
        while time.monotonic() < until or len(found) < 2:
            if not match["waiting_on"]:
                self.match_id, self.players = self.server.table(game=GAME, turn_seconds=None)
                match = self.players[0].match(self.match_id)
            player = self.players[match["waiting_on"][0]["seat"]]
            if match["you"] != match["waiting_on"][0]["seat"]:
                match = player.match(self.match_id)
            action = any_action(match["prompt"], self.rng)
            time.sleep(THINKING_SECONDS)
            began = time.perf_counter()
            answer = player.act(self.match_id, action)
            found.append(1000 * (time.perf_counter() - began))
            match = ok(answer)["match"]
        return found


def scenarios(site, server):
    """Each name, with what starts it. That gives the flood's step, if it has one."""
    rival = server.player()

    def bot_matches(count):
        return [rival.create(GAME, 4, bots=4, join=False)["id"] for _ in range(count)]

    [over] = bot_matches(1)
    wait_until(lambda: rival.match(over)["result"], 300, "the end of a match of bots")
    last = rival.match(over)["seq"]
    seated = rival.create(bots=1, turn_seconds=None)["id"]
    nonsense = {"action": {"type": "nonsense"}}
    guess = {"name": rival.name, "password": "not the password"}

    def reading(path):
        return lambda: repeating("GET", f"/matches{path}", rival.token)

    def open_tables(count):
        bot_matches(count)

    def exports_in_bulk():
        rig.inside(site, "whole", ARCHIVED_MATCHES)
        return repeating("GET", "/exports", server.player().token)

    return {
        "Alone": lambda: None,
        "Actions": lambda: playing(server.player().token),
        "Refused actions": lambda: repeating(
            "POST", f"/matches/{seated}/actions", rival.token, nonsense
        ),
        "Pages of 1,000 events": reading(f"/{over}/events"),
        "Replays (`?at=`)": reading(f"/{over}?at={last - 1}"),
        "Exports": reading(f"/{over}/export"),
        "Exports in bulk": exports_in_bulk,
        "Wrong passwords": lambda: repeating("POST", "/tokens", None, guess),
        **among_strangers(site, server),
        "One bot-only match": lambda: open_tables(1),
        f"{BOT_MATCHES} bot-only matches": lambda: open_tables(BOT_MATCHES),  # Last: they go on.
    }


def measure(server, bystander, step, seconds):
    forking = multiprocessing.get_context("fork")
    stop, results = forking.Event(), forking.Queue()
    if step is None:
        return bystander.latencies(seconds), Counter()
    flooder = forking.Process(target=flood, args=(server.port, step, stop, results), daemon=True)
    flooder.start()
    try:
        time.sleep(0.2)
        latencies = bystander.latencies(seconds)
    finally:
        stop.set()
    statuses, errors = results.get(timeout=30)
    flooder.join()
    assert not errors, errors
    # What the flood left waiting must not fall into the next measure.
    for method, path in (("GET", "/matches/none/export"), ("POST", "/tokens")):
        server.anonymous.request(method, path, timeout=300)
    return latencies, statuses


def run(stack, seconds, only):
    with rig.installation(stack, TURNLOG_RATE_LIMITS="on") as site:
        server = site.start()
        bystander, alone = Bystander(server), None
        bystander.latencies(0.3)
        for name, start in scenarios(site, server).items():
            if alone and only.lower() not in name.lower():
                continue
            latencies, statuses = measure(server, bystander, start(), seconds)
            median = statistics.median(latencies)
            p95 = statistics.quantiles(latencies, n=20, method="inclusive")[-1]
            alone = alone or median
            answers = ", ".join(f"{count:,} × {code}" for code, count in sorted(statuses.items()))
            rig.row(stack, name, f"{median:.1f}", f"{p95:.1f}", f"{median / alone:.1f}", answers)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--stack", choices=("embedded", "full"), help="default: both")
    parser.add_argument("--seconds", type=float, default=2.0, help="for each row")
    parser.add_argument("--only", default="", help="the rows whose name has this word")
    asked = parser.parse_args()
    columns = "Stack", "Meanwhile", "Median, ms", "95th percentile, ms", "Against alone"
    rig.table("A bystander's actions", *columns, "The flood got")
    for stack in [asked.stack] if asked.stack else ["embedded", "full"]:
        run(stack, asked.seconds, asked.only)


if __name__ == "__main__":
    main()
