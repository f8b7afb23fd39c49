"""Turnlog installed as users install it: in an empty virtual environment, with nothing borrowed.

Dependencies are resolved from the package's own metadata, not from the lock files.
"""

import contextlib
import os
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import source_from_cache
from pathlib import Path

import pytest

from tests.support import programs
from tests.support.site import ROOT


def run(*command, **options):
    """The output of a command that must succeed."""
    command = [*map(str, command)]
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout


def build_wheel(folder, project=ROOT):
    """The wheel of a project's files as they are now, committed or not."""
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=project)
    (wheel,) = Path(folder).glob("*.whl")
    return wheel


def git_url():
    """The URL of this checkout's last commit."""
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    programs.need("git")
    return f"git+{ROOT.as_uri()}"


class Environment:
    """A virtual environment that starts empty. `program` is its `turnlog`, as `Site` takes it."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.python = self.folder / "bin/python"
        self.program = [self.folder / "bin/turnlog"]

    def create(self, python=sys.executable):
        run(python, "-m", "venv", "--without-pip", self.folder)
        return self

    def install(self, *arguments):
        """With uv, which takes a second where pip takes twenty."""
        uv = shutil.which("uv", path=Path(sys.executable).parent) or programs.need("uv")
        run(uv, "pip", "install", "--python", self.python, *arguments, cwd=self.folder)
        self._link_bytecode()
        return self

    def _link_bytecode(self):
        """uv links each environment to the same files, so what the tests' own has compiled fits."""
        ours = Path(sysconfig.get_path("purelib"))
        (theirs,) = self.folder.glob("lib/*/site-packages")
        for folder in (path.name for path in theirs.iterdir()):
            for compiled in (ours / folder).rglob(f"*.{sys.implementation.cache_tag}.pyc"):
                source = Path(source_from_cache(compiled))
                with contextlib.suppress(OSError):
                    if source.samefile(theirs / source.relative_to(ours)):
                        (link := theirs / compiled.relative_to(ours)).parent.mkdir(exist_ok=True)
                        os.link(compiled, link)

    def install_with_pip(self, *arguments, python=sys.executable):
        """With the pip of `python`, which made the environment: an older one may not run there."""
        pip = python, "-m", "pip", "--disable-pip-version-check", "--python", self.python
        run(*pip, "install", "--no-compile", *arguments, cwd=self.folder)
        return self

    def edit(self, name, old, new):
        """Changes an installed file, to show that a check can fail."""
        (path,) = self.folder.glob(f"lib/*/site-packages/{name}")
        text = path.read_text()
        assert old in text
        path.unlink()  # It is a link to uv's cache.
        path.write_text(text.replace(old, new))


def install_working_tree(folder, python=sys.executable):
    """An `Environment` in `folder` with the working tree's wheel, and what that asks for."""
    environment = Environment(folder).create(python)
    return environment.install(build_wheel(environment.folder / "dist"))


@pytest.fixture(scope="session")
def bare_install(tmp_path_factory):
    """The working tree, installed. Tests share it: install nothing more into it."""
    return install_working_tree(tmp_path_factory.mktemp("install"))
