"""The job that every installation must do: timed matches with bots, played to their scores."""

from tests.support.people import ok
from tests.support.servers import wait_until

SHORT = {"american-dictator": {"max_rounds": 5}, "faraway": {}, "globalliance": {"max_rounds": 5}}
STANDING_IN = "this server now does the due work itself"


def play_each_game(server):
    """A player moves once and walks away, so timeouts, then bots, must do the rest."""
    ada = server.player()
    ids = [ada.create(game, bots=1, turn_seconds=1, options=SHORT[game])["id"] for game in SHORT]
    for match_id in ids:
        if prompt := ada.match(match_id)["prompt"]:
            answer = ada.act(match_id, prompt["choices"][0]["action"], prompt=prompt["id"])
            assert answer.status_code in (200, 409), answer.text  # The timeout may come first.
    for match_id in ids:
        wait_until(lambda id=match_id: ada.match(id)["status"] == "finished", 90, "the score")
        assert [row["seat"] for row in ada.match(match_id)["result"]["standings"]] == [0, 1]
        actions = [event["data"] for event in ada.events(match_id) if event["type"] == "action"]
        assert {"timeout", "bot"} <= {action["by"] for action in actions}
    return ids


def play_each_game_on_workers(server):
    """The same, and the server must not have stood in for the workers."""

    def workers_work():
        ready = ok(server.http.get("/readyz"))
        return ready["clock"] and ready["broker"] and not ready["standing_in"]

    wait_until(workers_work, what="a worker")
    before = server.output().count(STANDING_IN)
    ids = play_each_game(server)
    assert workers_work() and server.output().count(STANDING_IN) == before, "the server stood in"
    return ids
