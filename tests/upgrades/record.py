"""Records this release's databases, which every later one must open: `make upgrade-fixtures`.

Their keys, tokens and passwords are made for the occasion and guard nothing.
"""

import gzip
import json
import random
import tempfile
import tomllib
from contextlib import ExitStack

from games.kit import registry
from tests.support.people import any_action, ok, play_out
from tests.support.servers import Postgres, wait_until
from tests.support.site import ROOT, Site

FIXTURES = ROOT / "tests/fixtures/upgrades"
SHORT = {"american-dictator": {"max_rounds": 3}, "globalliance": {"max_rounds": 2}}
PASSWORD = "only for this test"


def succeeds(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def record(site, folder, stack):
    server, rng = site.start(), random.Random(0)
    operator = server.player("olga")
    operator.headers["Authorization"] = (
        f"Bearer {succeeds(site.run('operator', 'olga')).split()[-1]}"
    )
    players = [server.player("Adá", password=PASSWORD), server.player("guest")]

    def table(slug, **terms):
        match = players[0].create(slug, options=SHORT.get(slug, {}), **terms)
        invite = match.get("invite")
        ok(players[1].post(f"/matches/{match['id']}/join", invite=invite, entropy="c0ffee"))
        return match["id"]

    finished, live, clicks = [], [], []
    for slug in registry.slugs():
        edition = dict(registry.default_edition(registry.find(slug)).document)
        edition["name"] = "Ours" if type(edition["name"]) is str else {"en": "Ours", "fr": "Nôtre"}
        digest = ok(operator.post("/editions", game=slug, edition=edition))["digest"]
        finished.append(play_out(table(slug), players)["id"])
        live.append(table(slug, edition=digest, turn_seconds=600, visibility="private"))
        for number in range(6):
            player = next(p for p in rng.sample(players, 2) if p.match(live[-1])["prompt"])
            action, key = any_action(player.match(live[-1])["prompt"], rng), f"{slug}-{number}"
            receipt = ok(player.act(live[-1], action, key))["receipt"]
            clicks.append({"key": key, "receipt": receipt})
        players[0].act(live[-1], {"type": "dance"})
    dispute = ok(players[1].post(f"/matches/{finished[0]}/disputes", seq=3, reason="Rigged?"))
    ok(operator.post(f"/disputes/{dispute['id']}/ruling", outcome="rejected", note="It was not."))
    last_game = registry.slugs()[-1]
    wait_until(lambda: ok(players[0].get(f"/games/{last_game}/leaderboard"))["results"])

    answers = [f"/matches/{match_id}" for match_id in finished + live]
    answers += ["/me", "/keys", f"/players/{players[0].id}", f"/disputes/{dispute['id']}"]
    facts = {
        "password": PASSWORD,
        "players": [{"id": p.id, "name": p.name, "token": p.token} for p in players],
        "finished": finished,
        "live": live,
        "clicks": clicks,
        "answers": {path: ok(players[path.startswith("/disputes")].get(path)) for path in answers},
    }
    succeeds(site.run("backup", folder / f"{stack}.zip", "--replace"))
    (folder / f"{stack}.json.gz").write_bytes(gzip.compress(json.dumps(facts).encode(), mtime=0))


def main():
    release = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    (folder := FIXTURES / release).mkdir(parents=True, exist_ok=True)
    with ExitStack() as cleanup:
        cleanup.callback((postgres := Postgres()).remove)
        for stack, database in {"sqlite": None, "postgresql": postgres.start()}.items():
            with tempfile.TemporaryDirectory() as scratch, Site(scratch, database) as site:
                record(site, folder, stack)
    print(f"Recorded {folder.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
