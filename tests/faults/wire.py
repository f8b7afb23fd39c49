"""Just enough HTTP/1.1 for the run's clients, which share their cores with the servers."""

import asyncio

import msgspec

BROKEN = (OSError, EOFError)
"""What a dead or silent server raises. A timeout is an OSError too."""


class Wire:
    """One connection to a port on loopback, opened when it is needed."""

    def __init__(self, port):
        self.port = port
        self._reader = self._writer = None

    async def ask(self, method, path, headers, body=None):
        """The answer's status and body."""
        try:
            status, fields = await self.begin(method, path, headers, body)
            return status, b"".join([part async for part in self.body(fields)])
        except BaseException:
            self.close()
            raise

    async def begin(self, method, path, headers, body=None):
        """The answer's status and header fields."""
        if self._writer is None:
            self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self.port)
        if self._writer.is_closing():
            raise ConnectionResetError
        content = b"" if body is None else msgspec.json.encode(body)
        headers = headers | {"Host": "127.0.0.1", "Content-Length": len(content)}
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        self._writer.write(f"{method} /api/v1{path} HTTP/1.1\r\n{lines}\r\n".encode() + content)
        first, *rest = (await self._reader.readuntil(b"\r\n\r\n")).decode().lower().split("\r\n")
        return int(first.split()[1]), dict(line.split(": ", 1) for line in rest if ": " in line)

    async def body(self, fields):
        if fields.get("transfer-encoding") != "chunked":
            yield await self._reader.readexactly(int(fields.get("content-length", 0)))
            return
        while size := int(await self._reader.readuntil(b"\r\n"), 16):
            yield (await self._reader.readexactly(size + 2))[:-2]
        await self._reader.readexactly(2)

    async def messages(self, fields):
        """A stream's whole messages, as (id, event, data). A line of chat has an empty id."""
        pending = b""
        async for part in self.body(fields):
            *blocks, pending = (pending + part).split(b"\n\n")
            for block in blocks:
                message = dict(line.split(b": ", 1) for line in block.split(b"\n"))
                if b"data" in message:
                    id_ = message.get(b"id", b"").decode()
                    yield id_, message[b"event"].decode(), message[b"data"]

    def close(self):
        if self._writer is not None:
            self._writer.close()
        self._reader = self._writer = None
