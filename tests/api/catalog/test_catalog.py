"""Games, their schemas, editions, the score pad and the keys."""

import jsonschema_rs
import pytest

from games.kit import registry
from games.kit.documents import digest
from tests.support.people import ok, refused

GAMES = ["american-dictator", "faraway", "globalliance"]


def test_games_are_listed_in_either_language(api):
    english = {game["slug"]: game for game in ok(api.anonymous.get("/games"))["results"]}
    french = ok(api.anonymous.get("/games/faraway", lang="fr"))
    assert set(GAMES) <= set(english)
    assert (french["min_seats"], french["max_seats"]) == (2, 6)
    assert french["summary"] != english["faraway"]["summary"]
    refused(api.anonymous.get("/games/chess"), 404, "not_found")
    refused(api.anonymous.get("/games/faraway", rules_version=99), 404, "not_found")


@pytest.mark.parametrize("slug", GAMES)
def test_a_games_schemas_describe_what_its_matches_send(api, clock, slug):
    schemas = ok(api.anonymous.get(f"/games/{slug}"))["schemas"]
    valid = {name: jsonschema_rs.validator_for(schema).validate for name, schema in schemas.items()}
    match_id, (ada,) = api.table(game=slug, bots=1)
    for _ in range(15):
        clock.work()
        match = ada.match(match_id)
        valid["options"](match["options"])
        valid["view"](match["view"])
        for choice in match["prompt"]["choices"]:
            valid["actions"](choice["action"])
        ada.move(match_id)
    for event in ada.events(match_id) + api.anonymous.events(match_id):
        valid["events"](event)
    valid["edition"](ok(ada.get(f"/editions/{match['edition']}")))


@pytest.mark.parametrize("slug", GAMES)
def test_an_edition_is_served_under_its_digest_for_ever(api, slug):
    [listed] = ok(api.anonymous.get(f"/games/{slug}"))["editions"]
    response = api.anonymous.get(f"/editions/{listed['digest']}")
    assert digest(response.json()) == listed["digest"]
    assert "immutable" in response.headers["cache-control"]
    again = api.anonymous.get(response.url.path[7:], {"If-None-Match": response.headers["etag"]})
    assert again.status_code == 304
    refused(api.anonymous.get(f"/editions/{'0' * 64}"), 404, "not_found")


def test_a_match_outlives_the_built_in_edition_that_it_was_played_with(api, monkeypatch):
    from events.storage import editions

    match_id, (ada, _) = api.table()
    monkeypatch.setattr(editions, "builtin_editions", lambda game: {})
    editions.load.cache_clear()
    assert ada.move(match_id)["match"]["edition"] == (
        registry.default_edition(registry.find("faraway")).digest
    )


def test_the_score_pad_needs_no_token(api):
    pad = api.anonymous.post("/games/faraway/score", regions=[44, 49, 14, 28], sanctuaries=[12, 28])
    assert ok(pad)["score"] == 22
    assert [line["fame"] for line in ok(pad)["sheet"]["regions"]] == [6, 12, 2, 0]
    bad = api.anonymous.post("/games/faraway/score", regions=[69], sanctuaries=[])
    assert "69" in refused(bad, 400, "invalid_request")["detail"]
    refused(api.anonymous.post("/games/globalliance/score"), 404, "not_found")


def test_receipts_are_signed_by_the_listed_key(api):
    [key] = ok(api.anonymous.get("/keys"))["results"]
    assert key["current"]
    assert api.player().create()["receipt"]["key"] == key["key"]
