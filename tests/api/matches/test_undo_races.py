"""Undos on a real server: against a rival's move, against a timeout, and in a stream."""

import time

from events.log import times
from tests.api.matches.test_races import at_once, click, count
from tests.support.people import ok
from tests.support.servers import wait_until


def undo(player, match_id):
    """A call that undoes the move which is made now."""
    seq = player.move(match_id)["match"]["can_undo"]
    return lambda: player.post(f"/matches/{match_id}/undo", seq=seq)


def test_an_undo_and_the_move_that_would_reveal_it_take_effect_in_one_order(live):
    for _ in range(4):
        match_id, (ada, bo) = live.table(undo=True)
        undone, moved = at_once([undo(ada, match_id), click(bo, match_id)])
        ok(moved)
        revealed = count(ada, match_id, "faraway.regions_revealed")
        outcome = undone.status_code, count(ada, match_id, "action.undone"), revealed
        assert outcome in [(200, 1, 0), (409, 0, 1)]


def test_an_undo_and_the_answer_to_the_prompt_that_it_withdraws_never_both_stand(live):
    for _ in range(4):
        match_id, players = live.table(undo=True)
        drafter = [player.move(match_id) for player in players][-1]["match"]["waiting_on"][0]
        first, second = players[drafter["seat"]], players[1 - drafter["seat"]]
        answers = at_once([undo(first, match_id), click(second, match_id)])
        assert sorted(answer.status_code for answer in answers) == [200, 409]
        assert count(first, match_id, "action.undone") == (answers[0].status_code == 200)


def test_one_undo_sent_at_once_has_one_effect(live):
    match_id, (ada, _) = live.table(undo=True)
    assert {answer.status_code for answer in at_once([undo(ada, match_id)] * 5)} == {200}
    assert count(ada, match_id, "action.undone") == 1


def test_an_undo_at_its_own_deadline_gains_no_time(live):
    def race(early):
        match_id, (ada, _) = live.table(undo=True, turn_seconds=3)
        deadline, take_back = ada.match(match_id)["prompt"]["deadline"], undo(ada, match_id)
        time.sleep(max(0, times.parse(deadline) / 1000 - early - time.time()))
        status = take_back().status_code
        wait_until(lambda: count(ada, match_id, "faraway.regions_revealed"))
        return deadline, status, ada.events(match_id)

    for deadline, status, events in at_once([lambda e=e: race(e) for e in (0.5, 0.02, 0, -0.02)]):
        types = [event["type"] for event in events]
        round_one = events[: types.index("faraway.regions_revealed")]
        own = [e["data"] for e in round_one if e["type"] == "action" and e["data"]["seat"] == 0]
        outcome = status, [action["by"] for action in own], types.count("action.undone")
        assert outcome in [(200, ["player", "timeout"], 1), (409, ["player"], 0)]
        assert "clock.renewed" in types or {action["deadline"] for action in own} == {deadline}
        assert all(e["at"] < e["data"]["deadline"] for e in events if e["type"] == "action.undone")


def test_a_rivals_stream_has_the_undo_and_the_match_after_it(live):
    match_id, (ada, bo) = live.table(undo=True)
    with bo.stream(f"/matches/{match_id}/stream") as messages:
        _, _, before = next(messages)
        undone = ok(undo(ada, match_id)())
        last = (data for id_, _, data in messages if id_ == str(undone["seq"]))
        event, match = next(last), next(last)
    assert (event["type"], match["view"]) == ("action.undone", before["view"])
