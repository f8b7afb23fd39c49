"""The log is append-only, and everything else can be made again from it."""

import msgspec
import pytest
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

from events.engine import loading
from events.log import chain
from events.ratings.models import RatingRow, ResultRow
from events.storage import history, snapshots
from events.storage.models import MatchRow, SeatRow, StoredEvent
from games.kit import BadDocument, Event, registry
from tests.support.people import ok, play_out, refused

PROJECTIONS = (MatchRow, SeatRow, ResultRow, RatingRow)


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE log_event SET body = '{}'",
        "DELETE FROM log_event WHERE seq = 2",
        {
            "sqlite": "INSERT OR REPLACE INTO log_event SELECT * FROM log_event",
            "postgresql": "TRUNCATE log_event",
        },
    ],
)
def test_the_database_refuses_to_change_or_remove_an_event(api, statement):
    api.table()
    before = list(StoredEvent.objects.values_list())
    with pytest.raises(DatabaseError, match="append-only"), connection.cursor() as cursor:
        cursor.execute(statement if isinstance(statement, str) else statement[connection.vendor])
    assert list(StoredEvent.objects.values_list()) == before


@pytest.mark.parametrize("value", [1.0, 1e300, 2**53, -(2**53), "a\0", {"é": 1}, [[0.5]]])
def test_what_has_no_canonical_form_never_enters_the_log(value):
    with pytest.raises(BadDocument):
        chain.body(1, "2027-01-05T10:00:00.000Z", "example", {"value": value})


@pytest.fixture
def matches(api, clock):
    """One finished, one in play and private, one open: each with someone who can read it."""
    finished, players = api.table()
    play_out(finished, players, idle=clock.work)
    playing, (ada, _) = api.table(game="american-dictator", visibility="private")
    return {finished: players[0], playing: ada, ada.create(game="globalliance")["id"]: ada}


def shown(matches):
    return [
        (
            ok(person.get("/matches")),
            ok(person.get("/matches", mine="true")),
            ok(person.get(f"/players/{person.id}")),
            person.match(match_id),
        )
        for match_id, person in matches.items()
    ]


def test_projections_can_be_thrown_away_and_rebuilt(matches):
    before = shown(matches)
    call_command("rebuild", check=True)
    for model in PROJECTIONS:
        model.objects.all().delete()
    with pytest.raises(CommandError, match="3 of 3 matches differ"):
        call_command("rebuild", check=True)
    call_command("rebuild")
    assert shown(matches) == before
    call_command("rebuild", check=True)


DAMAGES = [
    lambda: MatchRow.objects.filter(status="open").update(status="playing"),
    lambda: MatchRow.objects.update(due_at=None),
    lambda: MatchRow.objects.update(public=True),
    lambda: MatchRow.objects.update(snapshot=MatchRow.objects.first().snapshot),
    lambda: SeatRow.objects.filter(seat=1).delete(),
    lambda: SeatRow.objects.create(match="stray", seat=0, player="p", created_at=0),
    lambda: ResultRow.objects.update(rank=1),
    lambda: ResultRow.objects.update(mu=99),
    lambda: RatingRow.objects.update(points=99_000),
    lambda: RatingRow.objects.update(game="globalliance"),
    lambda: RatingRow.objects.update(provisional=False),
    lambda: SeatRow.objects.update(conduct="abandoned"),
]


def test_check_finds_each_wrong_projection_and_rebuild_mends_it(matches, subtests):
    before = shown(matches)
    for place, damage in enumerate(DAMAGES):
        with subtests.test(damage=place):
            damage()
            with pytest.raises(CommandError):
                call_command("rebuild", check=True)
            call_command("rebuild")
            call_command("rebuild", check=True)
            assert shown(matches) == before


@pytest.mark.parametrize("fate", ["missing", "damaged", "of an older shape", "behind the log"])
def test_play_goes_on_over_a_snapshot_that_is(api, fate):
    match_id, (ada, bob) = api.table()
    old = MatchRow.objects.get()
    action = bob.match(match_id)["prompt"]["choices"][0]["action"]
    ada.move(match_id)
    packed = bytes(MatchRow.objects.get().snapshot)
    reshaped = msgspec.msgpack.encode([b"other", *msgspec.msgpack.decode(packed)[1:]])
    assert snapshots.unpack(reshaped) is None
    {
        "missing": MatchRow.objects.all().delete,
        "damaged": lambda: MatchRow.objects.update(snapshot=packed[:-9]),
        "of an older shape": lambda: MatchRow.objects.update(snapshot=reshaped),
        "behind the log": old.save,
    }[fate]()
    assert "faraway.regions_revealed" in [
        e["type"] for e in ok(bob.act(match_id, action))["events"]
    ]
    call_command("rebuild", check=True)


def test_an_event_that_its_game_does_not_declare_never_enters_the_log(api, monkeypatch):
    class Undeclared(Event):
        pass

    match_id, (ada, _) = api.table()
    before = ada.match(match_id)
    monkeypatch.setattr(type(registry.find("faraway")), "decide", lambda *_: iter([Undeclared()]))
    refused(ada.act(match_id, before["prompt"]["choices"][0]["action"]), 503, "unavailable")
    assert len(ada.events(match_id)) == before["seq"]


def test_the_latest_events_of_several_matches_are_read_together(api):
    ids = [api.table(seats=seats)[0] for seats in (2, 3, 4)]
    found = [outcome.match for outcome in loading.load_many([*ids, "none"])]
    behind = list(zip(found, (0, 3, found[2].seq), strict=True))
    together = history.latest_entries(behind)
    assert [len(entries) for entries in together] == [found[0].seq, found[1].seq - 3, 0]
    assert together == [history.entries(match, after, match.seq) for match, after in behind]


def test_a_replay_is_the_same_wherever_its_pages_end(api, clock, monkeypatch):
    match_id, players = api.table()
    play_out(match_id, players, clock.work)
    last = history.last_seq(match_id)
    moments = [*range(30), last - 1, last]
    in_one_page = [history.replay(match_id, seq) for seq in moments]
    assert [match.seq for match in in_one_page] == moments
    assert in_one_page[-1] == loading.load(match_id).match
    monkeypatch.setattr(history, "PAGE", 4)
    assert [history.replay(match_id, seq) for seq in moments] == in_one_page
    with pytest.raises(ValueError, match=f"has no event {last + 1}"):
        history.replay(match_id, last + 1)
