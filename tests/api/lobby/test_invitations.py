"""Reserved tables, declines, and a rematch that keeps its seats."""

import pytest

from events.lobby.models import AdmissionRow
from tests.support.lobby import listed, seated, send
from tests.support.people import ok, refused


@pytest.mark.parametrize(
    ("visibility", "refusal"), [("public", (403, "forbidden")), ("private", (404, "not_found"))]
)
def test_only_the_reserved_and_the_host_may_sit(api, visibility, refusal):
    host, ada, stranger = api.player(), api.player(), api.player()
    match = host.create(visibility=visibility, join=False, reserved=[ada.id, ada.id, host.id])
    assert (match["reserved"], match["declined"]) == ([ada.id], [])
    refused(send(stranger, match, "join"), *refusal)
    refused(send(stranger, match, "join", invite=match.get("invite")), *refusal)
    assert listed(stranger, invited="true") == []
    assert listed(ada, invited="true") == [match["id"]]
    ok(send(ada, match, "join"))
    assert listed(ada, invited="true") == []
    assert seated(ok(send(host, match, "join"))) == [ada.id, host.id]


def test_a_decline_gives_the_place_up_and_the_table_stays_reserved(api):
    host, ada, stranger = api.player(), api.player(), api.player()
    match = host.create(reserved=[ada.id])
    before = host.get(f"/matches/{match['id']}").headers["etag"]
    for _ in range(2):
        assert ok(send(ada, match, "decline"), 200)["declined"] == [ada.id]
    now = ok(host.get(f"/matches/{match['id']}", {"If-None-Match": before}), 200)
    assert (now["reserved"], now["declined"], now["seq"]) == ([], [ada.id], match["seq"])
    assert listed(ada, invited="true") == listed(ada, joinable="true") == []
    for player in (ada, stranger):
        refused(send(player, match, "join"), 403, "forbidden")
    for player in (host, stranger):
        refused(send(player, match, "decline"), 403, "forbidden")


def test_declining_frees_a_seat_but_only_before_the_start(api):
    host, ada, bob = api.player(), api.player(), api.player()
    match = host.create(seats=4, visibility="private", reserved=[ada.id, bob.id])
    for player in (ada, bob):
        ok(send(player, match, "join"))
    assert seated(ok(send(ada, match, "decline"))) == [host.id, "open", bob.id, "open"]
    ok(send(host, match, "start"))
    refused(send(bob, match, "decline"), 409, "wrong_status")


def test_an_invitation_goes_with_its_table(api):
    host, ada = api.player(), api.player()
    ok(send(host, host.create(reserved=[ada.id]), "cancel"))
    assert listed(ada, invited="true") == []


def test_a_stranger_cannot_take_a_seat_in_a_reserved_rematch(api, clock):
    match_id, (ada, bob) = api.table(seats=3, bots=1, rated=False, open_seconds=60)
    old = {"id": match_id}
    for player in (ada, bob):
        ok(send(player, old, "resign"))
    clock.work()
    new = ok(send(bob, old, "rematch", reserve=True), 201)
    assert (new["host"], new["reserved"]) == (bob.id, [ada.id])
    refused(send(api.player(), new, "join"), 403, "forbidden")
    assert listed(ada, invited="true") == [new["id"]]
    clock.wait(3600)
    assert seated(ok(send(ada, old, "rematch"), 200)) == [bob.id, ada.id, "bot"]


