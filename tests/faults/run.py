"""One run: start an installation, play through faults, finish every match, gather the evidence."""

import asyncio
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import msgspec

from events.log import times
from tests.faults import database, probes, trees
from tests.faults.app import App
from tests.faults.clients import Client
from tests.faults.deck import deck
from tests.faults.faults import true_time
from tests.faults.mischief import Mischief
from tests.faults.records import Records
from tests.faults.stack import PATIENCE, running
from tests.faults.tables import MOST_SEATS, Pace, Table

_LONGEST_CALM = 5.0
_LONGEST_COMMAND = 900
_FEWEST_ACTIONS_BETWEEN = 20


class Plan(msgspec.Struct, kw_only=True):
    full: bool
    faults: int
    actions: int
    """Play and faults go on until both counts are reached, or `seconds` have passed."""
    seconds: float = 1800
    seconds_to_finish: float = 240
    """For the matches under way, once the faults have stopped."""
    seconds_to_recover: float = PATIENCE
    actions_a_second: float = 80
    """At most. It bounds the log, and so the time of each `rebuild` and of the closing checks."""
    at_once: int = 3
    """How many faults may overlap, on the full stack."""
    seed: int = 1
    tables: int = 14
    cards: list[str] | None = None
    """The names of faults to deal in place of the whole deck."""
    sabotage: str | None = None
    """A way to break the product on purpose: see `sabotage`."""


def run(plan, folder, environment, report=lambda records: None):
    """The records of a run of the Turnlog in `environment`. `report` is called after each fault."""
    records, began = Records(patience=plan.seconds_to_recover), true_time()
    with running(folder, plan.full, environment, plan.sabotage) as stack:
        mischief = Mischief(stack, records, plan.seed, deck(plan.full, plan.cards))
        # Leaving the pool waits for a fault that is under way.
        with trees.watching(stack, records), ThreadPoolExecutor() as threads:
            asyncio.run(_play(plan, stack, records, mischief, threads, report))
        mischief.call_the_roll()
        probes.all_is_well(stack, records)
        records.keys = [key["key"] for key in _published_keys(stack)]
        records.log = database.read_log(stack.site)
        records.chat = database.read_chat(stack.site)
        records.signatures = database.read_signatures(stack.site)
        records.span = times.spell(began), times.spell(true_time())
        for command in ("verify --all", "rebuild --check"):
            done = stack.site.run(*command.split(), timeout=_LONGEST_COMMAND)
            records.commands[command] = done.returncode, done.stdout + done.stderr
    records.outputs = {each.log.name: each.output() for each in (*stack.servers, *stack.workers)}
    return records


def figures(records):
    """What the run did, by name."""
    events = [event for log in records.log.values() for event in log]
    types = Counter(event.type for event in events)
    played_by = Counter(event.data["by"] for event in events if event.type == "action")
    games = Counter(log[0].data["game"] for log in records.log.values())
    return {
        "faults": records.faults.total(),
        **{f"  {name}": count for name, count in sorted(records.faults.items())},
        **dict(sorted(records.tally.items())),
        "matches": len(records.log),
        **{f"  {game}": count for game, count in sorted(games.items())},
        "events": len(events),
        "events streamed": sum(len(stream.events) for stream in records.streams),
        "timeouts": played_by["timeout"],
        "bots' moves": played_by["bot"],
        "resignations": types["seat.resigned"],
        "undos": types["action.undone"],
        "signed moves": len(records.signatures),
        "matches with time banks": sum(
            "bank_seconds" in log[0].data for log in records.log.values()
        ),
        "lines of chat": sum(map(len, records.chat.values())),
        "seats by quick play": sum(request.kind == "quick play" for request in records.requests),
        "notices read": len(records.feed),
        "webhooks accepted": len(records.delivered),
        "checkpoints seen": len(records.checkpoints),
        "clocks renewed": types["clock.renewed"],
    }


def _published_keys(stack):
    return stack.servers[0].anonymous.get("/keys").json()["results"]


async def _play(plan, stack, records, mischief, threads, report):
    nginx = stack.nginx and stack.nginx.port
    tables, pace = [], Pace(plan.actions_a_second)
    for number in range(plan.tables):
        rngs = [random.Random(f"{plan.seed} {number} {n}") for n in range(MOST_SEATS + 1)]
        clients = [Client(stack.ports, records, rng, nginx) for rng in rngs[1:]]
        tables.append(Table(number, clients, records, rngs[0], pace))
    everyone = [client for table in tables for client in table.clients]
    app = App(stack, records, random.Random(f"{plan.seed} app"))
    closing, until = asyncio.Event(), time.monotonic() + plan.seconds
    struck = 0

    def acknowledged():
        return records.tally["acknowledged actions"]

    async def calm(actions, seconds):
        until_then, enough = time.monotonic() + seconds, acknowledged() + actions
        while acknowledged() < enough and time.monotonic() < until_then:
            await asyncio.sleep(0.02)

    async def strike():
        nonlocal struck
        if not plan.faults:
            await calm(plan.actions, plan.seconds)
        while time.monotonic() < until and (struck < plan.faults or acknowledged() < plan.actions):
            struck += 1
            behind = plan.actions * struck / (plan.faults + 1) - acknowledged()
            await calm(max(behind, _FEWEST_ACTIONS_BETWEEN), _LONGEST_CALM)
            await asyncio.wrap_future(threads.submit(mischief.strike))
            report(records)

    try:
        async with asyncio.timeout(plan.seconds):
            await app.set_up()
            for number, client in enumerate(everyone):
                await (client.sign_up() if number % MOST_SEATS == 1 else app.enrol(client))
        async with asyncio.TaskGroup() as group:
            over = asyncio.Event()
            group.create_task(app.read_feed(over))
            group.create_task(app.come_and_go(closing))
            playing = [group.create_task(table.play(closing)) for table in tables]
            await asyncio.gather(*[strike() for _ in range(plan.at_once if plan.full else 1)])
            closing.set()
            with suppress(TimeoutError):  # The checks name the matches that are stuck.
                await asyncio.wait_for(asyncio.gather(*playing), plan.seconds_to_finish)
            over.set()
        await app.wait_for_deliveries(2 * plan.seconds_to_recover)
    finally:
        app.close()
        for client in everyone:
            client.close()
