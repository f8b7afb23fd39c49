"""The forms of REDIS_URL, and that every connection is made as it says."""

import datetime

import pytest
import redis
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from django.core.exceptions import ImproperlyConfigured

from config.redis_url import parse
from tests.support.outages import assert_unharmed, ready
from tests.support.servers import Redis, free_port, wait_until

CHECKED = {"tls": True, "ssl_cert_reqs": "required", "ssl_check_hostname": True}


@pytest.mark.parametrize(
    ("url", "wanted"),
    [
        ("redis://h", {"tls": False, "host": "h", "port": 6379, "db": 0}),
        ("redis://u:p%2F@[::1]:1/2", {"username": "u", "password": "p/", "host": "::1", "db": 2}),
        ("redis://h?db=3&socket_timeout=2&family=0", {"db": 3, "socket_timeout": 2}),
        ("rediss://h", CHECKED),
        ("valkeys://h", CHECKED),
        ("redis://h?ssl=true", CHECKED),
        ("rediss://h?ssl_cert_reqs=CERT_REQUIRED", CHECKED),
        ("rediss://h?ssl_cert_reqs=none", {"ssl_cert_reqs": "none", "ssl_check_hostname": False}),
    ],
)
def test_a_url_is_read(url, wanted):
    assert wanted.items() <= parse(url).items()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("h:6379", "must look like"),
        ("redis://h/turnlog", "must look like"),
        ("redis://:se#cret@h", "percent-encoded"),
        ("redis://:secret/@h", "percent-encoded"),
        ("redis://h?socket_timeout=soon", "wrong value for socket_timeout"),
        ("redis://h?colour=red", "unknown option, 'colour'"),
        ("redis://h?ssl_cert_reqs=required", "rediss://"),
        ("rediss://h?ssl_cert_reqs=maybe", "ssl_cert_reqs must be"),
        ("rediss://h?ssl_ca_certs=missing.pem", "can't be read"),
    ],
)
def test_a_wrong_url_is_refused_without_its_password(url, cause):
    with pytest.raises(ImproperlyConfigured, match=f"REDIS_URL.*{cause}") as refusal:
        parse(url)
    assert "cret" not in str(refusal.value)


def write_certificates(folder):
    """An authority, `ca.pem`, and `redis.pem` with its key, which it has signed for localhost."""
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    ca_key, key = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
    pem = serialization.Encoding.PEM

    def signed(name, key, *extensions):
        builder = x509.CertificateBuilder(
            issuer_name=x509.Name.from_rfc4514_string("CN=ca"),
            subject_name=x509.Name.from_rfc4514_string(f"CN={name}"),
            public_key=key.public_key(),
            serial_number=x509.random_serial_number(),
            not_valid_before=now - day,
            not_valid_after=now + day,
        )
        for extension in extensions:
            builder = builder.add_extension(extension, isinstance(extension, x509.BasicConstraints))
        return builder.sign(ca_key, hashes.SHA256()).public_bytes(pem)

    ca_id = x509.SubjectKeyIdentifier.from_public_key(ca_key.public_key())
    signs = x509.KeyUsage(False, False, False, False, False, True, True, False, False)
    ca = signed("ca", ca_key, x509.BasicConstraints(True, None), ca_id, signs)
    (folder / "ca.pem").write_bytes(ca)
    issuer = x509.AuthorityKeyIdentifier.from_issuer_subject_key_identifier(ca_id)
    own = signed("localhost", key, x509.SubjectAlternativeName([x509.DNSName("localhost")]), issuer)
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (folder / "redis.pem").write_bytes(own + secret)


@pytest.fixture
def tls_redis():
    """Its plain port is the test's own way in."""
    server = Redis()
    write_certificates(server.folder)
    server.tls_port = free_port()
    server.command += ["--tls-port", str(server.tls_port), "--tls-auth-clients", "no"]
    server.command += ["--tls-cert-file", "redis.pem", "--tls-key-file", "redis.pem"]
    yield server.start()
    server.remove()


def commands_run(server):
    with redis.Redis.from_url(server.url, driver_info=None, protocol=2) as client:
        return {name.removeprefix("cmdstat_") for name in client.info("commandstats")} - {"info"}


@pytest.mark.full_stack
def test_tls_and_options_reach_every_connection_and_celerys_variables_none(site, tls_redis):
    options = f"ssl_ca_certs={tls_redis.folder}/ca.pem&client_name=ours&socket_timeout=5&family=0"
    site.env["REDIS_URL"] = f"rediss://localhost:{tls_redis.tls_port}/3?{options}"
    for name in ("BROKER_URL", "BROKER_READ_URL", "BROKER_WRITE_URL", "RESULT_BACKEND"):
        site.env[f"CELERY_{name}"] = site.redis.url
    site.env |= {"CELERY_CONFIG_MODULE": "missing", "CELERY_LOADER": "missing:Loader"}
    server = site.start()
    wait_until(lambda: {"brpop", "lpush", "subscribe", "evalsha"} <= commands_run(tls_redis))
    with redis.Redis.from_url(tls_redis.url) as client:
        busy = [c for c in client.client_list() if c["cmd"] in ("brpop", "lpush", "evalsha")]
    assert {(c["name"], c["db"]) for c in busy} == {("ours", "3")}
    wait_until(lambda: ready(server)["broker"])
    assert commands_run(site.redis) == set()
    assert_unharmed(server, *site.workers)


@pytest.mark.full_stack
@pytest.mark.parametrize(
    ("url", "cause"),
    [
        pytest.param("rediss://localhost:{port}", "local issuer", marks=pytest.mark.soak),
        ("rediss://127.0.0.1:{port}?ssl_ca_certs={folder}/ca.pem", "IP address mismatch"),
    ],
)
def test_no_connection_trusts_a_wrong_certificate(site, tls_redis, url, cause):
    site.env["REDIS_URL"] = url.format(port=tls_redis.tls_port, folder=tls_redis.folder)
    server, (worker,) = site.start(), site.workers
    wait_until(lambda: cause in server.output())
    wait_until(lambda: any("consumer" in n and cause in n for n in worker.output().splitlines()))
    assert not ready(server)["broker"]
    assert commands_run(tls_redis) == set()
