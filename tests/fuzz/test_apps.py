"""What apps, identity providers and browsers send is taken or refused. Nothing here is called."""

import json
from ipaddress import ip_network
from types import SimpleNamespace
from urllib.parse import quote_from_bytes

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ed25519, rsa

from events.applications import providers
from tests.events.proof.commands import turnlog
from tests.fuzz.mutation import odd, scrambled, spoilt
from tests.fuzz.test_requests import judged
from tests.support.apps import make_app
from tests.support.people import ok
from tests.support.provider import AUDIENCE, ISSUER, Provider
from tests.support.push_service import Device

URLS = ["https://hooks.test:8443/a?b=c#d", "http://127.0.0.1:9/hook", "https://[::1]:9/%C3%A9"]


@pytest.fixture
def club(api, names, settings):
    names["hooks.test"] = ["127.0.0.1"]
    settings.OUTBOUND_ALLOW = [ip_network("127.0.0.1")]
    return make_app(api)


def test_an_apps_body_or_a_url_is_taken_or_refused(fuzz, api, club):
    ada = club.player("ada")
    subscription = Device(SimpleNamespace(url=URLS[0]), None).subscription
    terms = {"game": "faraway", "seats": 2, "reserved": [ada.id], "tags": ["cup"], "metadata": {}}
    match_id = club.create(**terms)["id"]

    def attempt(rng):
        url = odd(rng.choice(URLS), rng).decode(errors="replace")
        member = f"/app/players/x{quote_from_bytes(odd('auth0|7', rng), '')}"
        person, method, path, body = rng.choice(
            [
                (club, "PUT", member, {"name": "Zoé"}),
                (club, "POST", "/app/players/ada/tokens", {"seconds": 60, "match": match_id}),
                (club, "POST", "/matches", terms),
                (club, "POST", "/webhooks", {"url": url, "types": ["match.over"]}),
                (club, "POST", "/webhooks", {"url": url}),
                (api.player(), "POST", "/me/push-subscriptions", subscription | {"endpoint": url}),
                (api.player(), "DELETE", "/me/push-subscriptions", {"endpoint": url}),
            ]
        )
        content = spoilt(body, rng) if rng.random() < 0.6 else json.dumps(body)
        status = judged(person.request(method, path, content=content))
        for webhook in ok(club.get("/webhooks"))["results"]:
            ok(club.request("DELETE", f"/webhooks/{webhook['id']}"))
        return status

    assert {201, 400} <= fuzz(attempt, rounds=20).keys()


def test_a_cursor_is_taken_or_refused(fuzz, api, club, operator, clock):
    for _ in range(2):
        match_id, _ = api.table()
        ok(operator.post(f"/matches/{match_id}/void"))
        club.create(join=False, bots=0)
    clock.work()
    webhook = ok(club.post("/webhooks", url=URLS[0]))["id"]
    listed = ok(club.get("/matches", hosted="true", limit=1))["next"].partition("cursor=")[2]
    listed = listed.partition("&")[0]
    real = [
        ("/feed?after", ok(club.get("/feed"))["cursor"]),
        ("/exports?after", json.loads(club.get("/exports").text.splitlines()[0])["cursor"]),
        ("/exports?since", "0001-01-01T00:00:00+02:00"),
        ("/matches?hosted=true&cursor", listed),
        ("/games/faraway/leaderboard?cursor", listed),
        (f"/webhooks/{webhook}/deliveries?cursor", listed),
    ]

    def attempt(rng):
        path, cursor = rng.choice(real)
        cursor = rng.choice([cursor] * 4 + [each for _, each in real])
        return judged(club.get(f"{path}={quote_from_bytes(odd(cursor, rng))}"))

    assert {200, 400} <= fuzz(attempt, rounds=20).keys()


def test_a_jwt_signs_in_only_if_a_key_of_the_set_signed_it(fuzz, api, tmp_path, monkeypatch):
    monkeypatch.setattr(providers, "read_again", lambda _: None)
    provider, file = Provider(), tmp_path / "jwks.json"
    provider.add("second", "EdDSA", ed25519.Ed25519PrivateKey.generate())
    provider.add("third", "RS256", rsa.generate_private_key(65537, 2048))
    encode = jwt.utils.base64url_encode

    def trust(data):
        file.write_bytes(data)
        ran = turnlog("app", "club", "--jwks", file, "--issuer", ISSUER, "--audience", AUDIENCE)
        assert ran.code == 0 or ran.err.startswith(f"turnlog: {file}: "), ran

    def enter(token):
        return judged(api.anonymous.request("POST", "/tokens", content=json.dumps({"jwt": token})))

    def attempt(rng):
        trust(spoilt(provider.key_set(), rng) if rng.random() < 0.6 else keys)
        for kid, (algorithm, key) in provider.keys.items():
            parts = [
                {"alg": algorithm, "kid": kid, "typ": "JWT"},
                provider.claims(name="Zoé", nbf=1),
            ]
            texts, which = [json.dumps(part).encode() for part in parts], rng.randrange(2)
            texts[which] = spoilt(parts[which], rng)
            signed = b".".join(map(encode, texts))
            signature = encode(jwt.get_algorithm_by_name(algorithm).sign(signed, key))
            statuses.add(enter(f"{signed.decode()}.{signature.decode()}"))
            real = provider.sign(kid, header={})
            statuses.add(enter(real))
            claims, _, signature = real.rpartition(".")
            for forged in (signed.decode(), scrambled(claims.encode(), rng).decode("latin-1")):
                assert enter(f"{forged}.{signature}") >= 400 or forged.strip() == claims
        return "a key set and twelve JWTs"

    keys, statuses = json.dumps(provider.key_set()).encode(), set()
    trust(keys)
    fuzz(attempt, rounds=2)
    assert {201, 401} <= statuses
