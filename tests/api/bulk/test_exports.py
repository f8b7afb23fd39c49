import gzip
import json

import pytest

from api.bulk import views
from events.bulk import lines, selecting
from events.bulk.selecting import Selection
from events.engine import outbox
from events.limits import rates
from events.log import times
from events.storage.models import MatchRow, Notice, SeatRow
from tests.events.proof.commands import turnlog
from tests.support import pig
from tests.support.apps import make_app
from tests.support.people import ok, refused
from tests.support.signing import signed_table

PLAIN = {"Accept-Encoding": "identity"}


def read(person, **query):
    response = person.get("/exports", **query)
    assert response.status_code == 200, response.text
    return [json.loads(line) for line in response.text.splitlines()]


def ids(person, **query):
    return [line["receipt"]["match"] for line in read(person, **query)]


def end(clock, match_id, player):
    ok(player.post(f"/matches/{match_id}/resign"))
    clock.wait(1)
    return match_id


def over(api, clock, **terms):
    match_id, players = api.table(**terms)
    return end(clock, match_id, players[0]), players


def test_each_line_is_an_export_in_the_order_of_ending(api, clock, tmp_path, monkeypatch):
    monkeypatch.setattr(selecting, "_POSITIONS_AT_ONCE", 2)
    monkeypatch.setattr(outbox, "_NUMBERED_AT_ONCE", 1)
    assert read(api.anonymous) == []
    with pig.installed():
        late, (ada, _) = signed_table(api)
        ada.move(late)
        api.table()
        order = [over(api, clock, game=game)[0] for game in ("pig", "globalliance")]
        order.append(end(clock, late, ada))
        found = read(api.anonymous)
        assert [line["receipt"]["match"] for line in found] == order
        assert len(found[-1]["signatures"]) == 1
        for number, line in enumerate(found, 1):
            assert ids(api.anonymous, after=line.pop("cursor")) == order[number:]
            assert line == ok(api.anonymous.get(f"/matches/{order[number - 1]}/export"))

        answer = api.anonymous.get("/exports")
        assert answer.headers["content-encoding"] == "gzip"
        (tmp_path / "all").write_bytes(gzip.compress(answer.content))
        assert turnlog("verify", tmp_path / "all").out.endswith("Verified 3 matches: 3 sound.\n")
        assert turnlog("export", "--all").out == answer.text


def test_a_voided_match_comes_again_but_once_to_a_new_reader(api, clock, operator):
    first, second = (over(api, clock)[0] for _ in range(2))
    early, late = (line["cursor"] for line in read(api.anonymous))
    ok(operator.post(f"/matches/{first}/void"))
    [again] = read(api.anonymous, after=late)
    assert (again["receipt"]["match"], again["events"][-1]["type"]) == (first, "match.voided")
    assert ids(api.anonymous) == ids(api.anonymous, after=early) == [second, first]


@pytest.mark.one_stack
def test_a_match_that_is_voided_during_the_download_is_in_it(api, clock, operator, monkeypatch):
    monkeypatch.setattr(lines, "_LOADED_AT_ONCE", 1)
    order = [over(api, clock)[0] for _ in range(3)]
    found = lines.exports(Selection(caller=None), 0)
    exports = [next(found)]
    ok(operator.post(f"/matches/{order[1]}/void"))
    text = b"".join(lines.pieces(iter([*exports, *found])))
    given = [json.loads(line)["receipt"]["match"] for line in text.splitlines()]
    assert given == [order[0], order[2], order[1]]


def test_a_private_match_is_for_its_players_and_its_host(api, clock, operator):
    public, _ = over(api, clock)
    host, ada, bo = api.player(), api.player(), api.player()
    match = host.create(visibility="private", join=False)
    for player in (ada, bo):
        ok(player.post(f"/matches/{match['id']}/join", invite=match["invite"]))
    private = end(clock, match["id"], ada)
    for insider in (host, bo):
        assert ids(insider) == [public, private]
    for outsider in (api.anonymous, api.player(), operator):
        assert ids(outsider) == [public] and ids(outsider, player=bo.id) == []
    assert turnlog("export", "--all").out.count("\n") == 2


