"""Finding the programs that tests need. A missing one skips the test, and fails it in CI."""

import os
import shutil
from pathlib import Path

import pytest

PACKAGES = {
    "initdb": "postgresql",
    "redis-server": "redis-server",
    "chromium": "chromium",
    "go": "golang-go golang-golang-x-mod-dev",
    "node": "nodejs npm",
    "npm": "nodejs npm",
}
OTHER_NAMES = {"chromium": ["chromium-browser", "google-chrome"], "firefox-esr": ["firefox"]}


def find(name):
    """Debian keeps PostgreSQL's programs, nginx and PgBouncer off a user's PATH."""
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda p: float(p.parent.name))
    if chosen := os.environ.get("POSTGRES_BIN"):  # `make newest` brings its own.
        folders.append(Path(chosen))
    path = os.pathsep.join([*map(str, reversed(folders)), os.environ.get("PATH", ""), "/usr/sbin"])
    names = [name, *OTHER_NAMES.get(name, [])]
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def need(name):
    found = find(name)
    if found is None:
        reason = f"{name} is not installed (on Debian: apt install {PACKAGES.get(name, name)})"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return found


def need_from_npm(path):
    """A package or a file under node_modules."""
    found = Path(__file__).parents[2] / "node_modules" / path
    if not found.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{path} is missing: run `npm ci`")
    return found
