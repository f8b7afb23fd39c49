"""Creating, finding, joining, leaving, resigning and playing again."""

import pytest

from events.log.receipts import is_signed
from tests.support.people import ok, play_out, refused


def controls(match):
    return [seat["control"] for seat in match["seats"]]


def ranks(match):
    return [standing["rank"] for standing in match["result"]["standings"]]


def test_the_creator_sits_first_the_bots_last_and_the_last_join_starts_it(api):
    ada, bob = api.player(), api.player()
    match = ada.create(seats=4, bots=2)
    assert (match["status"], match["you"], match["turn_seconds"]) == ("open", 0, 120)
    assert controls(match) == ["player", "open", "bot", "bot"]
    assert match["options"] == {"advanced_setup": False}
    joined = ok(bob.post(f"/matches/{match['id']}/join", entropy="00ff"), 200)
    assert (joined["status"], joined["you"]) == ("playing", 1)
    for shown in (match, joined):
        assert is_signed(shown["receipt"])
        assert (shown["receipt"]["seq"], shown["receipt"]["hash"]) == (shown["seq"], shown["hash"])


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"game": "chess"}, "game"),
        ({"seats": 7}, "seats"),
        ({"seats": "3"}, "seats"),
        ({"seats": True}, "seats"),
        ({"seats": 2.0}, "seats"),
        ({"bots": 2}, "bots"),
        ({"bots": -1}, "bots"),
        ({"turn_seconds": 0}, "turn_seconds"),
        ({"turn_seconds": 604_801}, "turn_seconds"),
        ({"options": {"advanced": True}}, "options.advanced"),
        ({"options": {"advanced_setup": 1}}, "options.advanced_setup"),
        ({"edition": "deluxe"}, "edition"),
        ({"visibility": "secret"}, "visibility"),
        ({"seed": 1}, "seed"),
        ({"secret": "00" * 32}, "secret"),
    ],
)
def test_bad_terms_are_refused_by_field(api, change, field):
    response = api.player().post("/matches", **{"game": "faraway", "seats": 2} | change)
    assert list(refused(response, 400, "invalid_request")["errors"]) == [field]
    assert ok(api.anonymous.get("/matches"))["results"] == []


@pytest.mark.parametrize("entropy", ["ABC", "xyz", "0" * 65, "ab\n", 5])
def test_entropy_is_up_to_64_lower_case_hex_digits(api, entropy):
    match = api.player().create()
    response = api.player().post(f"/matches/{match['id']}/join", entropy=entropy)
    [cause] = refused(response, 400, "invalid_request")["errors"]["entropy"]
    assert "regex" not in cause


def test_a_wrong_value_is_answered_with_the_right_ones(api):
    match_id, (ada, _) = api.table()
    for response, hint in (
        (ada.post("/matches", game="faraway", seats=2, visibility="secret"), "private, public"),
        (ada.act(match_id, {"type": "dance"}), "play_region"),
        (ada.post(f"/matches/{match_id}/actions", type="play_region", card=1), '{"action": '),
        (
            ada.post("/matches", game="globalliance", seats=2, options={"banker_seat": 5}),
            "options.banker_seat: ",
        ),
    ):
        assert hint in refused(response, 400, "invalid_request")["detail"]


def test_in_the_past_you_are_the_seat_that_you_had_then(api):
    ada, bob = api.player(), api.player()
    match_id = ada.create(seats=3)["id"]
    ok(ada.post(f"/matches/{match_id}/leave"))
    assert ok(bob.post(f"/matches/{match_id}/join"))["you"] == 0
    assert [player.match(match_id, at=2)["you"] for player in (ada, bob)] == [0, None]


def test_joining_twice_is_harmless_and_a_full_match_says_so(api):
    match_id, (ada, bob) = api.table()
    assert ok(bob.post(f"/matches/{match_id}/join"))["seq"] == ada.match(match_id)["seq"]
    refused(api.player().post(f"/matches/{match_id}/join"), 409, "match_full")


def test_a_creator_may_stay_out_and_join_later(api):
    ada = api.player()
    match = ada.create(join=False, visibility="private")
    assert (match["you"], controls(match)) == (None, ["open", "open"])
    assert ok(ada.post(f"/matches/{match['id']}/join", entropy="1"))["you"] == 0


def test_a_private_match_is_a_404_without_its_invite(api):
    ada, bob = api.player(), api.player()
    match = ada.create(visibility="private")
    path, invite = f"/matches/{match['id']}", match["invite"]
    missing = refused(bob.get("/matches/none"), 404, "not_found")
    for response in (bob.get(path), bob.get(path, invite="é"), bob.post(f"{path}/join")):
        assert refused(response, 404, "not_found") == missing
    assert "invite" not in ok(api.anonymous.get(path, invite=invite))
    assert ok(bob.post(f"{path}/join", invite=invite))["invite"] == invite


