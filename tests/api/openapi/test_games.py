"""Any game's types are in the contract: ours, a third party's, and those of older rules."""

import random
from typing import Annotated

import msgspec
import pytest

from api.matches.audience import Audience
from api.openapi import document, typescript
from api.routes import API
from events.engine.results import Committed
from events.match import play, seating, standings
from events.match.access import Caller, Listing
from games.kit import EVERYTHING, SPECTATOR, Strict, convert, registry
from games.kit.prompts import random_action
from tests.games.kit import toy
from tests.support.contract import Breach, Contract, checked_in
from tests.support.people import ok, play_out


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


class Match(msgspec.Struct):
    """It has a name that the game's namespace keeps for itself."""

    lots: int


class LaterView(msgspec.Struct):
    match: Match
    open: bool = True


class LaterOptions(Strict):
    house: Annotated[str, msgspec.Meta(pattern=r"^[a-z]+\Z")] = "drouot"


class LaterAuction(toy.Auction):
    rules_version = 2
    earlier = (toy.Auction(),)
    view_type, options_type = LaterView, LaterOptions

    def view(self, state, viewer):
        return LaterView(Match(1))


@pytest.mark.parametrize("slug", ["faraway", "american-dictator", "globalliance"])
def test_a_whole_match_fits_its_own_games_schemas_through_every_kind_of_eye(slug):
    game, contract, rng = registry.find(slug), checked_in(), random.Random(1)
    options = plain(game.complete_options(convert({}, game.options_type), 3, 60))
    terms = seating.Terms(game, registry.default_edition(game), options, 3, 60)
    batch = seating.create("m", bytes(32), terms, 0)
    match = batch.match
    for seat in range(3):
        seating.take_seat(batch, seat, f"p{seat}")

    def eyes(viewer):
        seen = Audience(Committed(match, Listing()), Caller(), "en", seat_names=["a", "b", "c"])
        seen.viewer = viewer
        return seen

    while match.status == "playing":
        seat = min(match.waiting)
        if match.actions < 300 or match.actions % 10 == 0:
            viewer = rng.choice([seat, seat, SPECTATOR, EVERYTHING])
            contract.check(ref(f"{slug}.Match"), plain(eyes(viewer).match()))
        if rng.random() < 0.3:
            play.act(batch, seat, random_action(game.choices(match.table, seat), rng))
        else:
            play.move_bot(batch, seat, rng)
    standings.score(batch)
    contract.check(ref(f"{slug}.Match"), plain(eyes(0).match()))
    events = {"type": "array", "items": ref(f"{slug}.Event")}
    for viewer in (0, SPECTATOR, EVERYTHING):
        contract.check(events, plain(eyes(viewer).events(batch.entries)))


@pytest.mark.one_stack
def test_a_third_partys_game_is_served_with_every_version_of_its_rules(api, clock, install):
    install(toy.Auction())
    old, players = api.table(game="auction")
    install(LaterAuction())
    new = players[0].create("auction", bots=1)
    ended = play_out(old, players, clock.work)

    served = Contract(api.anonymous.get("/openapi.json").content)
    served.check(ref("auction.Match"), new)
    served.check(ref("auction.v1.Match"), ended)
    served.check(ref("Match"), ended)
    with pytest.raises(Breach, match="view"):
        served.check(ref("Match"), ended | {"rules_version": 2, "options": new["options"]})
    assert len(players[0].events(old, views="true")) == ended["seq"]
    creating = served.paths["/api/v1/matches"]["post"]["requestBody"]["content"]
    example = creating["application/json"]["examples"]["auction"]["value"]
    ok(players[0].post("/matches", **example), 201)

    types = api.anonymous.get("/types.d.ts").text
    assert "export interface AuctionView {\n  match: AuctionMatch2;\n  open: boolean;\n}" in types
    assert "export interface AuctionV1View {\n  cash: number[];" in types


def test_a_python_pattern_becomes_one_that_javascript_reads():
    schemas = document.build(API, [LaterAuction()])["components"]["schemas"]
    assert schemas["auction.Options"]["properties"]["house"]["anyOf"][0]["pattern"] == "^[a-z]+$"


def test_names_never_collide_whatever_games_are_called():
    slugs = ["new", "a-b", "a_b", "7-wonders"]
    built = document.build(API, [type("Named", (toy.Auction,), {"slug": slug})() for slug in slugs])
    names = typescript.type_names(built)
    assert len(set(names.values())) == len(built["components"]["schemas"])
    assert [names["NewMatch"], *(names[f"{slug}.Match"] for slug in slugs)] == [
        *("NewMatch", "NewMatch2", "ABMatch", "ABMatch2", "Game7WondersMatch")
    ]


def test_a_game_that_raises_loses_only_its_examples(caplog):
    class Faulty(toy.Auction):
        def setup(self, state, dice):
            raise ZeroDivisionError

    built = document.build(API, [Faulty(), registry.find("faraway")])
    creating = built["paths"]["/api/v1/matches"]["post"]["requestBody"]["content"]
    assert list(creating["application/json"]["examples"]) == ["faraway"]
    assert "auction.View" in built["components"]["schemas"]
    assert "auction has no examples" in caplog.text


@pytest.mark.one_stack
def test_an_amended_result_says_so_because_its_sheets_may_be_anything(api, clock, operator):
    match_id, (ada, bob) = api.table()
    ok(bob.post(f"/matches/{match_id}/resign"))
    clock.work()
    assert ada.match(match_id)["result"]["amended"] is False
    dispute = ok(ada.post(f"/matches/{match_id}/disputes", seq=1, reason="The score"))
    ranks = [{"seat": seat, "rank": 1, "sheet": [seat]} for seat in (0, 1)]
    ruling = {"outcome": "upheld", "remedy": "amend", "standings": ranks}
    ok(operator.post(f"/disputes/{dispute['id']}/ruling", **ruling))

    amended = ada.match(match_id)
    assert amended["result"]["amended"] is True
    assert ada.events(match_id)[-1]["type"] == "match.amended"
    assert ada.match(match_id, at=amended["seq"] - 1)["result"]["amended"] is False
