"""The served types, judged by tsc and by another generator."""

import shutil
import subprocess
from pathlib import Path

import pytest

from api.openapi.typescript import type_names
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


def test_each_type_is_the_one_that_openapi_typescript_makes_of_the_document(api, tmp_path):
    download(api, "openapi.json", tmp_path)
    download(api, "types.d.ts", tmp_path)
    arguments = "openapi.json -o theirs.d.ts --default-non-nullable=false"
    run("openapi-typescript", *arguments.split(), cwd=tmp_path)
    lines = [
        'import type * as ours from "./types.js";',
        'import type { components } from "./theirs.js";',
        "type Same<A, B> = [A, B] extends [B, A] ? true : false;",
        *(
            f'const {name}: Same<ours.{name}, components["schemas"]["{component}"]> = true;'
            for component, name in type_names(api.anonymous.get("/openapi.json").json()).items()
        ),
    ]
    (tmp_path / "same.ts").write_text("\n".join(lines))
    tsc("same.ts", cwd=tmp_path)
