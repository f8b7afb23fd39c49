"""A stand-in resolver, and a fence that keeps this process's sockets on loopback."""

import socket
from ipaddress import ip_address

import pytest


@pytest.fixture
def names(monkeypatch):
    """By name, the addresses that it resolves to. No other name resolves, and DNS is never asked.

    Whatever the code under test does, a socket connects only to a loopback address.
    """
    known, strays = {}, []
    connect = socket.socket.connect

    def resolve(host, port, *_, **__):
        try:
            found = known.get(host) or [str(ip_address(host))]
        except ValueError:
            raise socket.gaierror(socket.EAI_NONAME, "unknown name") from None
        return [
            (socket.AF_INET6, socket.SOCK_STREAM, 6, "", (each, port, 0, 0))
            if ":" in each
            else (socket.AF_INET, socket.SOCK_STREAM, 6, "", (each, port))
            for each in found
        ]

    def fenced(self, target):
        if not _is_loopback(target[0]):
            strays.append(target)
            raise OSError("tests stay on loopback")
        return connect(self, target)

    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    monkeypatch.setattr(socket.socket, "connect", fenced)
    yield known
    assert strays == []


def _is_loopback(host):
    try:
        address = ip_address(host)
    except ValueError:
        return False
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback
