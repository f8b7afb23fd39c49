"""Requests about one table that reach real servers in the same instant."""

from collections import Counter
from functools import partial

import pytest

from tests.api.matches.test_races import at_once
from tests.support.lobby import quick_play, seated, send
from tests.support.people import ok, refused

ROUNDS = 10


@pytest.fixture(scope="module")
def servers(live_site):
    """The shared server, and a second one on the same database for these tests."""
    second = live_site.add_server()
    yield live_site.servers[0], second
    live_site.servers.remove(second)
    second.stop()
    second.http.close()


def test_twelve_who_ask_at_once_through_two_servers_fill_three_tables_of_four(servers):
    players = [servers[number % 2].player() for number in range(12)]
    for turn_seconds in (9001, 9002, 9003):
        asks = [partial(quick_play, p, seats=4, turn_seconds=turn_seconds) for p in players]
        counts = Counter(ok(answer)["id"] for answer in at_once(asks))
        assert list(counts.values()) == [4, 4, 4]
        tables = [players[0].match(match_id) for match_id in counts]
        assert {table["status"] for table in tables} == {"playing"}
        assert {who for table in tables for who in seated(table)} == {p.id for p in players}


def test_one_player_who_asks_through_both_servers_at_once_waits_at_one_table(servers):
    ada = servers[0].player()
    asks = [partial(quick_play, ada.at(server), turn_seconds=9004) for server in servers * 2]
    assert len({ok(answer)["id"] for answer in at_once(asks)}) == 1


def test_a_kick_and_the_last_join_give_one_order_or_the_other(servers):
    host, pest, last = servers[0].player(), servers[0].player(), servers[1].player()
    for _ in range(ROUNDS):
        match = host.create(seats=3)
        ok(send(pest, match, "join"))
        kick, join = at_once(
            [partial(send, host, match, "kick", player=pest.id), partial(send, last, match, "join")]
        )
        ok(join)
        now = host.match(match["id"])
        if kick.is_success:
            assert sorted(seated(now)) == sorted([host.id, last.id, "open"])
            refused(send(pest.at(servers[1]), match, "join"), 403, "forbidden")
        else:
            refused(kick, 409, "wrong_status")
            assert (now["status"], seated(now)) == ("playing", [host.id, pest.id, last.id])
            ok(send(pest, match, "join"))


def test_of_a_cancel_and_a_start_exactly_one_takes_effect(servers):
    host = servers[0].player()
    for _ in range(ROUNDS):
        match = host.create()
        cancel, start = at_once(
            [
                partial(send, host, match, "cancel"),
                partial(send, host.at(servers[1]), match, "start"),
            ]
        )
        won, lost = (cancel, start) if cancel.is_success else (start, cancel)
        refused(lost, 409, "wrong_status")
        status = "abandoned" if won is cancel else "playing"
        assert ok(won)["status"] == host.match(match["id"])["status"] == status
