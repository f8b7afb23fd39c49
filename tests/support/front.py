"""The server's own front, lanes and threads, inside the test's process and with no socket."""

import asyncio
import contextlib
import threading
from http.server import BaseHTTPRequestHandler

import httpx

from api.server.front import Front
from api.server.hub import Hub
from api.server.stream_caps import Streams
from tests.support.handlers import served


class FrontTransport(httpx.BaseTransport):
    """An event stream gives its headers alone: follow one on a real server."""

    def __init__(self):
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, name="front", daemon=True).start()
        self.front = self._on_loop(self._start())
        self.address = "127.0.0.1"

    def from_address(self, address):
        """The same server, reached from elsewhere."""
        other = object.__new__(FrontTransport)
        other.__dict__.update(self.__dict__, address=address)
        return other

    @contextlib.contextmanager
    def on_loopback(self):
        """An address for a browser, whose requests are passed on as they are."""
        transport = self

        class Relay(BaseHTTPRequestHandler):
            def do_GET(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                asked = httpx.Request(
                    self.command, url + self.path, headers=self.headers.items(), content=body
                )
                answer = transport.handle_request(asked)
                self.send_response_only(answer.status_code)
                for name, value in answer.headers.multi_items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(b"".join(answer.stream))

            do_POST = do_GET

        with served(Relay) as url:
            yield url

    def handle_request(self, request):
        return self._on_loop(self._ask(request, request.read()))

    def _on_loop(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(60)

    async def _start(self):
        return Front(Hub(lambda: True), Streams(1000))

    async def _ask(self, request, body):
        url, sent, left = request.url, [], asyncio.Event()
        unread = [{"type": "http.request", "body": body}]

        async def receive():
            if unread:
                return unread.pop()
            await left.wait()
            return {"type": "http.disconnect"}

        async def send(message):
            sent.append(message)
            if any(b"text/event-stream" in value for _, value in message.get("headers", ())):
                left.set()

        scope = {
            "type": "http",
            "http_version": "1.1",
            "method": request.method,
            "scheme": url.scheme,
            "path": url.path,
            "raw_path": url.raw_path.partition(b"?")[0],
            "query_string": url.query,
            "headers": [(name.lower(), value) for name, value in request.headers.raw],
            "server": (url.host, url.port or 80),
            "client": (self.address, 0),
        }
        await self.front(scope, receive, send)
        start, *parts = sent
        skipped = left.is_set() or request.method == "HEAD"
        content = b"" if skipped else b"".join(part["body"] for part in parts)
        return httpx.Response(
            start["status"], headers=start["headers"], stream=httpx.ByteStream(content)
        )
