"""Which addresses and URLs are accepted. Nothing here connects to anything."""

from ipaddress import ip_network

import pytest

from events.match.refusal import Refusal
from events.outbound import addresses, urls

PUBLIC = ["11.0.0.1", "::ffff:11.0.0.1", "64:ff9b::11.0.0.1", "2a00::1"]
NOT_PUBLIC = """
    0.0.0.0 10.0.0.1 100.64.0.1 127.0.0.1 169.254.0.1 172.16.0.1 192.0.0.9 192.0.2.1 192.88.99.1
    192.168.0.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::127.0.0.1 ::11.0.0.1
    ::ffff:127.0.0.1 ::ffff:a00:1 ::ffff:0:127.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:7f00:1::
    2001::1 2001:db8::1 3fff::1 fc00::1 fe80::1 fe80::1%lo fec0::1 ff0e::1 127.1 localhost
"""


def test_only_public_addresses_are_reached_and_only_over_tls():
    assert [
        each for each in PUBLIC + NOT_PUBLIC.split() if addresses.may_reach(each, tls=True)
    ] == PUBLIC
    assert not any(addresses.may_reach(each, tls=False) for each in PUBLIC + NOT_PUBLIC.split())


def test_the_operator_allows_a_network_and_no_tunnel_to_it(settings):
    settings.OUTBOUND_ALLOW = [ip_network("127.0.0.1/32")]
    reached = [each for each in PUBLIC + NOT_PUBLIC.split() if addresses.may_reach(each, tls=False)]
    assert reached == ["127.0.0.1", "::ffff:127.0.0.1"]


@pytest.mark.parametrize(
    ("cause", "refused"),
    {
        "not a public address": [
            "https://127.0.0.1/",
            "http://127.0.0.1:8000/",
            "https://[::1]/",
            "https://[::ffff:7f00:1]/",
            "https://inside.test/",
            "https://INSIDE.test/",
            "https://１２７。０。０。１/",
        ],
        "use https": ["http://outside.test/", "http://unknown.test/"],
        "give a whole URL": [
            "",
            "outside.test/hook",
            "ftp://outside.test/",
            "https:///hook",
            "https://outside.test:0/",
            "https://outside.test:65536/",
            "https://outside.test/a b",
            "https://outside.test/\r\nX:1",
            "https://outside..test/",
            "https://[::1/",
            "https://2130706433/",
            "https://0x7f000001/",
            "https://0177.0.0.1/",
            "https://127.1/",
            "https://127.0.0.1./",
            "https://%31%32%37.0.0.1/",
        ],
        "user name and password": ["https://outside.test@127.0.0.1/", "https://a:b@outside.test/"],
        "at most 2000": ["https://outside.test/" + "a" * 2000],
    }.items(),
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_url_that_could_never_be_called_is_refused_with_the_cause(names, cause, refused):
    names.update({"inside.test": ["127.0.0.1", "::1"], "outside.test": [PUBLIC[0]]})
    for url in refused:
        with pytest.raises(Refusal, match=cause) as caught:
            urls.require_callable(url, "url")
        assert (caught.value.code, caught.value.field) == ("invalid_request", "url")


def test_a_url_is_accepted_if_one_address_will_do_or_it_has_none_yet(names, settings):
    settings.OUTBOUND_ALLOW = [ip_network("127.0.0.1/32")]
    names.update({"inside.test": ["::1", "127.0.0.1"], "outside.test": [PUBLIC[0]]})
    for url in ("http://inside.test:81/", "HTTPS://outside.test/é?a=1", "https://bientôt.test"):
        assert urls.require_callable(url, "url") is None
