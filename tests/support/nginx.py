"""A throw-away nginx on loopback, in front of one server, set up as the docs advise."""

import re
import shutil
import signal
import socket
import tempfile
from pathlib import Path

from tests.support.programs import need
from tests.support.servers import Process, free_port
from tests.support.site import ROOT

_SPOOLS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def _advised(pattern):
    return re.search(pattern, (ROOT / "docs/limits.md").read_text(), re.DOTALL | re.MULTILINE)[0]


class Nginx(Process):
    """It runs inside a `with`."""

    def __init__(self, server_port):
        program = need("nginx")
        self.folder = Path(tempfile.mkdtemp(prefix="turnlog-nginx-"))
        self.folder.chmod(0o755)  # Its workers don't run as root.
        self.port = free_port()
        location = _advised(r"location / \{.*?\}").replace(":8000", f":{server_port}")
        spools = "".join(f"{name}_temp_path {name};" for name in _SPOOLS)
        (self.folder / "nginx.conf").write_text(
            "daemon off; pid nginx.pid; events {}\n"
            f"http {{ access_log off; {spools}\n"
            f"server {{ listen 127.0.0.1:{self.port}; {location} }} }}"
        )
        command = [program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
        super().__init__(command, self.folder / "nginx.log")

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def reload(self):
        self.process.send_signal(signal.SIGHUP)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)
