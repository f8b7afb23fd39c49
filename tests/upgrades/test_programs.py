"""Programs written against a release run today, and its verifiers take today's logs."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.events.proof.forks import Forked
from tests.events.proof.logs import Playing, save
from tests.support import docs, programs
from tests.support.install import install_working_tree, run
from tests.support.lobby import send
from tests.support.people import ok
from tests.support.servers import wait_until
from tests.support.signing import signed_table
from tests.support.site import ROOT, Site, bare_environment
from tests.upgrades import releases
from tests.upgrades.making import SHORT

pytestmark = pytest.mark.one_stack

PROGRAM = Path(__file__).with_name("client_program.mjs")
GAMES = [*SHORT, "pig"]
TOKEN = "only-for-this-test"
DOCUMENTED_URLS = {
    "/": ["<!doctype html>"],
    "/api/v1/client.js": [],
    "/api/v1/client.d.ts": ["class Turnlog"],
    "/api/v1/docs": [],
    "/api/v1/openapi.json": [],
    "/console/sign-in": ["<form"],
    "/healthz": [],
    "/readyz": ['"broker"', '"clock"'],
    "/static/table/dom.js": [r"export .*\bh\b", r"export .*\bsvg\b"],
    "/static/table/theme.css": [f"--seat-{seat}:" for seat in range(8)],
    **{f"/static/table/games/{slug}.js": [r"export .*\bdraw\b"] for slug in SHORT},
    **{f"/static/table/games/{slug}.css": [] for slug in SHORT},
}


def node(*arguments, **options):
    return run(programs.need("node"), *arguments, timeout=180, **options)


@pytest.fixture(scope="module")
def site(today, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with Site(folder, program=today.program, TURNLOG_METRICS_TOKEN=TOKEN) as site:
        site.start()
        yield site


@pytest.fixture(scope="module")
def server(site):
    return site.servers[0]


def play_with(client, server, folder):
    (folder / "client.mjs").write_bytes(client)
    node(PROGRAM, (folder / "client.mjs").as_uri(), server.url, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def played(release, server, tmp_path_factory):
    """A folder with the release's client, and a log of each game that it played today."""
    client = (release.source / "api/static/client/turnlog.js").read_bytes()
    return play_with(client, server, tmp_path_factory.mktemp("played"))


@pytest.fixture(scope="module")
def key(server):
    return ok(server.anonymous.get("/keys"))["results"][0]["key"]


def test_its_client_plays_each_game(played):
    for game in GAMES:
        events = json.loads((played / f"{game}.json").read_text())["events"]
        assert events[-1]["type"] == "match.scored"


def test_a_program_for_its_client_runs_on_todays(server, tmp_path):
    play_with(server.http.get("/api/v1/client.js").content, server, tmp_path)
    assert (tmp_path / "pig.json").exists()


def test_the_bot_of_its_docs_plays(release, played, server):
    bot = docs.blocks(release.source / "docs/frontends.md", "js")[0]
    (played / "bot.mjs").write_text(bot.replace("http://127.0.0.1:8000", server.url))
    assert re.fullmatch(r"\d+ to \d+\n", node("bot.mjs", cwd=played))


@pytest.mark.gate
@pytest.mark.parametrize("release", releases.LATER, indirect=True, scope="session")
def test_the_program_of_its_python_client_plays_on_that_client_and_on_todays(release, server):
    client = release.source / "clients/python"
    program = docs.blocks(client / "README.md", "python")[0]
    program = program.replace("http://127.0.0.1:8000", server.url)
    for folder in (client, ROOT / "clients/python"):
        said = run(sys.executable, "-c", program, cwd=folder, env=bare_environment(), timeout=180)
        assert re.fullmatch(r"\d+ to \d+\n", said)


def test_its_verify_command_finds_new_matches_sound(release, played, key):
    logs = [f"{game}.json" for game in GAMES]
    receipts = [f"--receipt={game}.receipts.json" for game in GAMES]
    command = *release.environment.program, "verify", *logs, *receipts, "--key", key, "--json"
    verdicts = json.loads(run(*command, cwd=played, env=bare_environment()))["verdicts"]
    assert [(v["game"], v["status"]) for v in verdicts] == [(game, "sound") for game in GAMES]
    assert {receipt["status"] for v in verdicts for receipt in v["receipts"]} == {"holds"}


@pytest.mark.parametrize("game", GAMES)
def test_its_verify_mjs_accepts_a_new_match(release, played, key, game):
    checks = "--key", key, "--receipt", f"{game}.receipts.json"
    said = node(release.source / "docs/examples/verify.mjs", f"{game}.json", *checks, cwd=played)
    assert said.endswith(f"Key {key}: trusted.\n")


def test_its_verifiers_would_refuse_a_log_of_another_form(release, played, tmp_path):
    log = json.loads((played / "faraway.json").read_text())
    log["events"][2]["data"]["added"] = 1
    (changed := tmp_path / "changed.json").write_text(json.dumps(log))
    with pytest.raises(AssertionError, match="Unsound at event 3"):
        run(*release.environment.program, "verify", changed, env=bare_environment())
    with pytest.raises(AssertionError, match="Unsound at event 3"):
        node(release.source / "docs/examples/verify.mjs", changed)


