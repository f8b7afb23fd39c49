"""All that a release offered to programs is still there, and the comparisons see what is not."""

import copy
import functools
import json
import operator
import re
import sys
from pathlib import Path

import pytest

from tests.support import programs
from tests.support.install import install_working_tree, run
from tests.support.site import ROOT, bare_environment
from tests.upgrades import openapi_breaks, program_breaks, releases

DESCRIBE = Path(__file__).with_name("describe.py")
GONE = object()
OF_THE_LEAGUES_SITE = {"TURNLOG_URL", "TURNLOG_APP_KEY"}
NAMES = """
const client = await import(process.argv[1]);
console.log(...Object.keys(client), ...Object.getOwnPropertyNames(client.Turnlog.prototype));
"""


def describe(environment, *earlier):
    command = environment.python, "-I", DESCRIBE, *earlier
    return run(*command, env=bare_environment(), cwd=environment.folder)


@functools.cache
def description_of(release):
    return json.loads(describe(release.environment))


def breaks_in(environment, release, folder):
    (path := folder / "description.json").write_text(json.dumps(description_of(release)))
    now = json.loads(describe(environment, path))
    return list(program_breaks.breaks(description_of(release), now))


@functools.cache
def python_client_of(source):
    command = sys.executable, "-m", "tests.upgrades.describe_client", source / "clients/python"
    return json.loads(run(*command, cwd=ROOT))


def javascript_names_of(source):
    client = source / "api/static/client/turnlog.js"
    return set(run(programs.need("node"), "--input-type=module", "-e", NAMES, client).split())


def openapi_of(source):
    return json.loads((source / "docs/openapi.json").read_text())


@pytest.fixture(scope="module", params=releases.COMMITS)
def release(request):
    """Every release, in `make test` too: these comparisons start no server."""
    return releases.installed(request.param)


@pytest.fixture(scope="module")
def description(first_release):
    return description_of(first_release)


@pytest.fixture(scope="module")
def openapi(first_release):
    return openapi_of(first_release.source)


def changed(document, path, value):
    document = copy.deepcopy(document)
    *steps, last = [
        int(step) if step.isdigit() and len(step) < 3 else step for step in path.split("|")
    ]
    parent = functools.reduce(operator.getitem, steps, document)
    if value is GONE:
        del parent[last]
    else:
        parent[last] = value(parent[last]) if callable(value) else value
    return document


def test_its_names_commands_settings_and_tasks_are_there(release, bare_install, tmp_path):
    assert breaks_in(bare_install, release, tmp_path) == []


@pytest.mark.parametrize("version", releases.LATER)
def test_the_calls_and_types_of_its_python_client_are_there(version):
    then = python_client_of(releases.installed(version).source)
    assert list(program_breaks.breaks(then, python_client_of(ROOT))) == []


def test_the_calls_of_its_javascript_client_are_there(release):
    assert {"isOver", "act"} <= javascript_names_of(release.source) <= javascript_names_of(ROOT)


def test_its_operations_and_fields_are_there(release):
    """Other tests hold the checked-in document to the server's, and the server's answers to it."""
    assert openapi_breaks.breaks(openapi_of(release.source), openapi_of(ROOT)) == []


def test_the_description_has_every_setting_that_the_release_documents(release):
    pages = "".join(page.read_text() for page in (release.source / "docs").glob("*.md"))
    documented = set(re.findall(r"\bTURNLOG_[A-Z_]*[A-Z]\b", pages))
    assert documented - OF_THE_LEAGUES_SITE <= set(description_of(release)["settings"])


NEW = {"name": "more", "kind": "KEYWORD_ONLY", "required": True}
ACT = "python|games.kit:Table|members|act|parameters"


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        ("settings|0", GONE, "the setting DATABASE_URL is no longer read"),
        ("commands|rebuild", GONE, "turnlog rebuild is gone"),
        ("commands|serve|--workers", GONE, "turnlog serve --workers is gone"),
        ("commands|serve|--port|required", True, "turnlog serve now requires --port"),
        ("commands|serve|--port|default", 80, "turnlog serve --port has another default"),
        ("commands|verify|argument 1|nargs", "?", "takes another number of values"),
        ("commands|replay|--lang|choices", ["en"], "turnlog replay --lang takes fewer values"),
        ("tasks|turnlog.sweep", GONE, "the task turnlog.sweep is gone"),
        ("tasks|turnlog.tend|parameters", [], "the task turnlog.tend no longer takes match_id"),
        ("python|games.kit.harness:check_match", GONE, "check_match is gone"),
        ("python|games.faraway:game", GONE, "games.faraway:game is gone"),
        ("python|games.american_dictator.actions:Bid|tag", "offer", "Bid has another tag"),
        ("python|games.american_dictator.events.cities:CityBought", GONE, "CityBought is gone"),
        ("python|games.kit:Voice|members|seat", GONE, "games.kit:Voice.seat is gone"),
        ("python|games.kit:Game|abstract", lambda old: [*old, "more"], "to define more"),
        (ACT, lambda old: [*old, NEW], "games.kit:Table.act now requires more"),
        (ACT, lambda old: [old[0], old[2], old[1], *old[3:]], "takes seat in another place"),
        (f"{ACT}|3|required", True, "games.kit:Table.act now requires dice"),
        ("python|games.kit:Prompt|parameters|1|default", 9, "Prompt has another default"),
    ],
)
def test_a_break_for_programs_is_named(description, path, value, complaint):
    found = program_breaks.breaks(description, changed(description, path, value))
    assert complaint in "\n".join(found)


