"""A short fault run on each stack, and runs in which the product is broken on purpose."""

import pytest

from tests.faults.checks import violations
from tests.faults.run import Plan, figures, run
from tests.faults.tables import GAMES

FOR_ONE_PROCESS = [("kill", "server"), ("freeze", "server"), ("empty", "projections")]
FOR_THE_REST = [("kill", "worker"), ("kill", "Redis"), ("kill", "PostgreSQL")]


def test_a_short_run_breaks_no_promise(tmp_path, postgres):
    cards = FOR_ONE_PROCESS + (FOR_THE_REST if postgres else [])
    plan = Plan(full=bool(postgres), faults=len(cards), actions=200, tables=5, cards=cards)
    records = run(plan, tmp_path)
    assert violations(records) == {}
    assert set(records.faults) == {" ".join(card) for card in cards}
    assert {events[0].data["game"] for events in records.log.values()} == set(GAMES)
    assert figures(records)["acknowledged actions"] >= 200
    assert figures(records)["timeouts"] > 0


@pytest.mark.soak
@pytest.mark.parametrize(
    ("sabotage", "check", "complaint", "may_follow"),
    [
        ("answer_without_committing", "receipts", "not in the log", {"once", "streams", "scores"}),
        ("ignore_idempotency_keys", "once", "different answers", {"scores"}),
        ("skip_a_streamed_event", "streams", "missed [20]", set()),
        ("time_out_early", "timeouts", "timed out early", {"commands"}),
        ("ignore_outages", "timeouts", "while no server answered", set()),
        ("never_score", "scores", "scored 0 times", set()),
        ("crash_once", "errors", "500 from", set()),
        ("leave_out_the_seats", "commands", "`rebuild --check` gave 1", set()),
    ],
)
def test_a_broken_product_fails_the_right_check(tmp_path, sabotage, check, complaint, may_follow):
    stalls = sabotage in ("answer_without_committing", "never_score")
    plan = Plan(
        full=False,
        faults=int(sabotage == "ignore_outages"),
        cards=[("black out", "server")],
        actions=60 if sabotage == "ignore_outages" else 120,
        tables=7,
        seconds=60,
        seconds_to_finish=10 if stalls else 120,
        sabotage=sabotage,
    )
    found = violations(run(plan, tmp_path))
    assert any(complaint in violation for violation in found.get(check, [])), found
    assert set(found) <= {check} | may_follow | ({"streams", "once"} if stalls else set()), found
