"""The served types, judged by tsc."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support import programs
from tests.support.site import ROOT

pytestmark = pytest.mark.one_stack


def run(tool, *arguments, cwd):
    node, script = programs.need("node"), programs.need_from_npm(f".bin/{tool}")
    done = subprocess.run(
        [node, script, *arguments], cwd=cwd, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout[:5000] + done.stderr


def tsc(*files, cwd):
    flags = "--strict --noEmit --skipDefaultLibCheck --target es2022 --moduleResolution bundler"
    run("tsc", *flags.split(), *files, cwd=cwd)


def download(api, name, folder):
    (folder / name).write_bytes(api.anonymous.get(f"/{name}").content)


def test_a_frontend_narrows_on_game_and_type_with_the_one_file_that_it_downloads(api, tmp_path):
    download(api, "client.d.ts", tmp_path)
    shutil.copy(Path(__file__).with_name("frontend.ts"), tmp_path)
    tsc("frontend.ts", ROOT / "api/static/client/turnlog.d.ts", cwd=tmp_path)
