"""Checks that what `making.make_data` stored is whole, and plays on."""

import json

from events.transparency.proofs import Proof
from tests.support.lobby import listed
from tests.support.people import Person, ok, play_out, refused
from tests.support.servers import wait_until
from tests.upgrades import additions
from tests.upgrades.making import succeeds

MAY_CHANGE = {"now", "deadline", "text", "label", "seq", "hash", "lines"}
"""Words may be improved, and the outage since the recording renews every clock."""


def still_has(now, then, path="$"):
    """A later release may add fields, and may change no other."""
    if isinstance(then, dict):
        for key in then.keys() - MAY_CHANGE:
            assert key in now, f"{path}.{key} is gone"
            still_has(now[key], then[key], f"{path}.{key}")
    elif isinstance(then, list):
        assert len(now) == len(then), f"{path} has another length"
        for index, pair in enumerate(zip(now, then, strict=True)):
            still_has(*pair, f"{path}[{index}]")
    else:
        assert now == then, f"{path} was {then!r}, and is {now!r}"


def reads_the_same(server, facts):
    """Gives the players."""
    players = [Person(server.http, **player) for player in facts["players"]]
    ok(server.anonymous.post("/tokens", name=players[0].name, password=facts["password"]), 201)

    def has_its_time_back(match_id):
        match = players[0].match(match_id)
        return all(waiting["deadline"] > match["now"] for waiting in match["waiting_on"])

    for match_id in facts["live"]:
        wait_until(lambda match_id=match_id: has_its_time_back(match_id))
    for token, path, then in facts.get("additions", {}).get("answers", []):
        still_has(ok(Person(server.http, token=token).get(path)), then, path)
    for path, then in facts["answers"].items():
        still_has(ok(players[path.startswith("/disputes")].get(path)), then, path)
    return players


def takes_up_what_was_left(server, facts, players):
    """Tokens, a ticket, retries, a pause, an open table and an open dispute."""
    operator = Person(server.http, token=facts["operator"])
    refused(Person(server.http, token=facts["signed_out"]).get("/me"), 401, "unauthenticated")
    path = f"/matches/{facts['live'][0]}/stream"
    with server.anonymous.stream(path, ticket=facts["ticket"]) as stream:
        assert next(stream)[2]["you"] == 0
    for click in facts["clicks"]:
        again = ok(players[click["seat"]].act(click["match"], click["action"], click["key"]))
        assert again["receipt"] == click["receipt"], "a retry was played again"
    ok(operator.post(f"{facts['open_dispute']}/ruling", outcome="rejected", note="It was not."))
    ok(operator.post(f"/matches/{facts['paused']}/resume"))
    assert listed(players[1], joinable="true") == [facts["waiting"]]
    assert listed(players[0], hosted="true") == listed(players[0], mine="true")
    ok(players[1].post(f"/matches/{facts['waiting']}/join"))
    for match_id in (facts["paused"], facts["waiting"]):
        assert play_out(match_id, players)["status"] == "finished"
    for match_id in facts["finished"]:
        assert ok(operator.get(f"/matches/{match_id}/audit"))["verdict"]["status"] == "sound"


def has_logged_what_was_over(facts, player):
    for match_id in facts["finished"]:
        path = f"/matches/{match_id}/inclusion"
        wait_until(lambda path=path: player.get(path).is_success, what=path)
        assert Proof.read(player.get(path).content).entry.hash == player.match(match_id)["hash"]


def plays_on(server, facts, players):
    for match_id in facts["live"]:
        assert play_out(match_id, players)["status"] == "finished"
    if "additions" in facts:
        additions.plays_on(server, facts["additions"])


def verifies(site, facts):
    receipts = [click["receipt"] for click in facts["clicks"]]
    (site.folder / "receipts.json").write_text(json.dumps(receipts))
    verdicts = succeeds(site.run("verify", "--all", "--receipt", "receipts.json"))
    assert verdicts.count("matches the log") == len(receipts)
    assert f": {facts.get('matches', len(facts['live'] + facts['finished']))} sound." in verdicts
