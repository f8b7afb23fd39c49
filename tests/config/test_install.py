"""Installed far from the checkout, from a wheel or from git, Turnlog is whole."""

import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from pathlib import Path

import pytest

from tests.support import programs
from tests.support.people import play_out
from tests.support.site import ROOT, Site

pytestmark = pytest.mark.one_stack

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())
PACKAGES = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation"]
TRAP = "raise SystemExit('a stray module was imported')\n"


def run(*command):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def source(kind):
    if kind == "checkout":
        return ROOT
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    programs.need("git")
    return f"git+{ROOT.as_uri()}"


def serves_everything(home, folder):
    """In a folder with modules of our packages' names, as part of another Django project."""
    folder.mkdir()
    for name in (*PACKAGES, "theirs"):
        (folder / f"{name}.py").write_text(TRAP)
    with Site(folder, program=[home / "bin/turnlog"], DJANGO_SETTINGS_MODULE="theirs") as site:
        site.env.pop("PYTHONPATH", None)
        server = site.start()
        for path in ("/", "/api/v1/client.js", "/static/console/console.css", "/api/v1/docs"):
            assert server.http.get(path).status_code == 200, path
        assert "<form" in server.http.get("/console/sign-in").text
        for game in ("american-dictator", "globalliance"):
            assert server.player().create(game, bots=1)["status"] == "playing"
        assert play_out(*server.table(bots=1))["status"] == "finished"
    where = run(home / "bin/python", "-I", "-c", "import api; print(api.__file__)")
    assert Path(where).is_relative_to(home)


@pytest.mark.parametrize("kind", ["checkout", "git"])
def test_a_wheel_is_whole(kind, tmp_path):
    """Its dependencies are borrowed. A folder named in a .pth file has no .pth file of its own
    read, so the editable install stays out."""
    run(*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, source(kind))
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as built:
        packed = {name for name in built.namelist() if ".dist-info/" not in name}
    if kind == "git":
        listed = run("git", "-C", ROOT, "ls-tree", "-r", "--name-only", "HEAD", *PACKAGES)
        assert packed == set(listed.splitlines())
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    run(*PIP, "--python", home / "bin/python", "install", *OFFLINE, "--no-compile", wheel)
    (packages,) = home.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    serves_everything(home, tmp_path / "elsewhere")


@pytest.mark.soak
@pytest.mark.parametrize("kind", ["checkout", "git"])
def test_it_brings_its_own_dependencies(kind, tmp_path):
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    run(*PIP, "--python", home / "bin/python", "install", source(kind))
    serves_everything(home, tmp_path / "elsewhere")
