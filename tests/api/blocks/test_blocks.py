from events.blocks import blocking
from tests.support.people import ok, refused


def blocked(person):
    return [each["player"]["name"] for each in ok(person.get("/me/blocks"))["results"]]


def test_a_block_counts_both_ways_until_its_owner_lifts_it(api):
    ada, bob, cy = api.player(), api.player(), api.player()
    for _ in range(2):
        ok(ada.request("PUT", f"/me/blocks/{bob.id}"), 204)
    assert (blocked(ada), blocked(bob)) == ([bob.name], [])
    assert [blocking.avoided_by(each.id) for each in (ada, bob, cy)] == [{bob.id}, {ada.id}, set()]
    ok(bob.request("DELETE", f"/me/blocks/{ada.id}"), 204)
    assert blocking.avoided_by(bob.id) == {ada.id}
    for _ in range(2):
        ok(ada.request("DELETE", f"/me/blocks/{bob.id}"), 204)
    assert blocking.avoided_by(bob.id) == set()


def test_oneself_nobody_and_one_too_many_are_refused(api, monkeypatch):
    monkeypatch.setattr(blocking, "MOST_BLOCKS", 1)
    ada, bob, cy = api.player(), api.player(), api.player()
    refused(ada.request("PUT", f"/me/blocks/{ada.id}"), 400, "invalid_request")
    refused(ada.request("PUT", "/me/blocks/nobody"), 404, "not_found")
    ok(ada.request("PUT", f"/me/blocks/{bob.id}"))
    refused(ada.request("PUT", f"/me/blocks/{cy.id}"), 429, "rate_limited")
    ok(ada.request("PUT", f"/me/blocks/{bob.id}"))
    assert blocked(ada) == [bob.name]


def test_a_block_goes_with_either_account(api):
    ada, bob = api.player(), api.player()
    ok(ada.request("PUT", f"/me/blocks/{bob.id}"))
    ok(bob.request("PUT", f"/me/blocks/{ada.id}"))
    ok(bob.request("DELETE", "/me"))
    assert blocking.avoided_by(ada.id) == set()
