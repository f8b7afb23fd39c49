"""Whose word is taken for where a request comes from."""

from ipaddress import ip_network

import pytest

from api.http import addresses


@pytest.mark.parametrize(
    ("peer", "forwarded", "origin"),
    [
        ("192.0.2.1", "198.51.100.1", "192.0.2.1"),
        ("10.0.0.1", "198.51.100.1", "198.51.100.1"),
        ("::ffff:10.0.0.1", "198.51.100.1", "198.51.100.1"),
        ("10.0.0.1", "203.0.113.9, 198.51.100.1", "198.51.100.1"),
        ("10.0.0.1", "10.0.0.9,198.51.100.1 , 10.0.0.2", "198.51.100.1"),
        ("10.0.0.1", "198.51.100.1:4711", "198.51.100.1"),
        ("10.0.0.1", "[2001:DB8::7]:4711", "2001:db8::/64"),
        ("10.0.0.1", "fe80::1%eth0", "fe80::/64"),
        ("10.0.0.1", "198.51.100.1, unknown", "10.0.0.1"),
        ("10.0.0.1", "", "10.0.0.1"),
    ],
)
def test_only_a_trusted_proxy_is_believed(settings, peer, forwarded, origin):
    settings.TRUSTED_PROXIES = [ip_network("10.0.0.0/8")]
    environ = {
        "REMOTE_ADDR": peer,
        "HTTP_X_FORWARDED_FOR": forwarded,
        "HTTP_X_FORWARDED_PROTO": "HTTPS",
        "wsgi.url_scheme": "http",
    }
    addresses.look_past_proxies(environ)
    assert addresses.origin(environ) == origin
    assert environ["wsgi.url_scheme"] == ("https" if "10.0.0.1" in peer else "http")
