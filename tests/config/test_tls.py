"""Behind a proxy that ends TLS."""

import re

import pytest
from django.core.exceptions import ImproperlyConfigured

from config import environment
from tests.support.people import ok, refused
from tests.support.site import Site

PROXIED = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.1", "Host": "play.example"}


@pytest.fixture(scope="module")
def behind_tls(tmp_path_factory):
    settings = {"TURNLOG_TLS": "on", "TURNLOG_RATE_LIMITS": "on", "TURNLOG_RATE_SIGN_UPS": "1/day"}
    settings["TURNLOG_ALLOWED_HOSTS"] = "play.example"
    with Site(tmp_path_factory.mktemp("tls"), **settings) as site:
        site.start()
        yield site


def test_djangos_deployment_check_is_clean(behind_tls):
    checked = behind_tls.run("check", "--deploy", "--fail-level", "DEBUG")
    assert checked.returncode == 0, checked.stderr
    assert "no issues (1 silenced)" in checked.stdout


def test_plain_http_is_redirected_but_for_probes(behind_tls):
    http = behind_tls.servers[0].http
    answer = http.get("/?lang=fr", headers=PROXIED | {"X-Forwarded-Proto": "http"})
    assert answer.headers["location"] == "https://play.example/?lang=fr"
    probes = [http.get(path).status_code for path in ("/healthz", "/readyz", "/metrics")]
    assert probes == [200, 200, 401]


@pytest.mark.parametrize("path", ["/", "/api/v1/games", "/console/sign-in"])
def test_another_host_name_is_refused(behind_tls, path):
    answer = behind_tls.servers[0].http.get(path, headers=PROXIED | {"Host": "other.example"})
    assert "TURNLOG_ALLOWED_HOSTS" in refused(answer, 400, "invalid_request")["detail"]


def test_an_origin_is_read_as_browsers_send_it(monkeypatch):
    monkeypatch.setenv("TURNLOG_SOME", "https://Play.example/ , http://localhost:5173")
    assert environment.origins("TURNLOG_SOME") == ["https://play.example", "http://localhost:5173"]


def test_headers_and_cookies_are_really_set(behind_tls):
    page = behind_tls.servers[0].http.get("/console/sign-in", headers=PROXIED)
    assert "; Secure" in page.headers["set-cookie"]
    for answer in (page, behind_tls.servers[0].anonymous.get("/games", PROXIED)):
        hsts = answer.headers["strict-transport-security"]
        assert hsts == "max-age=31536000; includeSubDomains; preload"
        assert answer.headers["x-frame-options"] == "DENY"


def test_links_and_rates_follow_the_client_and_not_the_proxy(behind_tls):
    anonymous = behind_tls.servers[0].anonymous
    ada = PROXIED | {
        "Authorization": f"Bearer {ok(anonymous.post('/players', PROXIED, name='ada'))['token']}"
    }
    match = ok(anonymous.post("/matches", ada, game="faraway", seats=2))
    page = ok(anonymous.get(f"/matches/{match['id']}/events", PROXIED, limit=1))
    assert page["next"].startswith("https://play.example/api/v1/")
    spoofed = PROXIED | {"X-Forwarded-For": "198.51.100.7, 192.0.2.1"}
    refused(anonymous.post("/players", spoofed, name="bob"), 429, "rate_limited")
    ok(anonymous.post("/players", PROXIED | {"X-Forwarded-For": "192.0.2.2"}, name="bob"))


@pytest.mark.parametrize(
    ("read", "value"),
    [
        (lambda name: environment.rate(name, "5/hour"), "0/hour"),
        (lambda name: environment.rate(name, "5/hour"), "5"),
        (environment.hosts, "https://play.example"),
        (environment.hosts, "play.example:8000"),
        (environment.origins, "play.example"),
        (environment.origins, "https://play.example/table"),
        (environment.networks, "proxy.example"),
        (lambda name: environment.one_of(name, "info", ("info",)), "loud"),
    ],
)
def test_a_bad_setting_is_named_with_its_value(monkeypatch, read, value):
    monkeypatch.setenv("TURNLOG_SOME", value)
    with pytest.raises(ImproperlyConfigured, match=f"TURNLOG_SOME .*{re.escape(value)}"):
        read("TURNLOG_SOME")
