"""A throw-away PgBouncer on loopback, in transaction mode."""

import os
import shutil
import socket
import tempfile
from pathlib import Path

from tests.support.programs import need
from tests.support.servers import Process, free_port


class PgBouncer(Process):
    """In front of every database of one `Postgres`. It runs inside a `with`."""

    def __init__(self, postgres, **settings):
        program = need("pgbouncer")
        self.folder = Path(tempfile.mkdtemp(prefix="turnlog-pgbouncer-"))
        self.port = free_port()
        settings = {"default_pool_size": 4} | settings
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=turnlog\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\n"
            "unix_socket_dir =\nauth_type = any\npool_mode = transaction\n"
            + "".join(f"{name} = {value}\n" for name, value in settings.items())
        )
        as_user = {"cwd": self.folder}
        if os.geteuid() == 0:  # PgBouncer won't run as root.
            shutil.chown(self.folder, "nobody")
            as_user["user"] = "nobody"
        super().__init__([program, "pgbouncer.ini"], self.folder / "log", **as_user)

    def url(self, name):
        return f"postgres://turnlog@127.0.0.1:{self.port}/{name}"

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)
