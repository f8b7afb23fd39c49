"""Each client, built and installed alone, runs the program that its page gives."""

import json
import re
import tomllib

import pytest

from tests.support import docs, programs
from tests.support.install import Environment, run
from tests.support.site import ROOT

pytestmark = pytest.mark.one_stack

SCORES = re.compile(r"\d+ to \d+\n")


def test_the_npm_package_is_the_served_module_with_its_types(live, tmp_path):
    npm, node = programs.need("npm"), programs.need("node")
    pack = npm, "pack", "--silent", "--ignore-scripts=false", ROOT / "clients/javascript"
    tarball = run(*pack, cwd=tmp_path).strip()
    (tmp_path / "package.json").write_text("{}")
    run(npm, "install", "--offline", "--no-audit", f"./{tarball}", cwd=tmp_path)
    (installed,) = tmp_path.glob("node_modules/*/**/*.js")
    assert installed.read_bytes() == live.http.get("/api/v1/client.js").content

    (bot,) = docs.blocks(tmp_path / "node_modules/turnlog-client/README.md", "js")
    (tmp_path / "bot.mjs").write_text(bot.replace("http://127.0.0.1:8000", live.url))
    assert SCORES.fullmatch(run(node, "bot.mjs", cwd=tmp_path))

    (tmp_path / "typed.mts").write_text(
        'import { Turnlog, type FarawayView } from "turnlog-client";\n'
        'const match = await new Turnlog().match("id");\n'
        'if (match.game === "faraway") match.view satisfies FarawayView;\n'
        "// @ts-expect-error\n"
        "match.view satisfies FarawayView;\n"
    )
    flags = "--strict --noEmit --skipLibCheck --lib es2022 --target es2022 --module nodenext"
    run(node, programs.need_from_npm(".bin/tsc"), *flags.split(), "typed.mts", cwd=tmp_path)


def test_the_python_package_needs_no_django_and_has_its_types(live, tmp_path):
    environment = Environment(tmp_path).create().install(ROOT / "clients/python")
    (packages,) = tmp_path.glob("lib/*/site-packages")
    assert (packages / "turnlog_client/py.typed").exists()
    assert not (packages / "django").exists()
    bot = docs.blocks("clients/python/README.md", "python")[0]
    bot = bot.replace("http://127.0.0.1:8000", live.url)
    assert SCORES.fullmatch(run(environment.python, "-I", "-c", bot, cwd=tmp_path))


def test_both_have_the_servers_version():
    server, python = (
        tomllib.loads((ROOT / folder / "pyproject.toml").read_text())["project"]["version"]
        for folder in (".", "clients/python")
    )
    npm = json.loads((ROOT / "clients/javascript/package.json").read_text())["version"]
    assert python == npm.replace("-dev.", ".dev") == server