@pytest.mark.parametrize("newer", ["undo", "fork"])
def test_the_first_verifiers_cannot_read_a_newer_log_and_do_not_call_it_forged(
    first_release, tmp_path, newer
):
    release = first_release
    playing = Playing(terms={"undo": newer == "undo"}).start()
    path = save(tmp_path, (Forked(playing) if newer == "fork" else playing).finish().export())
    with pytest.raises(AssertionError, match="this release reads turnlog/1"):
        run(*release.environment.program, "verify", path, env=bare_environment())
    with pytest.raises(AssertionError, match="Unreadable"):
        node(release.source / "docs/examples/verify.mjs", path)


def test_its_verify_finds_a_table_with_a_kick_and_a_decline_sound(release, server, tmp_path):
    host, pest, busy, ada = (server.player() for _ in range(4))
    match = host.create(join=False, reserved=[pest.id, busy.id, ada.id], rated=False)
    ok(send(pest, match, "join"))
    ok(send(host, match, "kick", player=pest.id))
    steps = (busy, "join"), (busy, "decline"), (ada, "join"), (host, "join"), (ada, "resign")
    for player, route in steps:
        ok(send(player, match, route))
    wait_until(lambda: host.match(match["id"])["result"])
    (path := tmp_path / "match.json").write_bytes(
        host.get(f"/matches/{match['id']}/export").content
    )
    said = run(*release.environment.program, "verify", path, "--json", env=bare_environment())
    assert json.loads(said)["verdicts"][0]["status"] == "sound"


def test_its_verifiers_accept_a_signed_match(release, server, tmp_path):
    match_id, (ada, _) = signed_table(server)
    ada.move(match_id)
    ada.resign(match_id)
    wait_until(lambda: ada.match(match_id)["result"])
    log = ok(ada.get(f"/matches/{match_id}/export"))
    assert len(log["signatures"]) == 2
    path = save(tmp_path, log)
    assert "Sound" in run(*release.environment.program, "verify", path, env=bare_environment())
    assert "unbroken" in node(release.source / "docs/examples/verify.mjs", path)


def run_readme(release, today, site):
    programs.need("curl")
    _, walk_through, commands = docs.blocks(release.source / "README.md", "sh")
    (site.folder / ".venv").symlink_to(today.folder)
    path = os.pathsep.join([str(today.python.parent), os.environ["PATH"]])
    ran = subprocess.run(
        ["sh", "-ec", walk_through + commands],
        env=site.env
        | {"API": f"{site.servers[0].url}/api/v1", "no_proxy": "127.0.0.1", "PATH": path},
        cwd=site.folder,
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )
    assert (ran.returncode, ran.stderr) == (0, ""), ran.stderr + ran.stdout[-500:]
    assert (
        json.loads((site.folder / "match.json").read_text())["events"][-1]["type"] == "match.scored"
    )


def test_the_script_of_its_readme_runs(release, today, site):
    run_readme(release, today, site)


@pytest.mark.soak
def test_its_programs_fail_on_a_turnlog_that_breaks_them(release, tmp_path):
    broken = install_working_tree(tmp_path / "venv").install(release.pig)
    broken.edit("api/routes.py", '/export"', '/log"')
    client = (release.source / "api/static/client/turnlog.js").read_bytes()
    with Site(tmp_path, program=broken.program, checked=False) as site:
        with pytest.raises(AssertionError, match="not_found"):
            play_with(client, site.start(), tmp_path)
        with pytest.raises(AssertionError, match=r"match\.json"):
            run_readme(release, broken, site)
        broken.edit("games/kit/__init__.py", "__all__ =", "del ranked\n__all__ =")
        assert "cannot import name 'ranked'" in site.run("simulate", "pig").stderr


def test_its_pig_passes_its_own_tests(release):
    command = sys.executable, "-m", "pytest", "-p", "no:cacheprovider", "-c", os.devnull
    env = bare_environment() | {"PYTHONPATH": str(release.pig)}
    assert "4 passed" in run(*command, "test_pig.py", cwd=release.folder / "pig", env=env)


@pytest.mark.parametrize("url", DOCUMENTED_URLS)
def test_a_documented_url_is_served(server, url):
    answer = server.http.get(url, follow_redirects=True)
    assert answer.status_code == 200
    assert [text for text in DOCUMENTED_URLS[url] if not re.search(text, answer.text, re.I)] == []


def missing_metrics(release, scraped):
    """The rows of the release's table of metrics that have no sample with those labels."""
    page = (release.source / "docs/monitoring.md").read_text()
    rows = re.findall(r"^\| (`turnlog_\w+`(?:, `\w+`)*) \|([^|]*)\|[^|]*\|$", page, re.M)
    documented = {
        name: set(re.findall(r"\w+", labels))
        for names, labels in rows
        for name in re.findall(r"\w+", names)
    }
    assert len(documented) >= 13
    found = {
        sample.name.removesuffix("_count"): sample.labels.keys()
        for family in text_string_to_metric_families(scraped)
        for sample in family.samples
    }
    return [
        name for name, labels in documented.items() if not (name in found and labels <= found[name])
    ]


def test_its_metrics_are_there_with_their_labels(release, server):
    def scrape():
        return server.http.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text

    wait_until(lambda: "turnlog_requests_total{" in scrape())
    scraped = scrape()
    assert missing_metrics(release, scraped) == []
    renamed = scraped.replace("turnlog_streams", "turnlog_open").replace('role="', 'kind="')
    assert missing_metrics(release, renamed) == ["turnlog_streams", "turnlog_processes"]
