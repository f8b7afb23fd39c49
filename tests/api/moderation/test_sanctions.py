import pytest

from events.log import times
from events.moderation import reports
from events.moderation.models import Report, Sanction
from tests.support.people import ok, refused

PASSWORD = "a long password"


def sanction(operator, player, kind, headers=None, **more):
    body = {"kind": kind, "reason": "Rude."} | more
    return operator.post(f"/players/{player.id}/sanctions", headers, **body)


def lift(operator, given):
    return operator.request("DELETE", f"/players/{given['player']}/sanctions/{given['id']}")


def test_a_mute_holds_until_the_last_one_ends_or_is_lifted(api, clock, operator):
    match_id, (ada, _) = api.table(turn_seconds=None)
    chat = f"/matches/{match_id}/chat"
    brief = ok(sanction(operator, ada, "mute", until=times.spell(clock.now + 60_000)), 201)
    endless = ok(sanction(operator, ada, "mute"))
    assert ada.move(match_id)
    for _ in range(2):
        ok(lift(operator, endless), 204)
    refused(ada.post(chat, text="Hi"), 403, "muted")
    assert ok(ada.get("/me"))["sanctions"] == [brief]
    clock.now += 60_000
    ok(ada.post(chat, text="Hi"))
    assert ok(ada.get("/me"))["sanctions"] == []
    assert Sanction.objects.get(id=endless["id"]).lifted_by == operator.id


def test_a_suspended_player_leaves_open_tables_and_goes_to_autopilot(api, clock, operator):
    match_id, (ada, bob) = api.table(turn_seconds=10)
    waiting = ada.create()["id"]
    given = ok(sanction(operator, ada, "suspend"))
    assert ada.match(waiting)["you"] is None
    action = ada.match(match_id)["prompt"]["choices"][0]["action"]
    refused(ada.act(match_id, action), 403, "suspended")
    for _ in range(6):
        while bob.move(match_id):
            pass
        clock.wait(11)
    assert [seat["control"] for seat in ada.match(match_id)["seats"]] == ["autopilot", "player"]
    ok(lift(operator, given))
    ok(ada.post("/matches", game="faraway", seats=2))


def test_a_rename_takes_the_name_away_but_not_the_way_in(api, operator):
    rude = api.player("Rude Name", password=PASSWORD)
    match_id = rude.create()["id"]
    given = ok(sanction(operator, rude, "rename", {"Idempotency-Key": "k"}))
    name = ok(rude.get("/me"))["name"]
    assert name.startswith("Player ")
    assert "Rude Name" not in api.anonymous.get(f"/matches/{match_id}/events").text
    assert ok(sanction(operator, rude, "rename", {"Idempotency-Key": "k"}), 201) == given
    assert ok(api.anonymous.post("/tokens", name="rude name", password=PASSWORD))["name"] == name
    refused(rude.request("PATCH", "/me", json={"name": "RUDE  name"}), 403, "forbidden")
    ok(rude.request("PATCH", "/me", json={"name": "Polite"}))
    ok(lift(operator, given))
    ok(rude.request("PATCH", "/me", json={"name": "Rude Name"}))


def test_nobody_takes_a_name_while_a_rename_bars_it(api, clock, operator):
    rude, other = api.player("Rude Name", password=PASSWORD), api.player()
    ok(sanction(operator, rude, "rename", until=times.spell(clock.now + 60_000)))
    for name in ("Rude Name", "RUDE  name", "Rude Narne", "Rude N\u0430me"):
        refused(api.anonymous.post("/players", name=name), 409, "name_taken")
        refused(other.request("PATCH", "/me", json={"name": name}), 409, "name_taken")
    assert ok(api.anonymous.post("/tokens", name="Rude Name", password=PASSWORD))["id"] == rude.id
    clock.now += 60_000
    ok(api.anonymous.post("/players", name="Rude Name"), 201)