def test_an_app_gets_the_private_matches_that_it_hosts_or_its_players_sit_in(api, clock):
    club, rival = make_app(api), make_app(api, "rival")
    ada = club.player("ada")
    hosted = club.create(visibility="private")["id"]
    ok(club.post(f"/matches/{hosted}/cancel"))
    played = end(clock, ada.create(visibility="private", bots=1)["id"], ada)
    over(api, clock, visibility="private")
    assert (ids(club), ids(ada), ids(rival)) == ([hosted, played], [played], [])


def test_filters(api, clock):
    first, (ada, _) = over(api, clock)
    between = times.spell(clock.now + 1000)
    clock.wait(1)
    second, _ = over(api, clock, game="american-dictator")
    edge = read(api.anonymous)[1]["events"][-1]["at"]
    MatchRow.objects.all().delete()  # Projections may be emptied at any time.
    SeatRow.objects.all().delete()
    for query, wanted in (
        ({"player": ada.id}, [first]),
        ({"game": "american-dictator"}, [second]),
        ({"game": "american-dictator", "player": ada.id}, []),
        ({"since": edge}, [second]),
        ({"until": edge}, [first]),
        ({"until": between.replace("Z", " 00:00")}, [first]),
        ({"since": "2001-01-01", "until": "9999-12-31"}, [first, second]),
    ):
        assert ids(api.anonymous, **query) == wanted, query
        options = [word for name, value in query.items() for word in (f"--{name}", value)]
        assert turnlog("export", "--all", *options).out.count("\n") == len(wanted)
    for name in ("game", "since", "until", "after", "forks"):
        problem = refused(api.anonymous.get("/exports", **{name: "x"}), 400, "invalid_request")
        assert name in problem["detail"]
    for arguments in ([], [first, "--all"], [first, "--game", "faraway"], ["--all", "--game", "x"]):
        assert turnlog("export", *arguments).code == 2


@pytest.mark.one_stack
def test_a_cursor_from_before_a_restore_is_refused(api, clock):
    over(api, clock)
    lost, _ = over(api, clock)
    kept, stale = (line["cursor"] for line in read(api.anonymous))
    Notice.objects.filter(match=lost).delete()
    refused(api.anonymous.get("/exports", after=stale), 410, "cursor_expired")
    in_its_place, _ = over(api, clock)
    assert ids(api.anonymous, after=kept) == [in_its_place]
    refused(api.anonymous.get("/exports", after=stale), 410, "cursor_expired")


@pytest.mark.one_stack
def test_a_reader_out_of_time_is_cut_off_within_a_line(api, clock, settings, monkeypatch):
    for _ in range(3):
        over(api, clock)
    whole, reader = api.anonymous.get("/exports").content, api.player()
    monkeypatch.setattr(lines, "_PIECE", 3)
    monkeypatch.setattr(views, "_ALWAYS_SENT", 100)
    settings.RATE_LIMITS = True
    real = lines.Export

    def costly(*arguments, **more):
        rates.REPLAY_SECONDS.count(reader.id, 700)
        return real(*arguments, **more)

    monkeypatch.setattr(lines, "Export", costly)
    cut = reader.get("/exports", PLAIN).content
    assert whole.startswith(cut) and cut.count(b"\n") == 1
    with pytest.raises(json.JSONDecodeError):
        json.loads(cut.splitlines()[-1])
    refused(reader.get("/exports"), 429, "rate_limited")


@pytest.mark.one_stack
def test_a_match_whose_game_is_gone_is_named_and_the_rest_go_on(api, clock):
    with pig.installed():
        gone, _ = over(api, clock, game="pig")
    kept, _ = over(api, clock)
    assert ids(api.anonymous) == [kept]
    code, out, err = turnlog("export", "--all")
    assert (code, out.count("\n")) == (1, 1) and gone in err


def test_no_character_of_an_edition_breaks_a_line():
    class Odd:
        def pieces(self):
            return ['{"text":"a\x85b\u2028c\u2029",\n"events":[]}\n'.encode()]

    [line] = b"".join(lines.pieces(iter([Odd()]))).decode().splitlines()
    assert json.loads(line)["text"] == "a\x85b\u2028c\u2029"
