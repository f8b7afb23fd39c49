"""The kinds of fault, how often each comes, and what it needs to itself while it lasts."""

from collections.abc import Callable

import msgspec

from tests.faults.faults import Faults


class Card(msgspec.Struct):
    name: str
    copies: int
    """In a deck. Long faults, and those that stop all play, have few."""
    holds: tuple[str, ...]
    """No two faults hold one thing at once. `{host}` is the number of a host, drawn at random."""
    strike: Callable[[Faults, int], None]
    """It is given that number."""


def _on_a_process(name, copies, holds, find, verbs=("kill", "freeze", "restart")):
    def card(verb):
        def strike(faults, host):
            getattr(faults, verb)(find(faults.stack, host))

        return Card(f"{verb} {name}", copies, (holds,), strike)

    return [card(verb) for verb in verbs]


def _plain(fault, copies, *holds):
    name = fault.__name__.replace("_", " ")
    name = name.replace("postgresql", "PostgreSQL").replace("redis", "Redis")
    return Card(name, copies, holds, lambda faults, _: fault(faults))


def _host(faults, number):
    return faults.stack.hosts[number]


_SERVERS, _WORKERS = ("server 0", "server 1"), ("worker 0", "worker 1")
_LINKS = ("links 0", "links 1")

ON_EITHER_STACK = [
    *_on_a_process("a server", 5, "server {host}", lambda stack, host: stack.servers[host]),
    _plain(Faults.rebuild, 1, "projections"),
    _plain(Faults.empty_the_projections, 2, "projections"),
    _plain(Faults.kill_every_server, 1, *_SERVERS),
    # A process that starts during this step believes it (docs/faults.md), so none is restarted.
    _plain(Faults.step_every_clock, 1, *_SERVERS, *_WORKERS, "clock 0", "clock 1", "projections"),
]

ON_THE_FULL_STACK = [
    *_on_a_process("a worker", 4, "worker {host}", lambda stack, host: stack.workers[host]),
    _plain(Faults.kill_every_worker, 1, *_WORKERS),
    Card("step a host's clock", 5, ("clock {host}",), lambda f, n: f.step(_host(f, n).clock)),
    *_on_a_process("PostgreSQL", 2, "PostgreSQL", lambda stack, _: stack.postgres.primary),
    *_on_a_process("the standby", 1, "PostgreSQL", lambda s, _: s.postgres.standby, ["kill"]),
    _plain(Faults.freeze_postgresql_for_long, 1, "PostgreSQL"),
    _plain(Faults.stall_the_standby, 1, "PostgreSQL"),
    _plain(Faults.fail_postgresql_over, 2, "PostgreSQL"),
    _plain(Faults.switch_postgresql_over, 2, "PostgreSQL"),
    # Host 1 must leave the old primary by itself, and no restart may do that for it.
    _plain(Faults.leave_the_old_primary_read_only, 2, "PostgreSQL", "server 1", "worker 1"),
    _plain(Faults.fail_over_from_a_silent_primary, 1, "PostgreSQL", "server 1", "worker 1"),
    _plain(Faults.fail_over_to_a_stalled_standby, 1, "PostgreSQL"),
    *_on_a_process("PgBouncer", 2, "PgBouncer", lambda stack, _: stack.pooler),
    *_on_a_process("nginx", 2, "nginx", lambda stack, _: stack.nginx, ["kill", "restart"]),
    Card("reload nginx", 2, ("nginx",), lambda f, _: f.stack.nginx.reload()),
    *_on_a_process("Redis", 3, "Redis", lambda stack, _: stack.redis),
    Card("flush Redis", 3, ("Redis",), lambda f, _: f.stack.redis.flush()),
    _plain(Faults.fail_redis_over, 2, "Redis"),
    _plain(Faults.switch_redis_over, 2, "Redis"),
    Card(
        "partition a host from PostgreSQL",
        4,
        ("links {host}",),
        lambda f, n: f.partition(*_host(f, n).database_links),
    ),
    Card(
        "partition a host from Redis",
        4,
        ("links {host}",),
        lambda f, n: f.partition(_host(f, n).redis_link),
    ),
    Card(
        "cut a host's connections",
        6,
        ("links {host}",),
        lambda f, n: f.cut(*_host(f, n).database_links, _host(f, n).redis_link),
    ),
    _plain(Faults.partition_every_host, 1, *_LINKS),
]


def deck(full, names=None):
    """The whole deck of a stack, or one card for each of these names."""
    cards = ON_EITHER_STACK + (ON_THE_FULL_STACK if full else [])
    if names:
        by_name = {card.name: card for card in cards}
        return [by_name[name] for name in names]
    return [card for card in cards for _ in range(card.copies)]
