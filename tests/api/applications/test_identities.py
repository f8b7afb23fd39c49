"""Signing in with an identity provider's JWT."""

import json
from concurrent.futures import ThreadPoolExecutor

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa
from django.core.management import call_command

from events.applications import key_sets, providers
from events.log import times
from tests.support.apps import make_app, path_of
from tests.support.people import Person, ok, refused
from tests.support.provider import AUDIENCE, ISSUER, Provider


@pytest.fixture
def provider(api, clock):
    provider = Provider()
    with provider.serving() as url:
        call_command("app", "club", jwks=url, issuer=ISSUER, audience=AUDIENCE)
        provider.fetches = 0
        provider.asked.clear()
        yield provider


@pytest.fixture
def enter(api):
    return lambda token: api.anonymous.post("/tokens", jwt=token)


def test_a_jwt_gives_a_token_of_the_apps_player_that_ends_with_it(api, clock, provider, enter):
    token, ends = provider.sign(name=" Ann ", aud=["api", AUDIENCE]), provider.claims()["exp"]
    session = ok(enter(token), 201)
    assert (session["name"], session["app"]) == ("Ann", "club")
    assert session["expires_at"] == times.spell(ends * 1000)
    assert ok(make_app(api).get(path_of("auth0|7")))["id"] == session["id"]
    again = ok(enter(provider.sign(name="Other", exp=1e300, header={})))
    assert (again["id"], again["name"]) == (session["id"], "Ann")
    assert again["expires_at"] == times.spell(clock.now + 30 * 86_400_000)
    for number, name in enumerate([None, "user 1", "ann@example.org", "\n", 7, "\ud800"]):
        assert ok(enter(provider.sign(sub=f"User {number}", name=name)))["name"][:7] == "Player "
    assert provider.fetches == 0
    clock.now = ends * 1000
    refused(Person(api.http, token=session["token"]).get("/me"), 401, "unauthenticated")
    assert "expired" in refused(enter(token), 401, "unauthenticated")["detail"]


@pytest.mark.one_stack
def test_each_fault_of_a_jwt_is_refused_by_name(api, provider, enter, tmp_path):
    (tmp_path / "keys").write_text(json.dumps(provider.key_set()))
    call_command("app", "other", jwks=str(tmp_path / "keys"), issuer=ISSUER, audience="other")
    claims, sign = provider.claims(), provider.sign
    head, _, signature = sign().split(".")
    faults = {
        **{f"lacks the claim {c}": [sign(**{c: None})] for c in ("iss", "aud", "sub", "exp")},
        "its sub must be text": [sign(sub=7)],
        "its aud must be text": [sign(aud=[1])],
        "its exp must be a number": [sign(exp="never"), sign(exp=str(claims["exp"]))],
        "its sub needs": [sign(sub=""), sign(sub="x" * 256)],
        f'the issuer "{ISSUER}/" with the audience "club"': [sign(iss=ISSUER + "/")],
        "no app trusts": [sign(iss="\0"), sign(aud="clu"), sign(aud=[])],
        "no usable key with the kid": [sign(header={"kid": kid}) for kid in ("x", "\ud800")],
        "more than one app": [sign(aud=[AUDIENCE, "other"])],
        "expired": [sign(exp=claims["exp"] - 901), sign(exp=float("nan"))],
        "not valid yet": [sign(nbf=claims["exp"])],
        "its alg": [
            jwt.encode(claims, None, "none"),
            jwt.encode(claims, provider.key_set()["keys"][0]["x"], "HS256", {"kid": "first"}),
        ],
        "keys signed it": [
            Provider().sign(),
            f"{head}.{sign(sub='another').split('.')[1]}.{signature}",
            jwt.encode(claims, ec.generate_private_key(ec.SECP384R1()), "ES384"),
        ],
        "not a signed JWT": ["", "a.b.c", "é", sign(sub="\ud800"), sign()[:40]],
    }
    for cause, tokens in faults.items():
        for token in tokens:
            assert cause in refused(enter(token), 401, "unauthenticated")["detail"], token
    assert ok(enter(sign(aud="other")))["id"] != ok(enter(sign()))["id"]
    refused(api.anonymous.post("/tokens", jwt=sign(), name="Ann"), 400, "invalid_request")
    refused(api.anonymous.post("/tokens", name="Ann"), 400, "invalid_request")


