"""The web table, the JavaScript client and the apps' static files."""

import hashlib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING
from wsgiref.headers import Headers

from django.apps import apps
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from api.table.folders import game_folders
from games.kit import registry

if TYPE_CHECKING:
    from whitenoise import WhiteNoise  # type: ignore[import-untyped]

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)


def file(request: HttpRequest, path: str) -> HttpResponse:
    """A view and not WhiteNoise's middleware, which every action would have to pass through."""
    found = _files(tuple(registry.slugs())).find_file(f"/{path}")
    if found is None:
        raise Http404
    answer = found.get_response(request.method, request.META)
    response = HttpResponse(status=answer.status, headers=dict(answer.headers))
    if answer.file:
        with answer.file:
            response.content = answer.file.read()
    return response


def read(path: str) -> tuple[bytes, str] | None:
    """The content and media type of the file at `/static/PATH`, if there is one."""
    found = _files(tuple(registry.slugs())).find_file(f"/{path}")
    answer = found and found.get_response("GET", {})
    if not (answer and answer.file):
        return None
    with answer.file:
        return answer.file.read(), dict(answer.headers)["Content-Type"]


@require_safe
def tables(request: HttpRequest) -> HttpResponse:
    """The drawn tables' files, so that a page never has to ask for one that is missing."""
    slugs = tuple(registry.slugs())
    names = [f"{slug}.{kind}" for slug in slugs for kind in ("js", "css")]
    found = [name for name in names if _files(slugs).find_file(f"/table/games/{name}")]
    return JsonResponse({"files": found})


@cache
def _files(slugs: tuple[str, ...]) -> "WhiteNoise":
    from whitenoise import WhiteNoise

    # Files are looked up when asked for: there is nothing to collect, and no scan at start-up.
    files = WhiteNoise(
        None,
        autorefresh=True,
        add_headers_function=_add_headers,
        mimetypes={".ts": "text/plain", ".webmanifest": "application/manifest+json"},
    )
    # The folder added last wins, so a game's package can't replace a file of Turnlog's.
    for folder in game_folders(slugs).values():
        files.add_files(folder, "table/games")
    files.add_files(Path(__file__).with_name("static"), "table")
    for app in reversed(list(apps.get_app_configs())):
        files.add_files(Path(app.path) / "static")
    return files


def _add_headers(headers: Headers, path: str, url: str) -> None:
    """Revalidated by content: an upgrade may leave a file's size and date as they were."""
    if Path(path).is_file():
        headers["ETag"] = f'"{hashlib.sha256(Path(path).read_bytes()).hexdigest()[:24]}"'
    headers["Cache-Control"] = "no-cache"
    if path.endswith(".html"):
        headers["Content-Security-Policy"] = POLICY
        headers["Referrer-Policy"] = "no-referrer"
