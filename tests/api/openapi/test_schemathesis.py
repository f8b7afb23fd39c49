"""Schemathesis, seeded and signed in, against a server of the test's own."""

import json
import subprocess
import sys
from collections import defaultdict
from urllib.parse import urlsplit

import pytest

from tests.support.apps import AppServer
from tests.support.contract import checked_in
from tests.support.people import Person, ok
from tests.support.servers import wait_until

GAMES = ("faraway", "american-dictator", "globalliance")
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance,unsupported_method"
)
FOR_OPERATORS = (
    "^(inspect|audit|pause|resume|void)Match|ruleOnDispute|previewRuling|uploadEdition"
    "|[sS]anction$|getMetrics$"
)
FOR_APPS = "AppPlayer$|mintToken|readFeed|Webhooks?$|listDeliveries"
RECEIVER = "http://127.0.0.1:9/"
"""The one address that webhooks are given. Their app has no match, so nothing is sent to it."""


class World:
    """A player with matches of each game at each stage, their disputes, an operator and an app."""

    def __init__(self, site):
        site.env["TURNLOG_OUTBOUND_ALLOW"] = "127.0.0.1/32"
        self.site, self.server = site, site.start()
        self.player, self.rival = self.server.player(), self.server.player()
        made = site.run("operator", "root", input="")
        self.operator = Person(self.server.http, token=made.stdout.split()[-1])
        self.app = AppServer(self.server.http, token=site.run("app", "club").stdout.split()[-1])
        self.over = [self.finished(game) for game in GAMES]
        self.playing = [self.started(game) for game in GAMES]

    def started(self, game):
        match_id = self.player.create(game, turn_seconds=None)["id"]
        ok(self.rival.post(f"/matches/{match_id}/join"))
        for _ in range(3):
            self.player.move(match_id) or self.rival.move(match_id)
        for _ in range(100):
            if self.player.match(match_id)["prompt"]:
                break
            self.rival.move(match_id)
        return match_id

    def finished(self, game):
        match_id = self.started(game)
        ok(self.rival.post(f"/matches/{match_id}/resign"))
        wait_until(lambda: self.player.match(match_id)["result"])
        return match_id

    def dispute(self, match_id):
        return ok(self.player.post(f"/matches/{match_id}/disputes", seq=1, reason="Dice"))["id"]

    def paused(self, game):
        return ok(self.operator.post(f"/matches/{self.started(game)}/pause"))["id"]

    def settings(self):
        """Real ids, which no generator would guess. What ends a match or a token gets its own."""
        games = ok(self.player.get("/games"))["results"]
        stranger = self.server.player().id
        muted = ok(self.operator.post(f"/players/{stranger}/sanctions", kind="mute", reason="Spam"))
        members = ["ada", "bob", "eve"]
        for member in members:
            ok(self.app.put(member))
        known = {
            "external_id": members,
            "webhook_id": [ok(self.app.post("/webhooks", url=RECEIVER))["id"] for _ in range(3)],
            "sanction_id": [muted["id"]],
            "match_id": self.playing + self.over,
            "dispute_id": [self.dispute(match_id) for match_id in self.over + self.playing],
            "player_id": [self.player.id, self.rival.id],
            "digest": [game["editions"][0]["digest"] for game in games],
        }
        own_matches = {
            "act": self.playing,
            "reclaimMatch": self.playing,
            "followMatch": self.over,
            "exportMatch": self.over,
            "auditMatch": self.over,
            "rematch": self.over,
            "joinMatch": [self.rival.create(game)["id"] for game in GAMES],
            "leaveMatch": [self.player.create(game)["id"] for game in GAMES],
            "resignMatch": [self.started("faraway")],
            "pauseMatch": [self.started("faraway")],
            "resumeMatch": [self.paused("faraway")],
            "voidMatch": [self.started("faraway")],
        }
        lines = ["max-stream-events = 50", "auth.auto-signup = false", "cache.enabled = false"]
        for name, values in (known | own_matches | {"stranger": [stranger]}).items():
            lines.append(f"dictionaries.{name}.values = {json.dumps(values)}")
        lines += [_drawn(name, name) for name in known]
        lines += [*_for("createWebhook"), f'parameters."body.url" = "{RECEIVER}"']
        lines += [*_for("readFeed"), 'parameters."query.wait" = 0']
        lines += [*_for_all(FOR_APPS), _signed(self.app)]
        for name in own_matches:
            lines += [*_for(name), _drawn("match_id", name)]
        for name in ("block", "sanction", "liftSanction"):
            lines += [*_for(name), _drawn("player_id", "stranger")]
        lines += [*_for("report"), 'parameters."body.player" = {dictionary = "stranger"}']
        for name in ("signOut", "eraseMe"):
            lines += [*_for(name), _signed(self.server.player())]
        return [*lines, *_for("followInbox"), "max-stream-events = 1"]

    def fuzz(self, lines, *arguments):
        """By operation, the statuses that it answered with."""
        config, har = self.site.folder / "schemathesis.toml", self.site.folder / "run.har"
        config.write_text("\n".join(lines))
        run = subprocess.run(
            [
                *(sys.executable, "-m", "schemathesis.cli", "--config-file", config, "run"),
                *(f"{self.server.url}/api/v1/openapi.json", "--checks", CHECKS, *arguments),
                *("--generation-database", "none", "--suppress-health-check", "all"),
                *("--report", "har", "--report-har-path", har, "--no-color"),
            ],
            cwd=self.site.folder,
            env=self.site.env | {"NO_PROXY": "127.0.0.1"},
            capture_output=True,
            text=True,
            check=False,
        )
        print(run.stdout)  # Shown on a failure, with a curl command that repeats each fault.
        assert run.returncode == 0, run.stderr
        assert "Traceback" not in self.server.log.read_text()
        statuses = defaultdict(set)
        for entry in json.loads(har.read_bytes())["log"]["entries"]:
            request = entry["request"]
            item = checked_in().item(urlsplit(request["url"]).path) or {}
            if operation := item.get(request["method"].lower()):
                statuses[operation["operationId"]].add(entry["response"]["status"])
        return statuses


