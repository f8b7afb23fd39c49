"""Commands that go through the engine together: each still stands or falls alone."""

import psycopg
import pytest
from django.core.management import call_command
from django.db import connection, transaction

from events.engine import commit, loading, loop
from events.engine.commands import MatchCommand
from events.match import play
from events.match.records import SeatReclaimed
from events.proof.issuing import receipt
from events.storage import flags, reads, snapshots
from events.storage.models import MatchRow, RefusedAction
from games.kit import Illegal, Text, registry
from tests.support.engine import act, actions, kinds
from tests.support.people import refused

ILLEGAL = {"type": "play_region", "card": 0}


@pytest.fixture
def decided(monkeypatch):
    """The match of each action that is decided from now on."""
    seen, decide = [], play.act
    monkeypatch.setattr(play, "act", lambda b, *rest: seen.append(b.match.id) or decide(b, *rest))
    return seen


def moved_elsewhere(match_id, player):
    """Play a move as another process would: this one remembers the match as it was."""
    before = commit._last_written[match_id]
    player.move(match_id)
    commit._last_written[match_id] = before


def test_they_share_one_commit(tables, groups):
    results = loop.attempt([act(*table, key=table[0]) for table in tables])
    assert (kinds(results), groups) == (["Committed"] * 3, [3])
    assert [actions(*table) for table in tables] == [1] * 3
    call_command("rebuild", check=True)


def test_a_refusal_is_decided_once_kept_once_and_holds_up_no_other(tables, decided):
    results = loop.attempt([act(*tables[0], ILLEGAL), act(*tables[1])])
    assert kinds(results) == ["illegal_action", "Committed"]
    assert decided == [tables[0][0], tables[1][0]]
    assert RefusedAction.objects.count() == 1


def test_a_match_that_this_process_wrote_is_not_read_again(tables, monkeypatch):
    command = act(*tables[0], key="k")
    monkeypatch.setattr(reads, "matches_and_keys", None)
    assert kinds(loop.attempt([command])) == ["Committed"]


def test_a_command_that_loses_a_race_is_decided_again(api, tables, decided):
    match_id, (ada, bob) = api.table()
    commands = [act(match_id, ada), act(*tables[0])]
    moved_elsewhere(match_id, bob)
    decided.clear()
    assert kinds(loop.submit(commands)) == ["Committed"] * 2
    assert decided == [match_id, tables[0][0], match_id]
    assert actions(match_id, ada) == 2


def test_nothing_is_refused_on_a_stale_memory(api):
    match_id, (ada, bob) = api.table()
    ada.move(match_id)
    moved_elsewhere(match_id, bob)
    drafter = (ada, bob)[ada.match(match_id)["waiting_on"][0]["seat"]]
    assert kinds(loop.attempt([act(match_id, drafter)])) == ["Committed"]
    assert not RefusedAction.objects.exists()


def test_a_memory_of_another_history_is_never_written_on(api):
    """As after a failover that lost a move, when another of the same length took its place."""
    match_id, (ada, bob) = api.table()
    ada.move(match_id)
    command, other = act(match_id, bob), loading.load(match_id)
    other.match.hash = bytes(32)
    stored = reads.Stored(match_id, snapshots.pack(other.match), other.listing)
    commit._last_written[match_id] = other.match.seq, stored
    assert kinds(loop.attempt([command])) == ["Postponed"]
    assert kinds(loop.attempt([command])) == ["Committed"]
    call_command("verify", all=True)


def test_two_commands_in_one_match_take_turns(api, decided):
    match_id, players = api.table()
    commands = [act(match_id, player) for player in players]
    assert kinds(loop.submit(commands)) == ["Committed"] * 2
    assert decided == [match_id] * 2


def test_a_flood_of_refusals_does_not_postpone_a_seat(api):
    match_id, (ada, bob) = api.table()
    results = loop.attempt([*[act(match_id, bob, ILLEGAL)] * 5, act(match_id, ada)])
    assert kinds(results) == ["illegal_action"] * 5 + ["Committed"]


