"""Voiding a match that can't be loaded."""

import io
import json

import pytest
from django.core.management import call_command
from django.db import connection

from events.engine import commit, outbox
from events.lobby import caps
from events.ratings.models import RatingRow
from events.storage import editions, flags, triggers
from events.storage.models import MatchRow, StoredEdition
from games.faraway.events import RegionPlayed
from games.kit import registry
from tests.support.cases import Desk, console_operator, dispute, play_some, rewrite
from tests.support.people import ok, refused


def uninstall(patch, match_id):
    patch.setattr(registry, "_games", {})
    patch.setattr(registry, "_entry_points", dict)


def rules_raise(patch, match_id):
    patch.setattr(RegionPlayed, "apply", lambda *_: [][0])
    MatchRow.objects.filter(id=match_id).update(snapshot=b"damaged")


def rules_raise_and_no_row(patch, match_id):
    rules_raise(patch, match_id)
    MatchRow.objects.filter(id=match_id).delete()


def damage_edition(patch, match_id):
    patch.setattr(editions, "builtin_editions", lambda game: {})
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET session_replication_role = replica")
        StoredEdition.objects.update(document="{}")
        if connection.vendor == "postgresql":
            cursor.execute("RESET session_replication_role")
    triggers.install(connection)
    editions.load.cache_clear()


def rebuild(*arguments):
    call_command("rebuild", *arguments, stdout=io.StringIO())


@pytest.mark.parametrize("fault", [uninstall, rules_raise, rules_raise_and_no_row, damage_edition])
def test_it_is_voided_and_frees_its_players(api, operator, fault):
    match_id, (ada, bob) = api.table()
    play_some(match_id, (ada, bob), 3)
    path, seq = f"/matches/{match_id}", ada.match(match_id)["seq"]
    with pytest.MonkeyPatch.context() as patch:
        fault(patch, match_id)
        commit.forget(match_id)
        refused(ada.get(path), 503, "unavailable")
        refused(ada.post(f"{path}/void"), 403, "forbidden")
        ok(operator.post(f"{path}/void", seen=seq), 204)
        refused(operator.post(f"{path}/void"), 409, "wrong_status")
        for _ in range(2):
            assert "was voided" in refused(ada.get(path), 503, "unavailable")["detail"]
            assert caps.live_matches(ada.id) == set() and not flags.flagged().exists()
            listed = [
                (m["id"], m["status"]) for m in ok(ada.get("/matches", mine="true"))["results"]
            ]
            assert listed == ([] if fault is uninstall else [(match_id, "voided")])
            rebuild("--check")
            MatchRow.objects.all().delete()
            rebuild()
    [notice] = outbox.read([outbox.MATCH_OVER], 0)
    mended = ada.match(match_id)
    assert (mended["status"], mended["seq"], notice.seq) == ("voided", seq + 1, seq + 1)
    assert json.loads(notice.data) == {"status": "voided", "hash": mended["hash"]}
    if fault is not damage_edition:
        assert ok(operator.get(f"{path}/audit"))["verdict"]["status"] == "sound"


def test_the_console_voids_a_finished_one_by_a_ruling_and_ratings_follow(api, front, clock):
    match_id, (ada, bob) = api.table()
    play_some(match_id, (ada, bob), 3)
    ok(bob.post(f"/matches/{match_id}/resign"))
    clock.work()
    assert RatingRow.objects.get(player=ada.id).played == 1
    console_operator()
    desk = Desk(transport=front, base_url="http://console.test")
    desk.sign_in()
    with pytest.MonkeyPatch.context() as patch:
        uninstall(patch, match_id)
        case = f"/disputes/{dispute(ada, match_id)['id']}"
        assert case in desk.page("/") and 'data-testid="unloadable"' in desk.page(case)
        ruling = {"outcome": "upheld", "remedy": "void"}
        assert "Rating today" in desk.post(f"{case}/preview", **ruling).text
        assert desk.post(f"{case}/ruling", **ruling).status_code == 303
        clock.work()
        assert "It is void" in desk.page(case) and "No match is stuck" in desk.page("/")
        assert list(RatingRow.objects.values_list("played", "points")) == [(0, 0), (0, 0)]
        rebuild("--check")


@pytest.mark.one_stack
def test_a_damaged_event_stops_neither_the_void_nor_the_exports_of_others(api, clock, operator):
    match_id, players = api.table()
    seq = players[0].move(match_id)["receipt"]["action"]["seq"]
    rewrite(match_id, seq, lambda data: data.update(seat="nobody"))
    MatchRow.objects.update(snapshot=b"damaged")
    ok(operator.post(f"/matches/{match_id}/void"), 204)
    sound, _ = api.table()
    ok(operator.post(f"/matches/{sound}/void"))
    clock.work()
    rebuild()
    assert caps.live_matches(players[0].id) == set()
    assert sound in api.anonymous.get("/exports").text