def _for(operation_id):
    return ["[[operations]]", f'include-operation-id = "{operation_id}"']


def _for_all(pattern):
    return ["[[operations]]", f'include-operation-id-regex = "{pattern}"']


def _drawn(parameter, dictionary):
    return f'parameters."path.{parameter}" = {{dictionary = "{dictionary}", probability = 0.9}}'


def _signed(person):
    return f'headers.Authorization = "Bearer {person.token}"'


@pytest.mark.full_stack  # PostgreSQL refuses more than SQLite does.
def test_no_input_gives_a_500_or_an_answer_outside_the_schema(site):
    world = World(site)
    as_operator = [*_for_all(FOR_OPERATORS), _signed(world.operator)]
    settings = [_signed(world.player), *world.settings(), *as_operator]
    statuses = world.fuzz(settings, "--seed=1", "--phases=examples,fuzzing", "--max-examples=8")

    every = {op["operationId"] for item in checked_in().paths.values() for op in item.values()}
    assert every - set(statuses) <= {"getSchema"}  # Schemathesis leaves out its own source.
    past_the_gates = {name for name, found in statuses.items() if found - {401, 403, 404}}
    assert set(statuses) - past_the_gates <= {"signInByLink"}  # Nobody guesses its secret.


@pytest.mark.soak
@pytest.mark.parametrize("who", ["player", "operator"])
def test_nor_does_any_in_a_long_run(site, who):
    world = World(site)
    settings = [_signed(getattr(world, who)), *world.settings()]
    if who == "player":  # Thousands of editions, each refused unread.
        settings += [*_for("uploadEdition"), "phases.coverage.enabled = false"]
    long = "--seed=2", "--max-examples=50", "--max-time=360", "--continue-on-failure"
    statuses = world.fuzz(settings, *long)
    assert 200 in statuses["getMatch"]
