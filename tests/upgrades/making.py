"""Makes data of every kind on a site, with the first release's calls, and notes what it holds."""

import random

from tests.support.people import any_action, ok, play_out
from tests.support.servers import wait_until
from tests.support.site import ROOT
from tests.upgrades import additions

SHORT = {"american-dictator": {"max_rounds": 3}, "faraway": {}, "globalliance": {"max_rounds": 2}}
PASSWORD = "only for this test"


def succeeds(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def make_data(site, backup, source=ROOT, receiver=None):
    """The facts that checking.py takes. `source` has the files of the site's release.

    Given a `receiver` for its webhook and pushes, it makes what 1.1 added too.
    """
    server, rng = site.start(), random.Random(0)
    operator = server.player("olga")
    operator.token = succeeds(site.run("operator", "olga")).split()[-1]
    operator = operator.at(server)
    players = [server.player("Adá", password=PASSWORD), server.player("guest")]
    ada, guest = players

    def table(slug="faraway", **terms):
        match = ada.create(slug, options=SHORT[slug], **terms)
        ok(guest.post(f"/matches/{match['id']}/join", invite=match.get("invite"), entropy="c0ffee"))
        return match["id"]

    def dispute(match_id, **ruling):
        filed = ok(guest.post(f"/matches/{match_id}/disputes", seq=3, reason="Rigged?"))
        if ruling:
            ok(operator.post(f"/disputes/{filed['id']}/ruling", note="Looked at.", **ruling))
        return f"/disputes/{filed['id']}"

    finished, live, clicks, editions = [], [], [], []
    for slug in SHORT:
        played = play_out(table(slug), players)
        finished.append(played["id"])
        edition = ok(ada.get(f"/editions/{played['edition']}"))
        edition["name"] = "Ours" if type(edition["name"]) is str else {"en": "Ours", "fr": "Nôtre"}
        editions.append(ok(operator.post("/editions", game=slug, edition=edition))["digest"])
        live.append(table(slug, edition=editions[-1], turn_seconds=600, visibility="private"))
        for number in range(6):
            seat = next(i for i in rng.sample((0, 1), 2) if players[i].match(live[-1])["prompt"])
            action = any_action(players[seat].match(live[-1])["prompt"], rng)
            click = {"seat": seat, "match": live[-1], "action": action, "key": f"{slug}-{number}"}
            answer = ok(players[seat].act(live[-1], action, click["key"]))
            clicks.append(click | {"receipt": answer["receipt"]})
        ada.act(live[-1], {"type": "dance"})

    paused, voided, waiting = table(turn_seconds=600), table(), ada.create(seats=3, bots=1)["id"]
    ok(operator.post(f"/matches/{paused}/pause"))
    tied = [{"seat": seat, "rank": 1, "score": 7} for seat in (0, 1)]
    disputes = [
        dispute(finished[0], outcome="rejected"),
        dispute(finished[1], outcome="upheld", remedy="amend", standings=tied),
        dispute(voided, outcome="upheld", remedy="void"),
        dispute(finished[2]),
    ]
    imported = succeeds(site.run("import", source / "tests/fixtures/exports/faraway.json"))
    signed_out = ok(server.anonymous.post("/tokens", name=ada.name, password=PASSWORD))["token"]
    ok(ada.request("DELETE", "/tokens/current", {"Authorization": f"Bearer {signed_out}"}))

    def rated():
        """The amendment made a tie, which leaves two new players with one rating."""
        boards = {slug: ok(ada.get(f"/games/{slug}/leaderboard"))["results"] for slug in SHORT}
        return all(boards.values()) and len({row["mu"] for row in boards["faraway"]}) == 1

    wait_until(rated, what="the ratings")
    paths = [f"/matches/{match_id}" for match_id in (*finished, *live, paused, voided, waiting)]
    paths += [imported.split("/api/v1")[-1].split()[0], "/me", "/keys", f"/players/{ada.id}"]
    paths += [*disputes, *(f"/editions/{digest}" for digest in editions)]
    facts = {
        "password": PASSWORD,
        "players": [{"id": p.id, "name": p.name, "token": p.token} for p in players],
        "operator": operator.token,
        "signed_out": signed_out,
        "ticket": ok(ada.post(f"/matches/{live[0]}/tickets"))["ticket"],
        "finished": finished,
        "live": live,
        "paused": paused,
        "waiting": waiting,
        "open_dispute": disputes[-1],
        "matches": sum(path.startswith("/matches/") for path in paths),
        "clicks": clicks,
        "answers": {path: ok(players[path.startswith("/disputes")].get(path)) for path in paths},
    }
    if receiver:
        key = succeeds(site.run("app", "Chess Club")).split()[-1]
        facts["additions"] = added = additions.make(server, operator, key, receiver)
        facts["matches"] += 1 + len(added["live"])
    succeeds(site.run("backup", backup, "--replace"))
    return facts
