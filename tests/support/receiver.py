"""An HTTP receiver on loopback, for webhooks and pushes."""

import contextlib
import socket
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class Post(NamedTuple):
    path: str
    headers: dict
    body: bytes
    at: float


class _Server(ThreadingHTTPServer):
    request_queue_size = 256

    def handle_error(self, request, client_address):
        """Senders hang up, and are killed."""


class Receiver:
    """Keeps each post. `answer(post)` gives a status, or pieces of bytes to send as they are."""

    def __init__(self, answer=lambda post: 204, host="127.0.0.1", port=0, tls=None):
        self.answer, self.host, self.port, self.tls = answer, host, port, tls
        self.posts, self.connections = [], []
        self._server = None

    @property
    def url(self):
        return f"{'https' if self.tls else 'http'}://{self.host}:{self.port}/hook"

    def start(self):
        """Again after `stop`, on the same port."""
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"

            def setup(self):
                receiver.connections.append(self.request)
                super().setup()

            def do_POST(self):
                length = int(self.headers["Content-Length"])
                if len(body := self.rfile.read(length)) < length:
                    return
                headers = {name.lower(): value for name, value in self.headers.items()}
                receiver.posts.append(post := Post(self.path, headers, body, time.time()))
                answer = receiver.answer(post)
                if isinstance(answer, int):
                    answer = [b"HTTP/1.1 %d Status\r\nContent-Length: 0\r\n\r\n" % answer]
                for piece in answer:
                    self.wfile.write(piece)

        self._server = server = _Server((self.host, self.port), Handler)
        if self.tls:
            server.socket = self.tls.wrap_socket(server.socket, server_side=True)
        self.port = server.server_port
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def stop(self):
        if server := self._server:
            self._server = None
            server.shutdown()
            server.server_close()
            for connection in self.connections:
                with contextlib.suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)

    __enter__ = start

    def __exit__(self, *_):
        self.stop()
