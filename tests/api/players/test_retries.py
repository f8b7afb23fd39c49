"""Repeating a sign-up with its `retry_secret`."""

import pytest

from tests.support.people import ok, refused

SECRET, PASSWORD = "0123456789abcdef" * 2, "a long password"


@pytest.mark.parametrize("password", [None, PASSWORD])
def test_only_the_same_request_within_ten_minutes_gives_the_same_player(api, clock, password):
    asked = {"name": "Ada", "password": password, "retry_secret": SECRET}
    first = api.player(**asked)
    clock.now += 599_999
    for each in (api.player(**asked), first):
        assert ok(each.get("/me"))["id"] == first.id
    for changed in (
        {"retry_secret": "f" * 32},
        {"retry_secret": None},
        {"password": None if password else PASSWORD},
        {"password": "another password"},
        {"name": "ada"},
        {"bot": True},
    ):
        refused(api.anonymous.post("/players", **asked | changed), 409, "name_taken")
    assert api.player("Bob", retry_secret=SECRET).id != first.id
    clock.now += 1
    refused(api.anonymous.post("/players", **asked), 409, "name_taken")


@pytest.mark.one_stack
def test_a_change_or_a_sign_out_ends_it_and_the_secret_is_long(api):
    def again(name):
        return api.anonymous.post("/players", name=name, retry_secret=SECRET)

    ada, bob = (api.player(name, retry_secret=SECRET) for name in ("Ada", "Bob"))
    for name in ("Eve", "Ada"):
        ok(ada.request("PATCH", "/me", json={"name": name}))
    ok(bob.request("DELETE", "/tokens/current"))
    assert [again(name).status_code for name in ("Ada", "Bob")] == [409, 409]
    for secret in ("f" * 31, "f" * 65, "g" * 32, "f" * 32 + "\n"):
        problem = refused(
            api.anonymous.post("/players", name="Cy", retry_secret=secret), 400, "invalid_request"
        )
        assert "32 to 64 hex digits" in problem["detail"]