@pytest.mark.parametrize("closing", ["cancel", "void", "expire"])
def test_a_rematch_that_never_started_is_replaced_and_one_that_did_is_not(
    api, clock, operator, closing
):
    match_id, (ada, bob) = api.table()
    old = {"id": match_id}
    ok(send(ada, old, "resign"))
    clock.work()
    first = ok(send(ada, old, "rematch", reserve=True), 201)
    if closing == "expire":
        clock.wait(24 * 3600 + 1)
    else:
        ok(send(ada if closing == "cancel" else operator, first, closing))
    before = ada.get(f"/matches/{match_id}").headers["etag"]
    second = ok(send(bob, old, "rematch", reserve=True), 201)
    assert (second["status"], second["reserved"]) == ("open", [ada.id])
    now = ok(ada.get(f"/matches/{match_id}", {"If-None-Match": before}), 200)
    assert now["rematch"] == second["id"] != first["id"]
    assert seated(ok(send(ada, old, "rematch"), 200)) == [bob.id, ada.id]
    ok(send(operator, second, "void"))
    assert ok(send(ada, old, "rematch"), 200)["id"] == second["id"]


@pytest.mark.one_stack
def test_a_table_is_reserved_only_if_someone_else_can_sit_at_it(api):
    host, cleo = api.player(), api.player()
    for wrong, cause in (
        ({"reserved": [host.id]}, "other than yourself"),
        ({"reserved": [cleo.id], "bots": 1}, "no seat is left"),
        ({"reserved": [cleo.id], "bots": 2, "join": False}, "no seat is left"),
    ):
        answer = host.post("/matches", game="faraway", seats=2, **wrong)
        assert cause in refused(answer, 400, "invalid_request")["detail"]
    assert listed(host, hosted="true") == []
    assert host.create(reserved=[cleo.id], bots=1, join=False)["status"] == "open"


@pytest.mark.one_stack
def test_a_reserved_rematch_has_someone_for_its_free_seats(api, clock):
    host, cleo = api.player(), api.player()
    challenge, empty, solo = host.create(reserved=[cleo.id]), host.create(), host.create(bots=1)
    for match, ending in ((challenge, "cancel"), (empty, "cancel"), (solo, "resign")):
        ok(send(host, match, ending))
    clock.work()
    assert ok(send(host, challenge, "rematch", reserve=True), 201)["reserved"] == [cleo.id]
    problem = refused(send(host, empty, "rematch", reserve=True), 400, "invalid_request")
    assert "no other player" in problem["detail"]
    ok(send(host, empty, "rematch"), 201)
    assert ok(send(host, solo, "rematch", reserve=True), 201)["status"] == "playing"


def test_erasure_forgets_invitations_and_cancels_the_hosts_reserved_tables(api):
    leaver, ada, stranger = api.player(), api.player(), api.player()
    invited, declined = ada.create(reserved=[leaver.id]), ada.create(reserved=[leaver.id])
    kicked, hosted = ada.create(seats=3), leaver.create(reserved=[ada.id])
    ok(send(leaver, declined, "decline"))
    ok(send(leaver, kicked, "join"))
    ok(send(ada, kicked, "kick", player=leaver.id))
    ok(leaver.request("DELETE", "/me"))
    assert leaver.id not in str(list(AdmissionRow.objects.values()))
    assert ada.match(hosted["id"])["status"] == "abandoned"
    assert ada.match(invited["id"])["reserved"] == []
    refused(send(stranger, invited, "join"), 403, "forbidden")


def test_a_stream_tells_of_invitations_and_declines_only_if_asked(live):
    host, ada = live.player(), live.player()
    earlier = host.create(reserved=[ada.id])
    with (
        ada.stream("/me/stream", invitations="true") as asked,
        ada.stream("/me/stream") as plain,
        host.stream("/me/stream", invitations="true") as hosts,
    ):
        _, kind, shown = next(asked)
        assert (kind, shown["id"]) == ("invitation", earlier["id"])
        match = host.create(visibility="private", reserved=[ada.id])
        _, kind, shown = next(asked)
        assert (kind, shown["id"], shown["host"]) == ("invitation", match["id"], host.id)
        ok(send(ada, match, "decline"))
        _, kind, shown = next(hosts)
        assert (kind, shown["match"]["id"]) == ("declined", match["id"])
        assert shown["player"] == {"id": ada.id, "name": ada.name}
        ok(send(ada, earlier, "join"))
        assert next(plain)[1] == next(asked)[1] == "turn"
