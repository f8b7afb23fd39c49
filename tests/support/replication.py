"""A PostgreSQL primary with a synchronous streaming standby, and the ways to swap them."""

import os
import shutil
import signal

from tests.support.proxy import Proxy
from tests.support.servers import Postgres, wait_until


class _Copy(Postgres):
    """A server with no data until it is given a copy of another's."""

    def _make_data(self):
        pass


class Pair:
    """Two running servers. `primary` and `standby` trade places at each promotion.

    It can stand for a `Postgres` in a `Site`: its URLs then name both hosts.
    """

    def __init__(self, durable=False, env=None):
        self.servers = self.primary, self.standby = Postgres(durable), _Copy(durable)
        for server in self.servers:
            server.popen["env"] = os.environ | (env or {})
        self._link = Proxy(self.primary.port)
        """The standby streams through it."""
        try:
            self.primary.start()
            self.primary.configure("wal_keep_size", "512MB")
            self.primary.configure("wal_retrieve_retry_interval", "100ms")
            self.rejoin()
        except BaseException:
            self.remove()
            raise

    def url(self, name="postgres"):
        hosts = ",".join(f"127.0.0.1:{server.port}" for server in self.servers)
        return f"postgres://turnlog@{hosts}/{name}"

    def new_database(self):
        return self.url(self.primary.new_database().rpartition("/")[2])

    def stall(self):
        """The standby receives nothing more, so every commit waits."""
        self._link.black_hole()

    def resume(self):
        self._link.mend()

    def promote(self):
        """Make the standby the primary, without whatever a stall has kept from it.

        The old primary is left as it is: if it runs, its commits wait for ever. The new one
        commits alone until `rejoin`.
        """
        self._link.retarget(self.standby.port)
        self._link.strand()
        self._link.mend()
        self.standby.configure("primary_conninfo", "")
        self.standby.configure("synchronous_standby_names", "")
        assert self.standby.sql("SELECT pg_promote()") == [(True,)]
        self.primary, self.standby = self.standby, self.primary

    def fail_over(self):
        """Kill the primary, and promote the standby."""
        self.primary.kill()
        self.promote()

    def switch_over(self):
        """Stop the primary cleanly, promote the standby, and bring the old one back as its own."""
        self.primary.stop()
        self.promote()
        self._follow()

    def switch_over_leaving_sessions(self):
        """Promote the standby, and leave the old primary up: read-only, stale and in use."""
        self.primary.configure("default_transaction_read_only", "on")
        self.promote()

    def rejoin(self):
        """Make the other server a synchronous standby, from a new copy of the primary."""
        if self.standby.process and self.standby.process.poll() is None:
            self.standby.process.send_signal(signal.SIGQUIT)
            self.standby.thaw()
            self.standby.process.wait()
        shutil.rmtree(self.standby.folder / "data", ignore_errors=True)
        source = ["-d", self.primary.url(), "--checkpoint=fast", "--no-sync", "--no-manifest"]
        self.standby.tool("pg_basebackup", "-D", "data", *source)
        self._follow()

    def wait_for_standby(self):
        """Until it is synchronous, and has all that the primary has committed so far."""
        [(written,)] = self.primary.sql("SELECT pg_current_wal_flush_lsn()")
        caught_up = f"SELECT 1 FROM pg_stat_replication WHERE flush_lsn >= '{written}'"
        synchronous = f"{caught_up} AND sync_state = 'sync'"
        wait_until(lambda: self.primary.sql(synchronous), 60, "a synchronous standby")

    def remove(self):
        self._link.stop()
        for server in self.servers:
            server.remove()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.remove()

    def _follow(self):
        data = self.standby.folder / "data"
        (data / "standby.signal").touch()
        with (data / "postgresql.auto.conf").open("a") as settings:
            print(
                f"primary_conninfo = 'host=127.0.0.1 port={self._link.port} user=turnlog'",
                file=settings,
            )
        self._link.cut()
        self.standby.start()
        streaming = "SELECT sync_state FROM pg_stat_replication WHERE state = 'streaming'"
        wait_until(lambda: self.primary.sql(streaming), 60, "the standby's stream")
        self.primary.configure("synchronous_standby_names", "*")
        self.wait_for_standby()
