"""The command `sign-in-link`."""

import pytest
from django.core.management import CommandError, call_command

from events.players import links
from tests.support.people import Person, ok, refused


@pytest.fixture
def link(api, capsys):
    def make(name):
        call_command("sign-in-link", name, url="https://games.example.org/")
        page, _, secret = capsys.readouterr().out.splitlines()[-1].partition("#/sign-in/")
        assert page == "https://games.example.org/"
        return secret

    return make


def test_a_link_works_once_signs_the_others_out_and_leaves_a_trace(api, link):
    ada = api.player("Ada")
    replaced, secret = link("Ada"), link(" ada ")
    assert ok(ada.get("/me"))["sign_in_link_used_at"] is None
    refused(api.anonymous.post("/tokens/from-link", secret=replaced), 401, "unauthenticated")
    back = Person(api.http, **ok(api.anonymous.post("/tokens/from-link", secret=secret), 201))
    assert back.id == ada.id and ok(back.get("/me"))["sign_in_link_used_at"]
    refused(ada.get("/me"), 401, "unauthenticated")
    refused(api.anonymous.post("/tokens/from-link", secret=secret), 401, "unauthenticated")


@pytest.mark.one_stack
def test_a_link_expires_and_needs_a_player_and_an_address(api, clock, link):
    api.player("Ada")
    secret = link("Ada")
    clock.now += links.LASTS
    refused(api.anonymous.post("/tokens/from-link", secret=secret), 401, "unauthenticated")
    with pytest.raises(CommandError, match="no player has that name"):
        link("Nobody")
    with pytest.raises(CommandError, match="--url"):
        call_command("sign-in-link", "Ada", url="games.example.org")