@pytest.mark.parametrize(
    ("path", "complaint"),
    [
        ("turnlog_client:verify_webhook", "verify_webhook is gone"),
        ("turnlog_client:Turnlog|members|fork", "Turnlog.fork is gone"),
        ("turnlog_client:Turnlog|parameters|1", "Turnlog no longer takes token"),
        ("turnlog_client.types:Acted|members|receipt", "Acted.receipt is gone"),
    ],
)
def test_a_break_in_the_python_client_is_named(path, complaint):
    client = python_client_of(ROOT)
    found = program_breaks.breaks(client, changed(client, f"python|{path}", GONE))
    assert complaint in "\n".join(found)


SCHEMAS = "components|schemas"
ACTIONS = "paths|/api/v1/matches/{match_id}/actions|post"


@pytest.mark.parametrize(
    ("path", "value", "complaint"),
    [
        ("paths|/api/v1/keys", GONE, "GET /api/v1/keys: it is gone"),
        ("paths|/api/v1/keys|get|security", [{"token": []}], "other credentials"),
        (f"{ACTIONS}|operationId", "play", "another operationId"),
        (f"{ACTIONS}|parameters|1", GONE, "header Idempotency-Key is gone"),
        (f"{ACTIONS}|parameters|1|required", True, "header Idempotency-Key is now required"),
        (f"{ACTIONS}|parameters|1|schema|maxLength", 64, "has a lower maxLength"),
        (f"{ACTIONS}|responses|422", GONE, "the status 422 is gone"),
        (f"{ACTIONS}|responses|200|headers|Turnlog-Now", GONE, "lost the header Turnlog-Now"),
        (f"{SCHEMAS}|Receipt|properties|signature", GONE, ".receipt.signature is gone"),
        (f"{SCHEMAS}|AmendedResult|properties|amended", {"const": False}, "no longer be True"),
        (f"{SCHEMAS}|Session|required", [], "201.token may now be absent"),
        (f"{SCHEMAS}|Session|properties|id", {"type": "integer"}, ".id can no longer be string"),
        (
            f"{SCHEMAS}|Session|properties|id",
            lambda old: {"anyOf": [old, {"type": "null"}]},
            "may now be null",
        ),
        (f"{SCHEMAS}|SignUp|required", ["name", "password"], "body.password is now required"),
        (f"{SCHEMAS}|NewRuling|properties|remedy|enum", ["none"], "can no longer be void"),
        (f"{SCHEMAS}|faraway.Action|oneOf|0", GONE, "body.action can no longer be"),
        (f"{SCHEMAS}|american-dictator.CityBought|properties|city", GONE, ".data.city is gone"),
    ],
)
def test_a_break_for_clients_is_named(openapi, path, value, complaint):
    assert complaint in "\n".join(openapi_breaks.breaks(openapi, changed(openapi, path, value)))


def test_what_is_only_added_is_no_break(description, openapi):
    more = changed(description, ACT, lambda old: [*old, NEW | {"required": False}])
    assert list(program_breaks.breaks(description, more)) == []
    more = changed(openapi, f"{SCHEMAS}|SignUp|properties|email", {"type": "string"})
    more = changed(more, f"{SCHEMAS}|Session|properties|email", {"type": "string"})
    more = changed(more, f"{SCHEMAS}|NewRuling|properties|remedy|enum", lambda old: [*old, "redo"])
    assert openapi_breaks.breaks(openapi, more) == []


@pytest.mark.soak
def test_breaks_in_an_installed_turnlog_are_seen(first_release, tmp_path):
    broken = install_working_tree(tmp_path)
    for name, old, new in [
        ("games/kit/harness/__init__.py", "__all__ =", "del check_match\n__all__ ="),
        ("config/settings.py", "TURNLOG_THREADS", "TURNLOG_POOL"),
        ("config/management/commands/serve.py", "--workers", "--processes"),
        ("events/clocks/tasks.py", "turnlog.tend", "turnlog.play"),
    ]:
        broken.edit(name, old, new)
    assert breaks_in(broken, first_release, tmp_path) == [
        "the setting TURNLOG_THREADS is no longer read",
        "turnlog serve --workers is gone",
        "the task turnlog.tend is gone",
        "games.kit.harness:check_match is gone",
    ]