def test_a_seat_can_be_left_only_before_the_start(api):
    ada, bob = api.player(), api.player()
    match = ada.create(seats=3, visibility="private")
    path = f"/matches/{match['id']}"
    ok(bob.post(f"{path}/join", invite=match["invite"]))
    refused(bob.post(f"{path}/resign"), 409, "wrong_status")
    assert controls(ok(bob.post(f"{path}/leave"))) == ["player", "open", "open"]
    refused(bob.get(path), 404, "not_found")
    match_id, (ada, _) = api.table()
    refused(ada.post(f"/matches/{match_id}/leave"), 409, "wrong_status")
    refused(bob.post(f"/matches/{match_id}/leave"), 403, "not_seated")


def test_resigned_seats_are_played_by_a_bot_and_rank_last_the_earliest_lowest(api, clock):
    match_id, players = api.table(seats=4)
    action = players[2].match(match_id)["prompt"]["choices"][0]["action"]
    for seat in (2, 0):
        assert ok(players[seat].post(f"/matches/{match_id}/resign"))["prompt"] is None
    refused(players[2].act(match_id, action), 403, "not_seated")
    refused(players[2].post(f"/matches/{match_id}/reclaim"), 403, "forbidden")
    match = play_out(match_id, players, idle=clock.work)
    assert (ranks(match)[0], ranks(match)[2]) == (3, 4)
    assert sorted(ranks(match)) == [1, 2, 3, 4]


@pytest.mark.parametrize("game", ["faraway", "american-dictator", "globalliance"])
@pytest.mark.parametrize(("seats", "bots", "expected"), [(2, 0, [2, 1]), (3, 2, [3, 1, 1])])
def test_with_one_seat_or_no_player_left_the_rest_share_first_place(
    api, clock, game, seats, bots, expected
):
    """At the start all scores are level, so this is also a tie with a seat that resigned."""
    match_id, (ada, *_) = api.table(seats=seats, bots=bots, game=game)
    assert ok(ada.post(f"/matches/{match_id}/resign"))["status"] == "scoring"
    clock.work()
    match = ada.match(match_id)
    assert (match["result"]["ending"], ranks(match)) == ("resignation", expected)


def test_a_rematch_is_the_same_table_with_a_new_secret_opened_once(api, clock):
    terms = {"seats": 3, "bots": 1, "turn_seconds": 30, "options": {"advanced_setup": True}}
    match_id, (ada, bob) = api.table(visibility="private", **terms)
    refused(ada.post(f"/matches/{match_id}/rematch"), 409, "wrong_status")
    old = play_out(match_id, [ada, bob], idle=clock.work)
    new = ok(bob.post(f"/matches/{match_id}/rematch"), 201)
    assert ok(bob.post(f"/matches/{match_id}/rematch"), 200)["id"] == new["id"]
    assert ada.match(match_id)["rematch"] == new["id"]
    joined = ok(ada.post(f"/matches/{match_id}/rematch"), 200)
    assert (joined["id"], joined["status"]) == (new["id"], "playing")
    for same in ("game", "edition", "options", "turn_seconds", "visibility"):
        assert joined[same] == old[same]
    assert joined["commitment"] != old["commitment"]
    assert controls(joined) == ["player", "player", "bot"]


def test_the_lobby_and_the_inbox(api, clock):
    def found(person, **query):
        return [match["id"] for match in ok(person.get("/matches", **query))["results"]]

    playing, (ada, bob) = api.table()
    clock.serve(1)
    waiting = ada.create(game="american-dictator")["id"]
    clock.serve(1)
    private = ada.create(visibility="private", bots=1)["id"]
    assert found(api.anonymous) == found(ada) == [waiting, playing]
    assert found(bob, status="open") == found(bob, game="american-dictator") == [waiting]
    assert found(ada, mine="true") == [private, waiting, playing]
    assert found(ada, mine="true", game="faraway", status="playing") == [private, playing]
    assert found(ada, my_turn="true") == [private, playing]
    ada.move(playing)
    assert (found(ada, my_turn="true"), found(bob, my_turn="true")) == ([private], [playing])
    assert not {"view", "prompt"} & set(ok(ada.get("/matches"))["results"][0])
    refused(api.anonymous.get("/matches", mine="true"), 401, "unauthenticated")
    for query in ({"status": "late"}, {"mine": "yes"}, {"cursor": "?"}, {"limit": 0}):
        assert refused(ada.get("/matches", **query), 400, "invalid_request")["errors"].keys() == (
            query.keys()
        )


@pytest.mark.parametrize("query", [{}, {"mine": "true"}])
def test_pages_miss_and_repeat_no_match_while_new_ones_open(api, clock, query):
    ada = api.player()
    opened = {ada.create()["id"] for _ in range(5)}
    page = ok(ada.get("/matches", limit=2, **query))
    seen = page["results"]
    clock.serve(1)
    ada.create()
    while page["next"]:
        page = ok(api.http.get(page["next"], headers=ada.headers))
        seen += page["results"]
    assert sorted(match["id"] for match in seen) == sorted(opened)
