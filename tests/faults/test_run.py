"""A short fault run on each stack, and runs in which the product is broken on purpose."""

import msgspec
import pytest

from tests.faults.checks import violations
from tests.faults.run import Plan, figures, run
from tests.faults.tables import GAMES

FOR_ONE_PROCESS = ["kill a server", "freeze a server", "empty the projections"]
FOR_THE_REST = ["kill a worker", "kill Redis", "fail PostgreSQL over", "step a host's clock"]
APP = {"feed", "webhooks"}
NO_NOTICES = {"trees", "recovery", *APP}
"""The checks that fail when an ending leaves nothing in the outbox."""
UNFINISHED = {"streams", "once", "scores", "chat", "quick_play", "trees", "signatures", *APP}


def test_a_short_run_breaks_no_promise(tmp_path, postgres, bare_install):
    cards = FOR_ONE_PROCESS + (FOR_THE_REST if postgres else [])
    plan = Plan(
        full=bool(postgres),
        faults=len(cards),
        actions=200,
        tables=5,
        cards=cards,
        actions_a_second=1000,
    )
    records = run(plan, tmp_path, bare_install)
    assert violations(records) == {}
    assert set(records.faults) == set(cards)
    assert {events[0].data["game"] for events in records.log.values()} == set(GAMES)
    assert figures(records)["acknowledged actions"] >= 200
    for figure in (
        "timeouts",
        "matches with time banks",
        "seats by quick play",
        "webhooks refused",
    ):
        assert figures(records)[figure] > 0


class Broken(msgspec.Struct):
    """A sabotage, the check that it must fail, and the fault that brings that out."""

    sabotage: str
    check: str
    complaint: str
    fault: str | None = None
    may_follow: set[str] = set()
    stalls: bool = False
    """Some matches never end."""
    refusal: str | None = None
    """The code of a refusal that follows from it. Any other error still fails."""

    def assert_caught(self, full, folder, environment):
        plan = Plan(
            full=full,
            faults=int(bool(self.fault)),
            cards=self.fault and [self.fault],
            at_once=1,
            actions=60 if self.fault else 120,
            tables=7,
            seconds=60,
            seconds_to_finish=10 if self.stalls else 120,
            seconds_to_recover=20,
            sabotage=self.sabotage,
        )
        records = run(plan, folder, environment)
        if self.refusal:
            code = f'"code":"{self.refusal}"'
            records.surprises = [each for each in records.surprises if code not in each]
        found = violations(records)
        assert any(self.complaint in violation for violation in found.get(self.check, [])), found
        unfinished = UNFINISHED if self.stalls else set()
        assert set(found) <= {self.check} | self.may_follow | unfinished, found


EMBEDDED = [
    Broken("answer_without_committing", "receipts", "not in the log", stalls=True),
    Broken("ignore_idempotency_keys", "once", "different answers", stalls=True),
    Broken("skip_a_streamed_event", "streams", "missed [20]"),
    Broken("time_out_early", "timeouts", "timed out early", may_follow={"commands"}),
    Broken("ignore_outages", "timeouts", "while no server answered", "kill every server"),
    Broken("never_score", "scores", "scored 0 times", stalls=True),
    Broken("believe_the_hosts_clock", "clocks", "outside the run", "step every clock", stalls=True),
    Broken("acknowledge_an_undo_and_do_nothing", "undos", "is not in the log"),
    Broken("never_charge_a_bank", "banks", "ms left"),
    Broken("skip_lines_of_chat", "chat", "it was sent lines"),
    Broken("seat_a_player_twice", "quick_play", "no client was told", stalls=True),
    Broken("skip_a_result_in_the_feed", "feed", "0 results", may_follow={"webhooks"}),
    Broken("repeat_a_page_of_the_feed", "feed", "read 2 times"),
    Broken("never_retry_a_delivery", "webhooks", "0 results"),
    Broken("sign_another_body", "webhooks", "wrong signature"),
    Broken("replace_a_published_entry", "trees", "another tree"),
    Broken("crash_once", "errors", "500 from"),
    Broken("leave_out_the_seats", "commands", "`rebuild --check` gave 1", may_follow=NO_NOTICES),
]
LOSS = {
    "fault": "fail over to a stalled standby",
    "may_follow": {"scores", "undos", "chat", "quick_play", *APP},
    "refusal": "bad_signature",  # Of a move that is signed over an event that was then lost.
}
FULL = [
    Broken("cancel_a_commit_that_waits_for_the_standby", "streams", "invented", **LOSS),
    Broken(
        "answer_a_retry_that_the_standby_lacks", "receipts", "not in the log", stalls=True, **LOSS
    ),
    Broken(
        "stay_on_the_old_primary",
        "recovery",
        "got 200",
        "leave the old primary read only",
        {"errors"},
    ),
    Broken("wait_for_a_worker", "recovery", "no match was scored", "kill every worker"),
    Broken("take_no_task_after_losing_redis", "recovery", "takes no tasks", "fail Redis over"),
    Broken("never_try_redis_again", "recovery", "is not ready", "kill Redis"),
]


@pytest.mark.soak
@pytest.mark.parametrize("broken", EMBEDDED, ids=lambda broken: broken.sabotage)
def test_a_broken_product_fails_the_right_check(tmp_path, bare_install, broken):
    broken.assert_caught(False, tmp_path, bare_install)


@pytest.mark.soak
@pytest.mark.full_stack
@pytest.mark.parametrize("broken", FULL, ids=lambda broken: broken.sabotage)
def test_a_broken_full_stack_fails_the_right_check(tmp_path, bare_install, broken):
    broken.assert_caught(True, tmp_path, bare_install)
