"""The forms of DATABASE_URL that hosting providers hand out."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from config.database_url import postgresql


@pytest.mark.parametrize(
    ("url", "wanted"),
    [
        ("postgres://u:p@a:1,b,[::1]:3/n", {"HOST": "a,b,::1", "PORT": "1,,3", "PASSWORD": "p"}),
        ("postgres://u:a,b@c%2F@h/n", {"HOST": "h", "PASSWORD": "a,b@c/"}),
        ("postgres:///n?host=/cloudsql/p:r:i", {"HOST": "", "host": "/cloudsql/p:r:i"}),
        ("postgresql+psycopg://u@h/n", {"HOST": "h", "NAME": "n"}),
        ("jdbc:postgresql://h/n?user=u&ssl=true", {"user": "u", "sslmode": "require"}),
        ("postgres://h/n?pgbouncer=true&connection_limit=1", {"prepare_threshold": None}),
        ("postgres://h/n?pgbouncer=false&supa=base-pooler.x", {"POOLED": False}),
        ("postgres://h/n?schema=play", {"options": '-c search_path="play"'}),
        ("postgres://h/n?schema=public&channel_binding=require", {"channel_binding": "require"}),
    ],
)
def test_a_url_is_read(url, wanted):
    found = postgresql(url, prepare=True)
    assert wanted.items() <= (found | found["OPTIONS"]).items()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mysql://h/n", "must look like"),
        ("postgres://h", "must look like"),
        ('"postgres://h/n"', "must look like"),
        ("postgres://u:se#cret@h/n", "percent-encoded"),
        ("postgres://u:se/cret@h/n", "percent-encoded"),
        ("postgres://h/n?sslmod=require", "unknown option, 'sslmod'"),
        ("postgres://h/n?schema=a%20b", "one word"),
    ],
)
def test_a_wrong_url_is_refused_without_its_password(url, cause):
    with pytest.raises(ImproperlyConfigured, match=f"DATABASE_URL.*{cause}") as refusal:
        postgresql(url, prepare=True)
    assert "cret" not in str(refusal.value)
