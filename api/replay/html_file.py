"""The web table's replay page and one match, as an HTML file that needs no network.

What came from the log is in it only as base64, so no name or card can be taken for markup.
"""

import base64
import gzip
import hashlib
import json
import re
from collections.abc import Mapping

import msgspec

from api.http.codec import encode
from api.replay.bundle import GAMES, IN_A_FILE, TABLE, Modules, embedded
from api.replay.changes import changes
from api.replay.opening import OpenedLog
from api.table import catalogs, files
from api.table.folders import game_folders
from games.kit import Json

_PAGE = """<!doctype html>
<html lang="en" data-multilingual>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Turnlog</title>
<link rel="icon" href="{icon}">
{styles}
<script type="importmap">{import_map}</script>
<script type="module" src="{main}"></script>
<script type="application/gzip" id="contents">{contents}</script>
<script type="application/gzip" id="log">{log}</script>
</head>
{body}
</html>
"""
_POLICY = (
    "default-src 'none'; script-src data: 'sha256-{digest}'; style-src data:; img-src data:; "
    "font-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
)
_PICTURES = {".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif"}


def html_file(opened: Mapping[str, OpenedLog], log: bytes) -> bytes:
    """The page. `opened` is by language and has a recording, made from the export `log`."""
    assert opened["en"].recording
    slug = opened["en"].recording.game["slug"]
    modules = Modules()
    main = modules.add(f"{IN_A_FILE}main.js")
    table = modules.add(f"{GAMES}{slug}.js")
    import_map = json.dumps({"imports": modules.imports})
    index = files.read("table/index.html")
    assert index and main
    served = index[0].decode()
    sheets = [*re.findall(r'rel="stylesheet" href="(.+?)"', served), f"{GAMES}{slug}.css"]
    digest = base64.b64encode(hashlib.sha256(import_map.encode()).digest()).decode()
    contents = {
        **_in_each_language(opened),
        "catalogs": {lang: catalogs.in_language(lang, [slug]) for lang in catalogs.languages()},
        "table": table,
        "pictures": _pictures(slug),
    }
    return _PAGE.format(
        policy=_POLICY.format(digest=digest),
        icon=embedded(f"{TABLE}icon.svg"),
        styles="\n".join(
            f'<link rel="stylesheet" href="{url}">' for url in map(embedded, sheets) if url
        ),
        import_map=import_map,
        main=modules.imports[main],
        contents=_packed(encode(contents)),
        log=_packed(log),
        body=served[served.index("<body") : served.index("</html>")].strip(),
    ).encode()


def _in_each_language(opened: Mapping[str, OpenedLog]) -> dict[str, Json]:
    """The English whole, and what each language changes in it."""
    plain = {lang: msgspec.json.decode(encode(each)) for lang, each in opened.items()}
    differences = {lang: list(changes(plain["en"], each)) for lang, each in plain.items()}
    return {"english": plain["en"], "translations": differences}


def _pictures(slug: str) -> dict[str, str | None]:
    """The pictures in the game's `table/` as `data:` URLs, by their path on a server."""
    folder = game_folders((slug,))[slug]
    found = (path for path in sorted(folder.rglob("*")) if path.suffix.lower() in _PICTURES)
    urls = [GAMES + path.relative_to(folder).as_posix() for path in found]
    return {url: embedded(url) for url in urls}


def _packed(content: bytes) -> str:
    return base64.b64encode(gzip.compress(content, 6, mtime=0)).decode()
