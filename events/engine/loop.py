"""The engine's loop: load, decide and commit a list of commands, and give a result for each."""

import contextlib
import time
from collections.abc import Iterator, Sequence

import msgspec
from django.conf import settings
from django.db import Error as DatabaseError

from events.engine import commit, loading
from events.engine.commands import Command
from events.engine.results import Committed, Postponed, Refused, Result
from events.match.refusal import Refusal, key_reused
from events.storage import history, reads, refusals, writes
from events.storage.reads import Earlier, Stored
from events.storage.writes import Write
from games.kit import Catalog

_ = Catalog(__file__)

_LONGEST_PAUSE = 0.1


class _Decision(msgspec.Struct):
    """A command, the match that it was given, and what it made of it."""

    command: Command
    stored: Stored | None
    result: Result | Write = Postponed()


def run(command: Command) -> Committed:
    """Submit one command, and raise its refusal if it has one."""
    [result] = submit([command])
    if isinstance(result, Refused):
        raise result.refusal
    return result


def submit(commands: Sequence[Command]) -> list[Committed | Refused]:
    """Attempt these until none is postponed, and announce each commit."""
    settled: dict[int, Committed | Refused] = {}
    left = dict(enumerate(commands))
    for pause in pauses():
        time.sleep(pause)
        results = attempt(list(left.values()))
        commit.announce(results)
        for index, result in zip(list(left), results, strict=True):
            if not isinstance(result, Postponed):
                settled[index] = result
                del left[index]
        if not left:
            break
    return [settled.get(index) or Refused(too_busy()) for index in range(len(commands))]


def attempt(commands: Sequence[Command]) -> list[Result]:
    """One pass, which waits for no match's lock. The caller announces the results.

    If it raises a database error, any of the commands may or may not have committed.
    """
    decisions = _decide_all(commands)
    _keep_evidence(decisions)
    if any(isinstance(each.result, Committed) for each in decisions):
        writes.wait_for_standbys()  # These write nothing, but their answer vouches for the log.
    group = [each.result for each in decisions if isinstance(each.result, Write)]
    statuses = commit.commit(group) if group else {}
    return [_result(each.result, statuses) for each in decisions]


def pauses() -> Iterator[float]:
    """Seconds to wait before each attempt at a command, until it has waited too long."""
    until = time.monotonic() + settings.DATABASE_TIMEOUT
    yield from (0, 0)
    pause = 0.001
    while time.monotonic() < until:
        yield pause
        pause = min(1.5 * pause, _LONGEST_PAUSE)


def too_busy() -> Refusal:
    return Refusal(
        "unavailable",
        _("The match is too busy. Try again."),
        retry_after=1,
    )


def _decide_all(commands: Sequence[Command]) -> list[_Decision]:
    """Decide from memory what can be, then read the rest in one statement.

    A commit checks the snapshot that a write began from. Any other decision from memory is checked
    here, and stands if the match has not moved.
    """
    decisions = [
        _Decision(each, commit.remembered(each.match_id) if each.trusts_memory else None)
        for each in commands
    ]
    taken: set[str | bytes] = set()
    for each in decisions:
        if each.stored:
            _decide(each, taken, from_memory=True)
    unchecked = [each for each in decisions if not isinstance(each.result, Write)]
    if not unchecked:
        return decisions
    stored, used = reads.matches_and_keys(
        (each.command.match_id for each in unchecked),
        filter(None, (each.command.key for each in unchecked)),
    )
    for each in unchecked:
        current, key = stored.get(each.command.match_id), each.command.key
        if key and key.key in used:
            each.stored, each.result = None, _repeat(used[key.key], key.request)
        elif each.stored is None or each.stored != current:
            each.stored = current
            _decide(each, taken)
    return decisions


def _decide(decision: _Decision, taken: set[str | bytes], from_memory: bool = False) -> None:
    """Set the result. `taken` has the matches and keys that this pass writes, once each."""
    command, stored = decision.command, decision.stored
    needs: set[str | bytes] = {command.match_id, *([command.key.key] if command.key else [])}
    decision.result = Postponed()
    if taken & needs:
        return
    try:
        with loading.flagging(command.match_id):
            found = loading.from_snapshot(stored) if stored else None
            if stored and not found:
                found = Committed(loading.restore(stored.match_id), stored.listing)
                if command.key and reads.matches_and_keys([], [command.key])[1]:
                    return  # The restored match is newer than our read, and has used this key.
            previous = found.match.hash if found and from_memory else None
            change = command.decide(found)
            if change.entries:
                decision.result = Write.of(change, previous, command.key)
                taken |= needs
            else:
                decision.result = Committed(change.match, change.listing)
    except Refusal as refusal:
        decision.result = Refused(refusal)


def _repeat(earlier: Earlier, request: bytes) -> Committed | Refused:
    """The match as it is now, with the events that the key's first request added."""
    try:
        if earlier.request != request:
            raise key_reused()
        match = loading.unpack(earlier.stored).match
    except Refusal as refusal:
        return Refused(refusal)
    entries = history.entries(match, earlier.first_seq - 1, earlier.last_seq)
    return Committed(match, earlier.stored.listing, entries, repeated=True)


def _keep_evidence(decisions: list[_Decision]) -> None:
    """Store what refused commands keep, from a new copy of the match: theirs may have changed."""
    kept = []
    for each in decisions:
        if isinstance(each.result, Refused) and each.stored:
            with contextlib.suppress(loading.Stuck):
                kept.append(each.command.evidence(loading.unpack(each.stored), each.result.refusal))
    if any(kept):
        refusals.keep(list(filter(None, kept)))


def _result(decided: Result | Write, statuses: dict[str, writes.Status]) -> Result:
    if not isinstance(decided, Write):
        return decided
    change = decided.change
    if statuses[change.match.id] == "written":
        return Committed(change.match, change.listing, change.entries)
    if statuses[change.match.id] == "diverged":
        try:
            with contextlib.suppress(DatabaseError), loading.flagging(change.match.id):
                loading.restore(change.match.id)
        except Refusal as refusal:
            return Refused(refusal)
    return Postponed()
