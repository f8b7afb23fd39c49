"""The command `app`."""

import json

import pytest
from cryptography.hazmat.primitives.asymmetric import rsa
from django.core.management import CommandError, call_command
from jwt.algorithms import RSAAlgorithm

from events.applications import keys
from events.applications.models import Provider as Trusted
from events.players.models import SignInLink, Token
from tests.support.apps import AppServer, make_app
from tests.support.people import ok
from tests.support.provider import AUDIENCE, ISSUER, Provider


def test_older_keys_work_until_they_are_revoked_with_all_that_they_minted(api, clock, capsys):
    def run(name, **options):
        clock.now += 1
        call_command("app", name, **options)
        return AppServer(api.http, token=capsys.readouterr().out.splitlines()[-1])

    def working(*callers):
        return [each.get("/matches", hosted=True).status_code == 200 for each in callers]

    first, second, stranger = run("Chess Club"), run(" chess  club"), make_app(api).player("1")
    ann = first.player("1")
    assert ok(second.get("/app/players/1"))["id"] == ann.id
    assert first.token not in str(Token.objects.values()[:])
    run("Chess Club", revoke=True, keep_newest=True)
    assert working(first, second, ann, stranger) == [False, True, False, True]
    assert not SignInLink.objects.filter(player=ann.id).exists()
    ann, third = second.player("1"), run("Chess Club", revoke=True)
    assert working(second, ann, third) == [False, False, True]
    with pytest.raises(CommandError, match="no app has that name"):
        run("Chess Clob", revoke=True)


@pytest.mark.one_stack
def test_a_key_set_in_a_file_is_checked_kept_and_read_again(api, tmp_path, capsys):
    provider, file = Provider(), tmp_path / "keys.json"

    def trust(name, document, **changed):
        file.write_text(json.dumps(document), "utf-16")
        given = {"jwks": str(file), "issuer": ISSUER, "audience": AUDIENCE}
        call_command("app", name, **given | changed)

    public = provider.key_set()["keys"][0]
    unusable = [{"kty": "oct", "k": "c2VjcmV0"}, public | {"use": "enc"}, public | {"x": "A"}, 1]
    unusable += [public | {"alg": "none"}, public | {"alg": "HS256"}, {"kty": "RSA"}]
    short = rsa.generate_private_key(65537, 1024).public_key()
    unusable.append(RSAAlgorithm.to_jwk(short, as_dict=True))
    for cause, document, changed in [
        ("no RSA, EC or EdDSA public key", {"keys": unusable}, {}),
        ("jwks_uri", {"jwks_uri": "https://id.example/keys"}, {}),
        ("larger than 256 KiB", ["x" * 300_000], {}),
        ("No such file", {}, {"jwks": str(tmp_path / "none")}),
        ("together", provider.key_set(), {"audience": None}),
    ]:
        with pytest.raises(CommandError, match=cause):
            trust("club", document, **changed)
    assert keys.named("club") is None
    trust("club", {"keys": [*unusable, public | {"d": "private"}]})
    assert Trusted.objects.get().keys == [public]
    said = capsys.readouterr().out
    assert said.count("is left out") == len(unusable)
    assert 'Key "first" is left out: it is for encryption.' in said
    assert "Key 8 is left out: it has 1024 bits, and RSA needs 2048." in said
    with pytest.raises(CommandError, match="belong to the app club"):
        trust("other", provider.key_set())
    assert keys.named("other") is None
    provider.add("next")
    file.write_text(json.dumps(provider.key_set()))
    ok(api.anonymous.post("/tokens", jwt=provider.sign("next")), 201)
