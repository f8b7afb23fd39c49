"""Names that could pass for another's."""

import threading
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.hashers import make_password
from django.db import connection

from events.match.refusal import Refusal
from events.players import accounts, names, operators
from events.players.models import Player
from tests.support.people import Person, ok, refused

PASSWORD = "correct horse"
CYRILLIC_ADA = "\u0410da"


def sign_up(api, name):
    return api.anonymous.post("/players", name=name)


@pytest.mark.one_stack
def test_a_name_that_looks_like_another_is_taken(api):
    twins = {
        "Ada": ["Ada\U000e0100", "Ada \U000e0100", CYRILLIC_ADA, "\u0410DA", "A\ufff0da"],
        "Amie": ["Arnie", "ARNIE"],
        "Ian": ["lan", "1an"],
        "Zoé": ["Z\u03bfe\u0301"],
    }
    bob = api.player("Bob")
    for name, alike in twins.items():
        api.player(name)
        for twin in alike:
            assert "name" in refused(sign_up(api, twin), 409, "name_taken")["errors"]
            refused(bob.request("PATCH", "/me", json={"name": twin}), 409, "name_taken")
    with pytest.raises(Refusal, match="taken"):
        operators.appoint(CYRILLIC_ADA, None)


@pytest.mark.one_stack
def test_a_name_of_ignorable_characters_alone_is_refused(api):
    for blank in ("\U000e0100", "\u3164", "\uffa0 \U000e01ef", "\u2065", "\U000e0fff", "\u2800"):
        assert "name" in refused(sign_up(api, blank), 400, "invalid_request")["errors"]


@pytest.mark.one_stack
def test_no_name_is_refused_for_its_script(api):
    for name in (
        "Ada",
        "Adá",
        "Анна",
        "Ελένη",
        "דנה",
        "نور",
        "田中",
        "葛\U000e0100",
        "Aда太",
        "🎲",
    ):
        assert ok(sign_up(api, name), 201)["name"] == name


def test_accounts_that_clashed_before_the_upgrade_keep_their_names_and_sign_in(api):
    old, hashed = ["Ada", CYRILLIC_ADA, "Ada\U000e0100", "\U000e0100"], make_password(PASSWORD)
    Player.objects.bulk_create(
        Player(id=f"old{n}", name=name, name_key=names.key(name), password=hashed, created_at=0)
        for n, name in enumerate(old)
    )
    migration = import_module("events.migrations.0008_ratings_and_names")
    migration.fill_skeletons(apps, connection.schema_editor())
    for number, name in enumerate(old):
        session = ok(api.anonymous.post("/tokens", name=name, password=PASSWORD), 201)
        assert (session["id"], session["name"]) == (f"old{number}", name)
        if number < 3:
            ok(Person(api.http, **session).request("PATCH", "/me", json={"name": name}))
    refused(sign_up(api, "Ad\u0430"), 409, "name_taken")


def test_of_lookalikes_that_sign_up_in_the_same_instant_one_gets_the_name(api):
    twins = [f"{a}d{b}" for a in "A\u0410\u0391" for b in "a\u0430"]
    ready = threading.Barrier(len(twins))

    def attempt(name):
        connection.ensure_connection()
        ready.wait()
        try:
            return accounts.sign_up(name, None) and "made"
        except Refusal as refusal:
            return refusal.code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(twins)) as pool:
        assert sorted(pool.map(attempt, twins)) == ["made", *["name_taken"] * 5]