@pytest.mark.one_stack
def test_a_bad_or_interested_sanction_changes_nothing(api, clock, operator):
    ada = api.player()
    for field, value in (
        ("kind", "ban"),
        ("reason", " "),
        ("reason", "a\0"),
        ("reason", "x" * 2001),
        ("until", "tomorrow"),
        ("until", "2100-01-01T00:00:00"),
        ("until", "0001-01-01T00:00:00+23:00"),
        ("until", "9999-12-31T23:59:59-23:00"),
        ("until", times.spell(clock.now)),
    ):
        body = {"kind": "mute", "reason": "Rude."} | {field: value}
        answer = operator.post(f"/players/{ada.id}/sanctions", **body)
        assert field in refused(answer, 400, "invalid_request")["errors"]
    refused(operator.post("/players/nobody/sanctions", kind="mute", reason="x"), 404, "not_found")
    refused(sanction(operator, operator, "mute"), 403, "forbidden")
    match_id = ada.create()["id"]
    ok(operator.post(f"/matches/{match_id}/join"))
    refused(sanction(operator, ada, "suspend"), 403, "forbidden")
    assert not Sanction.objects.exists()
    ok(operator.post(f"/matches/{match_id}/resign"))
    clock.work()
    given = ok(sanction(operator, ada, "suspend"))
    refused(lift(operator, given | {"player": operator.id}), 404, "not_found")


@pytest.mark.one_stack
def test_a_report_needs_someone_else_a_match_of_theirs_and_room_in_the_queue(api):
    match_id, (ada, bob) = api.table(visibility="private")
    cy = api.player()
    refused(ada.post("/reports", player="nobody", reason="x"), 404, "not_found")
    refused(cy.post("/reports", player=bob.id, match=match_id, reason="x"), 404, "not_found")
    for wrong in ({"player": cy.id, "match": match_id}, {"reason": " "}, {"player": "a\0"}):
        body = {"player": bob.id, "reason": "x"} | wrong
        refused(ada.post("/reports", **body), 400, "invalid_request")
    filed = [
        ok(
            ada.post(
                "/reports", {"Idempotency-Key": str(n % 10)}, player=bob.id, reason=str(n % 10)
            ),
            201,
        )
        for n in range(11)
    ]
    refused(ada.post("/reports", player=bob.id, reason="x"), 429, "rate_limited")
    assert (filed[10], Report.objects.count()) == (filed[0], 10)


def test_an_open_report_is_not_queued_twice(api, operator):
    match_id, (ada, bob) = api.table()

    def report(**more):
        return ok(ada.post("/reports", **{"player": bob.id, "reason": "Rude."} | more), 201)["id"]

    first, elsewhere = report(match=match_id), report()
    assert (report(match=match_id), report()) == (first, elsewhere)
    report(match=match_id, reason="And again.")
    assert Report.objects.count() == 3
    reports.close_with_repeats(Report.objects.get(id=first), operator.id)
    assert Report.objects.get(closed_at=None).id == elsewhere
    assert report(match=match_id) != first


def test_erasure_reaches_reports_and_sanctions(api, operator):
    _, (ada, bob) = api.table()
    ok(ada.post("/reports", player=bob.id, reason="I live at number 9."))
    ok(api.player().post("/reports", player=bob.id, reason=f"He insulted {ada.name}."))
    ok(sanction(operator, bob, "mute", reason=f"You insulted {ada.name}."))
    ok(ada.request("DELETE", "/me"))
    assert {report.reason for report in Report.objects.all()} == {None, "He insulted [erased]."}
    assert Sanction.objects.get().reason == "You insulted [erased]."
    ok(operator.request("DELETE", "/me"))
    assert ok(bob.get("/me"))["sanctions"][0]["reason"] is None
    ok(bob.request("DELETE", "/me"))
    assert (Report.objects.count(), Sanction.objects.count()) == (0, 0)
