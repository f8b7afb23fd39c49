"""The releases, installed from git history."""

import fcntl
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from tests.support import docs, programs
from tests.support.install import Environment, build_wheel, run
from tests.support.site import ROOT

COMMITS = {
    "1.0.0": "c2ae40d54d6c71e34eb6d3db4359a1ea9ec007fd",
    "1.1.0": "0ee99b135cd0fb5f87ca33f4394a369ccc27d24a",
}
FIRST, *LATER = COMMITS
UNDECLARED = {"1.0.0": ["packaging", "tzdata"]}
"""What a release's worker needs and its lock file leaves out."""


class Release:
    """One release: its files in `source`, its Pig as a wheel, and both in `environment`."""

    def __init__(self, version, folder):
        self.version, self.source = version, folder / "source"
        self.environment = Environment(folder / "venv")
        self.folder = folder

    @property
    def pig(self):
        return next((self.folder / "pig/dist").glob("*.whl"))

    def install(self):
        self.source.mkdir(parents=True)
        run("git", "-C", ROOT, "archive", "-o", self.folder / "source.tar", COMMITS[self.version])
        run("tar", "-xf", self.folder / "source.tar", "-C", self.source)
        for name, text in docs.files(self.source / "docs/adding-a-game.md").items():
            (path := self.folder / "pig" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        self.environment.create().install(
            *("-r", self.source / "requirements.lock", *UNDECLARED.get(self.version, [])),
            build_wheel(self.folder / "dist", self.source),
            build_wheel(self.folder / "pig/dist", self.folder / "pig"),
        )


@cache
def installed(version):
    """A release never changes, so it is installed once, inside the environment of the tests."""
    folder = Path(sys.prefix) / "releases" / COMMITS[version]
    release = Release(version, folder)
    _need_commit(version)
    folder.parent.mkdir(exist_ok=True)
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "installed").exists():
            shutil.rmtree(folder, ignore_errors=True)
            release.install()
            (folder / "installed").touch()
    return release


def _need_commit(version):
    """With no repository the gate is skipped. So it is in a shallow clone, but for CI: it fails."""
    if not (ROOT / ".git").exists():
        pytest.skip(f"release {version} is installed from git history, and this is no clone")
    command = [programs.need("git"), "-C", ROOT, "cat-file", "-e", COMMITS[version]]
    if subprocess.run(command, capture_output=True, check=False).returncode:
        reason = f"this clone lacks release {version}: run git fetch --unshallow"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
