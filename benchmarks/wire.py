"""HTTP/1.1 and server-sent events on bare sockets, so that the load generator costs little."""

import asyncio
from typing import Any, Self

import msgspec


class Connection(asyncio.Protocol):
    """One keep-alive connection to a server on loopback."""

    transport: asyncio.Transport

    def __init__(self) -> None:
        self.buffer = b""
        self.closed = False
        self.arrived = asyncio.Event()

    @classmethod
    async def open(cls, port: int) -> Self:
        _, opened = await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port)
        return opened

    def connection_made(self, transport: Any) -> None:
        self.transport = transport

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed = True
        self.arrived.set()

    def data_received(self, data: bytes) -> None:
        self.buffer += data
        self.arrived.set()

    def send(self, method: str, path: str, token: str, body: bytes = b"", more: str = "") -> None:
        if token:
            more += f"Authorization: Bearer {token}\r\n"
        head = f"{method} /api/v1{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{more}"
        self.transport.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)

    async def more(self) -> None:
        if self.closed:
            raise ConnectionError("the server closed the connection")
        self.arrived.clear()
        await self.arrived.wait()

    async def request(
        self, method: str, path: str, token: str = "", body: Any = None, key: str = ""
    ) -> bytes:
        """The body of an answer that must be a success."""
        payload = b"" if body is None else msgspec.json.encode(body)
        self.send(method, path, token, payload, f"Idempotency-Key: {key}\r\n" if key else "")
        while (split := self.buffer.find(b"\r\n\r\n")) < 0:
            await self.more()
        head = self.buffer[:split].lower()
        end = split + 4 + int(head.partition(b"content-length: ")[2].partition(b"\r")[0])
        while len(self.buffer) < end:
            await self.more()
        answer, self.buffer = self.buffer[split + 4 : end], self.buffer[end:]
        if not head.startswith(b"http/1.1 2"):
            raise RuntimeError(f"{method} {path}: {head[9:12].decode()} {answer.decode()}")
        return answer


class Stream(Connection):
    """Reads all that a match's stream sends, and keeps the latest Match unparsed."""

    def __init__(self) -> None:
        super().__init__()
        self.latest = b""
        self.seq = 0
        self.events = 0
        self.ended = False
        self._text = b""
        self._in_body = False

    def data_received(self, data: bytes) -> None:
        buffer = self.buffer + data
        if not self._in_body:
            head, found, rest = buffer.partition(b"\r\n\r\n")
            if found and not head.startswith(b"HTTP/1.1 200"):
                raise RuntimeError(f"a stream was refused: {buffer.decode()}")
            self._in_body, buffer = bool(found), rest if found else buffer
        while self._in_body and (line := buffer.find(b"\r\n")) > 0:
            end = line + 2 + int(buffer[:line], 16)
            if len(buffer) < end + 2:
                break
            self._take(buffer[line + 2 : end])
            buffer = buffer[end + 2 :]
        self.buffer = buffer
        self.arrived.set()

    def _take(self, chunk: bytes) -> None:
        whole, _, self._text = (self._text + chunk).rpartition(b"\n\n")
        self.events += whole.count(b"\nevent: event\n")
        before, found, after = whole.rpartition(b"\nevent: match\ndata: ")
        if found:
            message_id = before.rpartition(b"id: ")[2]
            self.ended = message_id.endswith(b".end")
            self.seq = int(message_id.removesuffix(b".end"))
            self.latest = after.partition(b"\n")[0]

    async def reach(self, seq: int) -> None:
        while self.seq < seq:
            await self.more()
