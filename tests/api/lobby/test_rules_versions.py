"""Choosing a version of a game's rules."""

import pytest

from games.kit import BadDocument, Edition, Strict
from tests.games.kit.toy import Auction
from tests.support.contract import Breach, Contract
from tests.support.people import ok, refused

pytestmark = pytest.mark.one_stack


class Quick(Strict):
    quick: bool = False


class Pad(Strict):
    pass


class First(Auction):
    def read_edition(self, document):
        if "lots" in document:
            raise BadDocument("lots: these rules have none")
        return Edition(document)


class Second(Auction):
    rules_version = 2
    options_type, pad_type = Quick, Pad

    def score_pad(self, edition, request):
        return 2, None


GAME = First()
GAME.later_versions = (Second(),)


@pytest.fixture(autouse=True)
def _both(install):
    install(GAME)


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ({}, 1),
        ({"rules_version": 1}, 1),
        ({"rules_version": 2}, 2),
        ({"rules_version": "latest"}, 2),
    ],
)
def test_a_match_and_its_rematch_get_the_rules_asked_for(api, clock, asked, given):
    match_id, (ada, bob) = api.table(game="auction", **asked)
    assert ada.match(match_id)["rules_version"] == given
    ok(bob.post(f"/matches/{match_id}/resign"))
    clock.work()
    assert ok(ada.post(f"/matches/{match_id}/rematch"), 201)["rules_version"] == given


def test_rules_that_are_not_there_are_refused_by_name(api):
    ada = api.player()
    for wrong in (3, 0, "2", "newest", True):
        answer = ada.post("/matches", game="auction", seats=2, rules_version=wrong)
        refused(answer, 400, "invalid_request")
        assert answer.json()["detail"].startswith("rules_version: ")
    assert "1, 2, latest" in ada.post("/matches", game="auction", seats=2, rules_version=3).text
    quoted = ada.post("/matches", game="auction", seats=2, rules_version="2")
    assert "a number from the game's rules_versions, without quotes" in quoted.json()["detail"]
    early = ada.post("/matches", game="auction", seats=2, options={"quick": True})
    refused(early, 400, "invalid_request")


def test_a_game_describes_and_scores_by_the_rules_asked_for(api):
    def described(**query):
        game = ok(api.anonymous.get("/games/auction", **query))
        assert game in ok(api.anonymous.get("/games", **query))["results"]
        return game["rules_version"], game["rules_versions"], "quick" in str(game["schemas"])

    assert described() == (1, [1, 2], False)
    assert described(rules_version="latest") == (2, [1, 2], True)
    refused(api.anonymous.post("/games/auction/score"), 404, "not_found")
    assert ok(api.anonymous.post("/games/auction/score?rules_version=2"))["score"] == 2


def test_an_edition_is_offered_under_the_rules_that_can_read_it(api, operator):
    refused(operator.post("/editions?game=auction", lots=3), 400, "invalid_request")
    digest = ok(operator.post("/editions?game=auction&rules_version=2", lots=3), 201)["digest"]
    for version, offered in ((1, False), (2, True)):
        editions = ok(api.anonymous.get("/games/auction", rules_version=version))["editions"]
        assert (digest in [each["digest"] for each in editions]) is offered
    wrong = operator.post("/matches", game="auction", seats=2, edition=digest)
    assert wrong.json()["detail"].startswith("edition.lots: ")


def test_the_contract_ties_options_to_their_version(api):
    served = Contract(api.anonymous.get("/openapi.json").content)
    new_match = {"$ref": "#/components/schemas/NewMatch"}
    asked = {"game": "auction", "seats": 2, "options": {"quick": True}}
    served.check(new_match, asked | {"rules_version": "latest"})
    served.check(new_match, asked | {"options": {}})
    with pytest.raises(Breach):
        served.check(new_match, asked)
    assert "export interface AuctionV2Options" in api.anonymous.get("/types.d.ts").text
