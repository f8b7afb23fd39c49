"""A TCP proxy between two loopback ports, which can delay, cut, silence and move connections.

It runs as a process of its own, so that it takes no time from its caller's interpreter.
"""

import asyncio
import collections
import json
import socket
import subprocess
import sys

_MOST_HELD = 16 * 1024 * 1024
"""Bytes under way in one direction of one connection, past which the sender must wait."""


class Proxy:
    """Listens on `port` from the start. Each method has taken effect when it returns."""

    def __init__(self, target, delay=0.0):
        from tests.support.servers import free_port  # The proxy's own process needs none of that.

        self.port = free_port()
        self._process = subprocess.Popen(
            [sys.executable, "-I", __file__, str(self.port), str(target)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        self.delay(delay)

    def delay(self, seconds):
        """Add this much to each round trip, half in each direction."""
        self._order("delay", seconds)

    def cut(self):
        """Drop the open connections. New ones work."""
        self._order("cut")

    def black_hole(self):
        """Pass nothing on, not even a close, until `mend`. New connections get no answer."""
        self._order("black_hole")

    def mend(self):
        """End `black_hole`. What was held arrives late, as after TCP's retransmissions."""
        self._order("mend")

    def strand(self):
        """Leave the open connections silent for good, as if their host were gone. New ones work."""
        self._order("strand")

    def retarget(self, port):
        """Send new connections to this port. Open ones stay where they are."""
        self._order("retarget", port)

    def stop(self):
        self._process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def _order(self, *order):
        print(json.dumps(order), file=self._process.stdin, flush=True)
        assert self._process.stdout.readline(), "the proxy has stopped"


class _Relay:
    """The proxy's own side of `Proxy`, with a method for each of its orders."""

    def __init__(self, target):
        self.target, self.one_way, self.silent = target, 0.0, False
        self.ends = set()

    def delay(self, seconds):
        self.one_way = seconds / 2

    def cut(self):
        for end in list(self.ends):
            end.transport.abort()

    def black_hole(self):
        self.silent = True

    def mend(self):
        self.silent = False
        for end in list(self.ends):
            end.pass_on()

    def strand(self):
        for end in self.ends:
            end.stranded = True

    def retarget(self, port):
        self.target = port


class _End(asyncio.Protocol):
    """One socket of a connection, and what was read from it and is not yet passed on."""

    def __init__(self, relay, peer=None):
        self.relay, self.peer, self.loop = relay, peer, asyncio.get_running_loop()
        self.stranded = self.peer_is_full = False
        self._held, self._held_bytes = collections.deque(), 0
        """When each part is due, and its bytes. None stands for the close."""
        self._timer = self._connecting = None

    def connection_made(self, transport):
        self.transport = transport
        self.relay.ends.add(self)
        if self.peer:
            self.peer.peer, self.stranded = self, self.peer.stranded
            self.peer.pass_on()
        else:
            self._connecting = self.loop.create_task(self._connect())

    async def _connect(self):
        try:
            await self.loop.create_connection(
                lambda: _End(self.relay, self), "127.0.0.1", self.relay.target
            )
        except OSError:
            self.transport.abort()
            self.relay.ends.discard(self)

    def data_received(self, data):
        self._held.append((self.loop.time() + self.relay.one_way, data))
        self._held_bytes += len(data or b"")
        if self._held_bytes > _MOST_HELD:
            self.transport.pause_reading()
        if self._timer is None:
            self.pass_on()

    def connection_lost(self, error):
        self.data_received(None)

    def pause_writing(self):
        self.peer.peer_is_full = True

    def resume_writing(self):
        self.peer.peer_is_full = False
        self.peer.pass_on()

    def pass_on(self):
        if self._timer:
            self._timer.cancel()
            self._timer = None
        while self._held and self.peer:
            if self.relay.silent or self.stranded or self.peer_is_full:
                return
            if self._held[0][0] > self.loop.time():
                self._timer = self.loop.call_at(self._held[0][0], self.pass_on)
                return
            _, data = self._held.popleft()
            if data is None:
                self.relay.ends.discard(self)
                self.peer.transport.close()
                return
            self._held_bytes -= len(data)
            if not self.peer.transport.is_closing():
                self.peer.transport.write(data)
            if self._held_bytes <= _MOST_HELD:
                self.transport.resume_reading()


async def _serve(port, target):
    """Until standard input ends, as it does when the caller dies."""
    relay, loop = _Relay(target), asyncio.get_running_loop()
    await loop.create_server(lambda: _End(relay), "127.0.0.1", port, backlog=socket.SOMAXCONN)
    while line := await asyncio.to_thread(sys.stdin.readline):
        name, *arguments = json.loads(line)
        getattr(relay, name)(*arguments)
        print("done", flush=True)


if __name__ == "__main__":
    asyncio.run(_serve(*map(int, sys.argv[1:])))
