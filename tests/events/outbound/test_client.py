"""The guarded client, against listeners of the test's own on loopback."""

import asyncio
import datetime
import itertools
import ssl
import threading
from ipaddress import ip_network

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from events.outbound import addresses, outcome, urls
from events.outbound.client import Client
from events.outbound.outcome import Outcome
from tests.support.receiver import Receiver

ALLOWED, BARRED = "127.0.0.1", "127.0.0.2"


@pytest.fixture(autouse=True)
def guard(names, settings):
    settings.OUTBOUND_ALLOW = [ip_network(ALLOWED)]


@pytest.fixture
def barred():
    with Receiver(host=BARRED) as receiver:
        yield receiver
    assert receiver.connections == []


def post(*targets):
    async def each():
        client = Client()
        try:
            return [await client.post(url, {"X-Mark": "1"}, b"{}") for url in targets]
        finally:
            await client.close()

    return asyncio.run(each())


def test_posts_share_a_connection_and_no_cookie(names):
    names["hook.test"] = [ALLOWED]
    answer = b"HTTP/1.1 200 OK\r\nSet-Cookie: a=1\r\nContent-Length: 2\r\n\r\nok"
    with Receiver(lambda _: [answer]) as receiver:
        assert post(*[f"http://hook.test:{receiver.port}/a?b"] * 2) == [Outcome(200)] * 2
    _, (path, headers, body, _) = receiver.posts
    assert (path, headers["x-mark"], body, "cookie" in headers) == ("/a?b", "1", b"{}", False)
    assert len(receiver.connections) == 1


def test_no_spelling_of_a_barred_address_is_connected_to(names, barred):
    names.update({"a.test": [BARRED], "b.test": [f"::ffff:{BARRED}", BARRED]})
    hosts = [BARRED, f"[::ffff:{BARRED}]", "2130706434", "127.2", "a.test", "b.test"]
    targets = [f"{scheme}://{host}:{barred.port}" for host in hosts for scheme in ("http", "https")]
    assert post(*targets) == [Outcome(error="not_allowed")] * len(targets)


def test_a_name_that_moves_after_it_was_accepted_is_not_followed(names, barred):
    url = f"http://hook.test:{barred.port}/"
    names["hook.test"] = [ALLOWED]
    urls.require_callable(url, "url")
    names["hook.test"] = [BARRED]
    assert post(url) == [Outcome(error="not_allowed")]
    names["hook.test"] = [BARRED, ALLOWED]
    with Receiver(port=barred.port):
        assert post(url) == [Outcome(204)]


def test_no_redirect_is_followed_and_no_proxy_is_used(monkeypatch):
    with Receiver() as other:
        for name in ("http_proxy", "HTTP_PROXY", "all_proxy"):
            monkeypatch.setenv(name, f"http://{ALLOWED}:{other.port}")
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        moved = f"HTTP/1.1 307 Moved\r\nLocation: {other.url}\r\nContent-Length: 0\r\n\r\n"
        with Receiver(lambda _: [moved.encode()]) as receiver:
            assert post(receiver.url) == [Outcome(307)]
    assert other.connections == []


def test_an_answer_is_neither_read_to_its_end_nor_unpacked(monkeypatch):
    monkeypatch.setattr(outcome, "SECONDS", 60)
    sent = itertools.count()

    def endless(_):
        yield b"HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\n\r\n"
        while next(sent) < 2000:
            yield b"not gzip" * 8192

    with Receiver(endless) as receiver:
        assert post(receiver.url) == [Outcome(200)]
    assert next(sent) < 1000


@pytest.mark.parametrize(
    ("start", "expected"),
    [
        (b"HTTP/1.1 200 OK\r\nX-Slow: ", Outcome(error="timeout")),
        (b"HTTP/1.1 200 OK\r\n\r\n", Outcome(200)),
        (b"HTTP/1.1 200 OK\r\nX-Long: " + b"a" * 100_000, Outcome(error="bad_answer")),
        (b"220 mail.test\r\n\r\n", Outcome(error="bad_answer")),
    ],
    ids=["headers", "body", "long header", "not HTTP"],
)
def test_an_answer_that_drips_is_given_up(monkeypatch, start, expected):
    monkeypatch.setattr(outcome, "SECONDS", 1)
    over = threading.Event()

    def drip(_):
        yield start
        while not over.wait(0.05):
            yield b"a"

    with Receiver(drip) as receiver:
        assert post(receiver.url) == [expected]
        over.set()


def test_a_receiver_that_is_not_there_is_named():
    with Receiver() as receiver:
        pass
    assert [each.error for each in post(receiver.url, "https://a.test")] == ["connection", "dns"]


def test_a_public_address_needs_tls_and_a_certificate_for_its_name(names, monkeypatch, tmp_path):
    monkeypatch.setattr(addresses, "is_public", lambda address: str(address) == BARRED)
    names.update({"hook.test": [BARRED], "other.test": [BARRED]})
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem := self_signed("hook.test", tmp_path / "hook.pem"))
    with Receiver(host=BARRED, tls=tls) as receiver:
        url = f"https://hook.test:{receiver.port}/"
        assert post(url) == [Outcome(error="tls")]
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        assert post(url, url.replace("hook", "other"), url.replace("https", "http")) == [
            Outcome(204),
            Outcome(error="tls"),
            Outcome(error="not_allowed"),
        ]


def self_signed(host, path):
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name.from_rfc4514_string(f"CN={host}")
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    builder = builder.add_extension(x509.SubjectAlternativeName([x509.DNSName(host)]), False)
    pem = serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    path.write_bytes(private + builder.sign(key, hashes.SHA256()).public_bytes(pem))
    return path
