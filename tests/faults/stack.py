"""The installation that a run is aimed at: its own processes, on loopback.

On the full stack, two hosts have a server and a worker each, and a clock of their own:

    clients - nginx - host 0 - PgBouncer - link - the primary PostgreSQL
    clients --------- host 1 - a link to each PostgreSQL, both in its DATABASE_URL
                      each host - link - the primary Redis

A link is a proxy that faults can silence, cut or point elsewhere.
"""

import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support.faketime import HostClock
from tests.support.nginx import Nginx
from tests.support.pgbouncer import PgBouncer
from tests.support.proxy import Proxy
from tests.support.replication import Pair
from tests.support.servers import Redis, wait_until
from tests.support.site import Site, Worker

PATIENCE = 120
"""Seconds for anything that must happen, however loaded the machine is."""

_WORKER_IS_UP = "worker is running"


def sabotaged(how, python=sys.executable):
    """The arguments of a `Site` whose `turnlog`, in this interpreter, is broken in this way."""
    return {"program": [python, "-P", Path(__file__).with_name("sabotage.py")], "SABOTAGE": how}


class Host:
    """The clock and the links that some of Turnlog's processes share."""

    def __init__(self, clock, database_links=(), redis_link=None):
        self.clock, self.database_links, self.redis_link = clock, database_links, redis_link


class Stack:
    """All that runs. `cleanup` is an `ExitStack`, which stops it."""

    def __init__(self, cleanup, folder, full, installed):
        self._cleanup, self.full = cleanup, full
        self._clocks_folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        self._clocks_folder.chmod(0o755)  # PostgreSQL reads its clock there, as another user.
        self.hosts, self.clocks, self.nginx = [], [], None
        if full:
            self._start_full(folder, installed)
        else:
            self.site = cleanup.enter_context(Site(folder, checked=False, **installed))
            self._start_host(Host(self._clock("host")))
        self.servers, self.workers = self.site.servers, self.site.workers
        for worker in self.workers:
            wait_until(lambda w=worker: _WORKER_IS_UP in w.output(), PATIENCE, "a worker")

    @property
    def ports(self):
        """Where clients reach each server."""
        ports = [server.port for server in self.servers]
        return [self.nginx.port, *ports[1:]] if self.nginx else ports

    def _start_full(self, folder, installed):
        keep = self._cleanup.enter_context
        self.postgres = keep(Pair(durable=True, env=self._clock("database").env))
        self.site = Site(folder, self.postgres, checked=False, **installed)
        self.redis, self.replica = self.site.redis, Redis()
        """They trade places at each failover."""
        self._cleanup.callback(self.replica.remove)
        self.replica.start()
        self.pooler_link = self._link(self.postgres.primary)
        self.pooler = keep(PgBouncer(self.pooler_link, default_pool_size=20, server_login_retry=1))
        direct = [self._link(server) for server in self.postgres.servers]
        pooled = Host(self._clock("host-0"), [self.pooler_link], self._link(self.redis))
        unpooled = Host(self._clock("host-1"), direct, self._link(self.redis))
        keep(self.site)  # Last, so that Turnlog stops before what it uses.

        name = self.site.env["DATABASE_URL"].rpartition("/")[2]
        self._start_host(
            pooled,
            DATABASE_URL=self.pooler.url(name),
            TURNLOG_PREPARED_STATEMENTS="off",
            TURNLOG_TRUSTED_PROXIES="127.0.0.1",
        )
        addresses = ",".join(f"127.0.0.1:{link.port}" for link in direct)
        self._start_host(unpooled, DATABASE_URL=f"postgres://turnlog@{addresses}/{name}")
        self.nginx = keep(Nginx(self.site.servers[0].port))

    def _start_host(self, host, **settings):
        self.hosts.append(host)
        for_commands = self.site.env
        self.site.env = for_commands | host.clock.env | settings
        if self.full:
            self.site.env["REDIS_URL"] = f"redis://127.0.0.1:{host.redis_link.port}/0"
            self.site.add_worker()
        self.site.add_server()
        self.site.env = for_commands

    def _clock(self, name):
        self.clocks.append(HostClock(self._clocks_folder / name))
        return self.clocks[-1]

    def _link(self, server):
        return self._cleanup.enter_context(Proxy(server.port))


@contextmanager
def running(folder, full, environment, sabotage=None):
    """A `Stack` of the Turnlog that is installed in `environment`."""
    installed = {"program": environment.program}
    if sabotage:
        installed = sabotaged(sabotage, environment.python)
    installed["TURNLOG_OUTBOUND_ALLOW"] = "127.0.0.1/32"
    with ExitStack() as cleanup:
        yield Stack(cleanup, folder, full, installed)


def revive(process):
    """Start it as a supervisor would: again, for as long as it finds its database away."""
    until = time.monotonic() + PATIENCE
    while True:
        starts = process.output().count(_WORKER_IS_UP)

        def settled(starts=starts):
            up = process.output().count(_WORKER_IS_UP) > starts
            return up or process.process.poll() is not None

        try:
            process.start()
            if isinstance(process, Worker):
                wait_until(settled, PATIENCE, "a worker")
            assert process.process.poll() is None, process.output()[-2000:]
        except AssertionError:
            if process.process.poll() is None or time.monotonic() > until:
                raise
            time.sleep(0.5)
        else:
            return
