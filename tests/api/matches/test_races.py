"""Requests that reach a real server in the same instant."""

import threading
from concurrent.futures import ThreadPoolExecutor

from tests.support.people import ok
from tests.support.servers import wait_until


def at_once(calls):
    barrier = threading.Barrier(len(calls))

    def call(request):
        barrier.wait()
        return request()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(call, calls))


def click(player, match_id, **more):
    prompt = player.match(match_id)["prompt"]
    return lambda: player.act(match_id, prompt["choices"][0]["action"], prompt=prompt["id"], **more)


def count(player, match_id, kind):
    return sum(event["type"] == kind for event in player.events(match_id))


def test_six_simultaneous_moves_get_six_200s_and_one_reveal(live):
    for _ in range(3):
        match_id, players = live.table(seats=6)
        answers = at_once([click(player, match_id) for player in players])
        assert [answer.status_code for answer in answers] == [200] * 6
        assert count(players[0], match_id, "action") == 6
        assert count(players[0], match_id, "faraway.regions_revealed") == 1


def test_one_move_sent_at_once_with_one_key_has_one_effect_and_one_answer(live):
    match_id, (ada, _) = live.table()
    answers = [ok(answer) for answer in at_once([click(ada, match_id, key="k")] * 6)]
    assert all(answer["receipt"] == answers[0]["receipt"] for answer in answers)
    assert count(ada, match_id, "action") == 1


def test_one_move_sent_at_once_with_one_prompt_has_one_effect(live):
    match_id, (ada, _) = live.table()
    answers = at_once([click(ada, match_id)] * 6)
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
    assert count(ada, match_id, "action") == 1


def test_one_creation_sent_at_once_with_one_key_makes_one_match(live):
    ada = live.player()
    at_once([lambda: ada.create(headers={"Idempotency-Key": "k"})] * 6)
    assert len(ok(ada.get("/matches", mine="true"))["results"]) == 1


def test_the_last_seat_goes_to_one_of_those_who_race_for_it(live):
    path = f"/matches/{live.player().create()['id']}/join"
    answers = at_once([lambda p=p: p.post(path) for p in [live.player() for _ in range(5)]])
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 4


def test_rivals_who_ask_for_a_rematch_together_meet_in_one(live):
    match_id, players = live.table()
    ok(players[0].post(f"/matches/{match_id}/resign"))
    wait_until(lambda: players[0].match(match_id)["result"])
    answers = at_once([lambda p=p: ok(p.post(f"/matches/{match_id}/rematch")) for p in players])
    assert answers[0]["id"] == answers[1]["id"]
    assert players[0].match(answers[0]["id"])["status"] == "playing"
