"""Short ways to use the lobby's routes, and to read their answers."""

import json

from tests.events.proof.logs import verdict
from tests.support.people import ok


def send(player, match, route, /, **body):
    return player.post(f"/matches/{match['id']}/{route}", **body)


def listed(player, **filters):
    """The ids on every page of a list of matches."""
    page = ok(player.get("/matches", **filters))
    found = page["results"]
    while page["next"]:
        page = ok(player.http.get(page["next"], headers=player.headers))
        found += page["results"]
    return [match["id"] for match in found]


def seated(match):
    """For each seat, its player's id, or else `bot` or `open`."""
    return [seat["player"]["id"] if seat["player"] else seat["control"] for seat in match["seats"]]


def quick_play(player, key=None, **wish):
    headers = {"Idempotency-Key": key} if key else None
    return player.post("/quick-play", headers, **{"game": "faraway", "seats": 2} | wish)


def sound_export(player, match):
    """The export of a match that is over, which the verifier must find sound."""
    log = json.loads(player.get(f"/matches/{match['id']}/export").content)
    found = verdict(log, keys=[key["key"] for key in ok(player.get("/keys"))["results"]])
    assert found.status == "sound", found
    return log