def test_ending_the_trust_makes_no_key_and_revoking_ends_tokens(api, provider, enter, capsys):
    app = make_app(api)
    member = Person(api.http, token=ok(enter(provider.sign()), 201)["token"])
    capsys.readouterr()
    call_command("app", "club", no_jwks=True)
    assert capsys.readouterr().out == "No JWT signs its players in.\n"
    refused(enter(provider.sign()), 401, "unauthenticated")
    ok(member.get("/me"))
    ok(app.get(path_of("auth0|7")))
    call_command("app", "club", no_jwks=True, revoke=True)
    refused(member.get("/me"), 401, "unauthenticated")
    refused(app.get(path_of("auth0|7")), 401, "unauthenticated")
    ok(Person(api.http, token=capsys.readouterr().out.split()[-1]).get(path_of("auth0|7")))


def test_new_keys_work_at_once_old_ones_end_and_unknown_ones_cost_few_fetches(
    clock, provider, enter
):
    old, key = provider.sign(), rsa.generate_private_key(65537, 2048)
    provider.add("rs", "RS256", key), provider.add("ps", "PS384", key)
    provider.add("ed", "EdDSA", ed25519.Ed25519PrivateKey.generate())
    for kid in ("rs", "ps", "ed"):
        ok(enter(provider.sign(kid)), 201)
    assert provider.fetches == 1
    for number in range(10):
        refused(enter(provider.sign(header={"kid": str(number)})), 401, "unauthenticated")
    assert provider.fetches == providers.READINGS_AT_ONCE
    provider.add("next")
    clock.now += providers.BETWEEN_READINGS
    ok(enter(provider.sign("next")), 201)
    del provider.keys["first"]
    ok(enter(old), 201)
    clock.now += providers.FRESH_FOR
    refused(enter(old), 401, "unauthenticated")


@pytest.mark.one_stack
@pytest.mark.parametrize("short_keys", [0, 1])
def test_the_last_usable_key_ends_when_it_is_withdrawn(clock, provider, enter, caplog, short_keys):
    old = provider.sign()
    provider.keys.clear()
    for _ in range(short_keys):
        provider.add("short", "RS256", rsa.generate_private_key(65537, 1024))
    clock.now += providers.FRESH_FOR
    refused(enter(old), 401, "unauthenticated")
    assert "no usable key" in caplog.text and caplog.text.count("1024 bits") == short_keys
    provider.add("next")
    ok(enter(provider.sign("next")), 201)


@pytest.mark.one_stack
def test_a_slow_or_dead_provider_holds_up_nobody_else(api, clock, provider, enter, monkeypatch):
    provider.add("next")
    provider.answering.clear()
    with ThreadPoolExecutor(3) as pool:
        waiting = [pool.submit(enter, provider.sign("next")) for _ in range(3)]
        assert provider.asked.wait(10)
        assert api.player() and ok(enter(provider.sign()), 201)  # These share its one thread.
        assert not any(each.done() for each in waiting)
        provider.answering.set()
        assert [each.result().status_code for each in waiting] == [201] * 3
    assert provider.fetches == 1

    provider.status = 503
    clock.now += providers.FRESH_FOR
    assert ok(enter(provider.sign()), 201) and ok(enter(provider.sign()), 201)
    assert provider.fetches == 2
    monkeypatch.setattr(key_sets, "SECONDS", 0.05)
    provider.answering.clear()
    refused(enter(provider.sign(header={"kid": "unknown"})), 401, "unauthenticated")
