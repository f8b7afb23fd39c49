"""Installed into an empty environment, from its wheel or from git, Turnlog is whole.

`make newest` runs these on another Python, which it names in INSTALL_PYTHON.
"""

import ast
import os
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest

from tests.support import timed_matches
from tests.support.install import Environment, git_url, install_working_tree, run
from tests.support.site import ROOT, Site

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PACKAGES = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
PYTHON = os.environ.get("INSTALL_PYTHON", sys.executable)
TRAP = "raise SystemExit('a stray module was imported')\n"


def does_its_job(environment, folder, postgres):
    """On a host with no time zones, in a folder with modules of our packages' names, as part of
    another Django project."""
    for name in (*PACKAGES, "theirs"):
        (folder / f"{name}.py").write_text(TRAP)
    host = {"DJANGO_SETTINGS_MODULE": "theirs", "PYTHONTZPATH": "", "PYTHONPATH": ""}
    with Site(folder, postgres, environment.program, **host) as site:
        server = site.start()
        for path in ("/", "/api/v1/client.js", "/static/console/console.css", "/api/v1/docs"):
            assert server.http.get(path).status_code == 200, path
        assert "<form" in server.http.get("/console/sign-in").text
        ada = server.player(password="only for this test")
        assert ada.post("/matches", game="x" * 70_000).json()["title"] == "Request Entity Too Large"
        if postgres:
            timed_matches.play_each_game_on_workers(server)
        else:
            timed_matches.play_each_game(server)
        assert ": 3 sound." in site.run("verify", "--all").stdout
        for process in (*site.servers, *site.workers):
            process.stop()
            assert process.process.returncode == 0, process.output()
            assert "Traceback" not in process.output()


@pytest.mark.one_stack
def test_the_wheel_plays_each_game(tmp_path, postgres):
    does_its_job(install_working_tree(tmp_path / "venv", PYTHON), tmp_path, postgres)


@pytest.mark.full_stack  # It imports the most.
def test_the_git_url_plays_each_game(tmp_path, postgres):
    environment = Environment(tmp_path / "venv").create(PYTHON)
    environment.install_with_pip(git_url(), python=PYTHON)
    (installed,) = environment.folder.glob("lib/*/site-packages")
    files = [path for name in PACKAGES for path in (installed / name).rglob("*") if path.is_file()]
    listed = run("git", "-C", ROOT, "ls-tree", "-r", "--name-only", "HEAD", *PACKAGES)
    assert {str(path.relative_to(installed)) for path in files} == set(listed.splitlines())
    assert not (installed / "pytest").exists()
    does_its_job(environment, tmp_path, postgres)


@pytest.mark.soak
@pytest.mark.full_stack
def test_an_install_whose_worker_cannot_run_fails(tmp_path, postgres):
    environment = install_working_tree(tmp_path / "venv", PYTHON)
    (packaging,) = environment.folder.glob("lib/*/site-packages/packaging")
    packaging.rename(tmp_path / "taken-away")
    with pytest.raises(AssertionError, match=r"a worker did not come|stood in|stopped"):
        does_its_job(environment, tmp_path, postgres)


def imported(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_all_that_the_source_imports_is_a_declared_dependency():
    def normal(requirement):
        return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")

    declared = {normal(requirement) for requirement in PROJECT["project"]["dependencies"]}
    sources = [path for name in PACKAGES for path in (ROOT / name).rglob("*.py")]
    modules = {module for path in sources for module in imported(path)}
    modules -= {*sys.stdlib_module_names, *PACKAGES, "_typeshed"}
    providers = packages_distributions()
    assert "django" in modules
    assert [m for m in modules if not declared & set(map(normal, providers.get(m, ())))] == []
