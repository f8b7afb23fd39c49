"""How a table's wait may end in a log: in time, by cancelling, or by bots filling it."""

import subprocess

import pytest

from events.match import seating
from tests.events.proof.logs import Playing, caught, first, reseal, save, verdict
from tests.support import programs
from tests.support.site import ROOT


def expired():
    return Playing(terms={"open_seconds": 60}).do(seating.abandon_if_stale, after=60).export()


def cancelled():
    return Playing().do(seating.cancel).export()


def filled():
    return Playing().do(seating.fill_with_bots).do(seating.resign, 0).finish().export()


@pytest.mark.parametrize("made", [expired, cancelled, filled])
def test_both_verifiers_take_it_in_the_second_format(made, tmp_path):
    log = made()
    assert (log["format"], verdict(log).status) == ("turnlog/2", "sound")
    command = programs.need("node"), ROOT / "docs/examples/verify.mjs", save(tmp_path, log)
    subprocess.run(command, check=True, capture_output=True)


@pytest.mark.parametrize(("seconds", "seq"), [(61, 3), (0, 1), (2_592_001, 1), (86_400, 1)])
def test_a_table_cannot_expire_early_or_wait_for_a_time_that_no_server_logs(seconds, seq):
    log = expired()
    first(log, "match.created")["data"]["open_seconds"] = seconds
    caught(reseal(log), seq)


@pytest.mark.parametrize("data", [{}, {"cancelled": False}])
def test_an_early_end_must_be_marked_as_cancelled(data):
    log = cancelled()
    first(log, "match.abandoned")["data"] = data
    caught(reseal(log), 3)


def test_bots_come_late_only_after_the_table_is_filled():
    log = filled()
    log["events"].remove(first(log, "match.filled"))
    caught(reseal(log), 3, "bots take the last seats")
