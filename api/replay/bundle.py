"""The web table's modules, styles and images as `data:` URLs, which need no server."""

import base64
import json
import re
from urllib.parse import urljoin

from api.table import files

TABLE = "/static/table/"
GAMES = f"{TABLE}games/"
IN_A_FILE = f"{TABLE}replay/file/"

_STAND_INS = {
    "/api/v1/client.js": "/static/client/turnlog.js",
    f"{TABLE}catalog-request.js": f"{IN_A_FILE}catalog-request.js",
    f"{TABLE}tables.js": f"{IN_A_FILE}tables.js",
}
_IMPORTED = re.compile(r"""(\b(?:from|import)\s*\(?\s*)["']([./][^"'\s]*)["']""")
_IN_CSS = re.compile(r"""url\(\s*["']?([^"')\s]+)["']?\s*\)|(?<=@import )["']([^"']+)["']""")
_NOWHERE = "https://turnlog.invalid"


def data_url(content: bytes, media_type: str) -> str:
    kind = media_type.partition(";")[0]
    return f"data:{kind};charset=utf-8;base64,{base64.b64encode(content).decode()}"


def embedded(url: str) -> str | None:
    """A static file, and in a style sheet all that it refers to. None if there is no such file."""
    found = _static(url)
    if found is None:
        return None
    content, media_type = found
    if url.endswith(".css"):

        def inline(mention: re.Match[str]) -> str:
            inner = mention[1] or mention[2]
            target = not inner.startswith("#") and embedded(urljoin(url, inner))
            return f'url("{target}")' if target else mention[0]

        content = _IN_CSS.sub(inline, content.decode()).encode()
    return data_url(content, media_type)


class Modules:
    """An import map. A module in a `data:` URL can import only by a bare name, so each gets one."""

    def __init__(self) -> None:
        self.imports: dict[str, str] = {}

    def add(self, url: str) -> str | None:
        """Take in a module and all that it imports. Gives its name, or None if it doesn't exist."""
        url = _STAND_INS.get(url, url)
        name = f"turnlog{url}"
        if name in self.imports:
            return name
        found = _static(url)
        if found is None:
            return None
        self.imports[name] = ""  # Modules may import each other.

        def renamed(statement: re.Match[str]) -> str:
            target = self.add(urljoin(url, statement[2]))
            return statement[1] + json.dumps(target) if target else statement[0]

        source = found[0].decode()
        if url.startswith(GAMES) and "import.meta.url" in source:
            source = f'import {{ URL }} from "{IN_A_FILE}url.js";{source}'
        source = _IMPORTED.sub(renamed, source)
        source = source.replace("import.meta.url", json.dumps(_NOWHERE + url))
        self.imports[name] = data_url(f"{source}\n//# sourceURL={name}".encode(), "text/javascript")
        return name


def _static(url: str) -> tuple[bytes, str] | None:
    return files.read(url.removeprefix("/static/")) if url.startswith("/static/") else None
