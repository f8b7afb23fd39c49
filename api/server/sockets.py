"""Having the kernel hang up on a client that stops reading.

Granian can't be told to close a connection: it would keep a stalled one, and the answer that it
was writing, for ever.
"""

import asyncio
import contextlib
import os
import socket
import sys


async def drop_stalled_readers(seconds: int) -> None:
    """Connections inherit the option from the listening socket, which Granian opens after us."""
    while sys.platform == "linux" and not _set_on_listeners(seconds):
        await asyncio.sleep(0.01)


def _set_on_listeners(seconds: int) -> bool:
    """Also on any connection that was accepted in the meantime. False if none listens yet."""
    sockets: list[socket.socket] = []
    try:
        for name in os.listdir("/proc/self/fd"):
            with contextlib.suppress(OSError):
                sockets.append(socket.socket(fileno=int(name)))
        ports = {_port(found) for found in sockets if _listens(found)} - {None}
        for found in sockets:
            if _port(found) in ports:
                with contextlib.suppress(OSError):
                    found.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, seconds * 1000)
        return bool(ports)
    finally:
        for found in sockets:
            found.detach()  # They are only borrowed.


def _listens(found: socket.socket) -> bool:
    with contextlib.suppress(OSError):
        return bool(found.getsockopt(socket.SOL_SOCKET, socket.SO_ACCEPTCONN))
    return False


def _port(found: socket.socket) -> int | None:
    with contextlib.suppress(OSError):
        if found.family in (socket.AF_INET, socket.AF_INET6):
            return int(found.getsockname()[1])
    return None
