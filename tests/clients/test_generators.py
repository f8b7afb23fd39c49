"""The usual generators, with their usual settings, make working clients from the document."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from api.openapi import document, typescript
from api.routes import API
from games.kit import registry
from tests.games.kit import awkward
from tests.support import programs
from tests.support.site import ROOT

pytestmark = pytest.mark.one_stack

HERE = Path(__file__).parent


def run(*command, cwd, **more):
    """All that a command says. It must succeed."""
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False, **more)
    assert done.returncode == 0, done.stdout[:5000] + done.stderr[:5000]
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def built():
    """With an outside game beside ours."""
    return document.build(API, [*map(registry.find, registry.slugs()), awkward.Awkward()])


@pytest.fixture
def folder(built, tmp_path):
    (tmp_path / "openapi.json").write_text(json.dumps(built))
    return tmp_path


def test_openapi_python_client_gives_no_warning_and_its_client_plays(folder, live):
    (folder / "config.yml").write_text("post_hooks: []")  # They only reformat.
    options = "--path openapi.json --config config.yml --meta none --output-path generated"
    generate = sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning"
    assert run(*generate, *options.split(), cwd=folder) == "Generating generated\n"
    shutil.copy(HERE / "generated_bot.py", folder)
    view = msgspec.json.encode(awkward.SHOWN).decode()
    said = run(sys.executable, "-B", "generated_bot.py", live.url, cwd=folder, input=view)
    assert said == "FarawayResult FarawayMatchScoredEvent wrong_status\n"


def test_openapi_typescript_gives_no_warning_agrees_with_our_types_and_plays(built, folder, live):
    node = programs.need("node")
    programs.need_from_npm("openapi-fetch")
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    (folder / "package.json").write_text('{"type": "module"}')
    generate = "node_modules/.bin/openapi-typescript", "openapi.json", "-o", "theirs.d.ts"
    said = run(node, *generate, cwd=folder)
    assert len(said.splitlines()) == 2, said  # Its version, and the file that it wrote.

    (folder / "types.d.ts").write_text(typescript.declarations(built))
    lines = [
        'import type * as ours from "./types.js";',
        'import type { components } from "./theirs.js";',
        "type Same<A, B> = [A, B] extends [B, A] ? true : false;",
        *(
            f'const {name}: Same<ours.{name}, components["schemas"]["{component}"]> = true;'
            for component, name in typescript.type_names(built).items()
        ),
    ]
    (folder / "same.ts").write_text("\n".join(lines))
    shutil.copy(HERE / "generated_bot.ts", folder)
    flags = "--strict --skipDefaultLibCheck --target es2022 --module nodenext --types openapi-fetch"
    run(node, "node_modules/.bin/tsc", *flags.split(), "same.ts", "generated_bot.ts", cwd=folder)
    play = f"console.log(await (await import('./generated_bot.js')).play('{live.url}'))"
    assert run(node, "--input-type=module", "-e", play, cwd=folder) == "finished 8\n"