def test_a_key_that_is_sent_to_two_matches_at_once_holds_up_no_other(tables):
    commands = [act(*tables[0], key="k"), act(*tables[1], key="k"), act(*tables[2])]
    assert kinds(loop.attempt(commands)) == ["Committed", "Postponed", "Committed"]
    assert kinds(loop.submit(commands[1:2])) == ["idempotency_key_reused"]
    assert [actions(*table) for table in tables] == [1, 0, 1]


def test_a_repeat_gets_the_first_events_and_is_not_announced(tables, monkeypatch):
    told, command = [], act(*tables[0], key="k")
    monkeypatch.setattr(commit, "listeners", [told.extend])
    first, again = loop.run(command), loop.run(command)
    assert (receipt(again), again.repeated) == (receipt(first), True)
    assert told == [first]


def test_a_commit_that_its_caller_undoes_is_neither_announced_nor_remembered(tables, monkeypatch):
    told, command = [], act(*tables[0])
    monkeypatch.setattr(commit, "listeners", [told.extend])
    with transaction.atomic():
        loop.run(command)
        transaction.set_rollback(True)
    assert (told, commit.remembered(command.match_id), actions(*tables[0])) == ([], None, 0)


def test_a_state_that_cannot_be_stored_holds_up_no_other(tables, monkeypatch):
    broken, pack = tables[0][0], snapshots.pack
    monkeypatch.setattr(snapshots, "pack", lambda m: 1 / 0 if m.id == broken else pack(m))
    results = loop.attempt([act(*table) for table in tables])
    assert kinds(results) == ["unavailable", "Committed", "Committed"]
    assert [flag.match for flag in flags.flagged()] == [broken]


def test_a_feature_brings_its_own_command(tables):
    class Welcome(MatchCommand, frozen=True):
        seat: int

        def apply(self, batch, listing):
            batch.record(SeatReclaimed(self.seat))

    match_id, ada = tables[0]
    assert loop.run(Welcome(1, match_id=match_id)).match.seq == len(ada.events(match_id))
    assert kinds(loop.submit([Welcome(1, match_id="none")])) == ["not_found"]


def test_a_rule_of_any_length_is_given_and_kept(tables, monkeypatch):
    why = Illegal("the rule on playing a card that one does not hold", Text("No.", "Non."))
    monkeypatch.setattr(type(registry.find("faraway")), "explain", lambda *_: why)
    match_id, ada = tables[0]
    assert refused(ada.act(match_id, ILLEGAL), 422, "illegal_action")["rule"] == why.rule
    assert RefusedAction.objects.get().rule == why.rule


def test_a_kept_refusal_cites_an_event_that_exists(tables, monkeypatch):
    def record_then_refuse(batch, seat, *_):
        batch.record(SeatReclaimed(seat))
        raise loop.too_busy()

    match_id, ada = tables[0]
    monkeypatch.setattr(play, "act", record_then_refuse)
    loop.attempt([act(match_id, ada)])
    assert RefusedAction.objects.get().seq == len(ada.events(match_id))


@pytest.mark.full_stack
def test_a_locked_match_waits_alone(tables, postgres, settings):
    commands = [act(*table) for table in tables]
    with psycopg.connect(postgres.url(connection.settings_dict["NAME"])) as holder:
        holder.execute("SELECT 1 FROM projected_match WHERE id = %s FOR UPDATE", [tables[0][0]])
        assert kinds(loop.attempt(commands)) == ["Postponed", "Committed", "Committed"]
        settings.DATABASE_TIMEOUT = 0
        assert kinds(loop.submit(commands[:1])) == ["unavailable"]
    assert kinds(loop.submit(commands[:1])) == ["Committed"]
    assert MatchRow.objects.values("seq").distinct().count() == 1
