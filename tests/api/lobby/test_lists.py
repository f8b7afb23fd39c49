"""The lists of tables to join, and of a host's own."""

import pytest
from django.core.management import CommandError, call_command

from events.lobby.models import WaitingTableRow
from tests.support.lobby import listed, quick_play, send
from tests.support.people import ok


def test_a_table_is_joinable_only_while_someone_waits_at_it(api):
    host, ada, looker = api.player(), api.player(), api.player()
    match = host.create(seats=3)
    assert (
        listed(looker, joinable="true") == listed(api.anonymous, joinable="true") == [match["id"]]
    )
    ok(send(host, match, "leave"))
    assert listed(looker, joinable="true") == []
    assert listed(looker, status="open") == [match["id"]]
    ok(send(ada, match, "join"))
    assert listed(looker, joinable="true") == [match["id"]]
    ok(send(host, match, "start"))
    assert listed(looker, joinable="true") == []


def test_joinable_has_only_tables_where_the_caller_may_sit(api):
    ada, bob = api.player(), api.player()
    api.player().create(visibility="private")
    api.player().create(reserved=[bob.id])
    ok(quick_play(api.player()))
    own = ada.create()
    for_ada = api.player().create(visibility="private", reserved=[ada.id])
    assert listed(ada, joinable="true") == [for_ada["id"]]
    assert listed(api.anonymous, joinable="true") == [own["id"]]


def test_a_host_of_sixty_tables_has_three_in_the_list_however_it_is_paged(api, clock):
    hog, ada, looker = api.player(), api.player(), api.player()
    modest = ada.create()
    other_game = hog.create(game="globalliance")
    for number in range(60):
        clock.now += number % 2 == 0  # Two at a time open in one millisecond.
        hog.create()
    newest = listed(hog, hosted="true")
    expected = [*newest[:3], modest["id"]]
    assert listed(looker, joinable="true") == listed(looker, joinable="true", limit=1) == expected
    assert listed(looker, joinable="true", game="globalliance") == [other_game["id"]]
    ok(send(hog, {"id": newest[0]}, "cancel"))
    assert listed(looker, joinable="true") == [*newest[1:4], modest["id"]]


def test_hosted_has_private_tables_and_combines_with_other_filters(api, clock):
    host, ada = api.player(), api.player()
    made = []
    for terms in ({"visibility": "private", "join": False}, {"bots": 1}, {"game": "globalliance"}):
        clock.now += 1
        made.insert(0, host.create(**terms)["id"])
    ok(send(host, ada.create(), "join"))
    assert listed(host, hosted="true", limit=2) == made
    assert listed(host, hosted="true", mine="true") == made[:2]
    assert listed(host, hosted="true", status="playing") == [made[1]]
    assert listed(host, hosted="true", game="globalliance") == [made[0]]


def test_a_rebuild_restores_the_list_and_keeps_reservations(api):
    host, ada = api.player(), api.player()
    match = host.create(reserved=[ada.id])
    WaitingTableRow.objects.all().delete()
    with pytest.raises(CommandError, match="1 of 1 matches differ"):
        call_command("rebuild", check=True)
    call_command("rebuild")
    assert listed(ada, joinable="true") == [match["id"]]
    assert listed(api.player(), joinable="true") == []
