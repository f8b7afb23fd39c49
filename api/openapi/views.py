"""The routes that serve the contract. It is made when it is first asked for."""

import hashlib
import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from django.http import HttpResponse
from rest_framework.request import Request

from api.http.codec import encode
from api.http.endpoint import Endpoint
from api.http.route import Route
from games.kit import Game, registry

_CLIENT = Path(__file__).parents[1] / "static" / "client" / "turnlog.d.ts"
_LINK_TO_TYPES = re.compile(r'^(import|export) [^;]* from "\./types\.js";\n+', re.MULTILINE)

_SWAGGER = "/static/drf_spectacular_sidecar/swagger-ui-dist"
_PAGE = f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Turnlog API</title>
<link rel="stylesheet" href="{_SWAGGER}/swagger-ui.css">
<main id="docs"></main>
<noscript>This page shows <a href="/api/v1/openapi.json">openapi.json</a>.</noscript>
<script src="{_SWAGGER}/swagger-ui-bundle.js"></script>
<script src="/static/docs/start.js"></script>
</html>
"""
_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "base-uri 'none'; frame-ancestors 'none'"
)


Api = Callable[[], Mapping[str, Sequence[Route]]]
"""Gives the API's routes, by heading."""


@lru_cache(maxsize=2)
def _contract(api: Api, games: tuple[Game[Any], ...]) -> dict[str, tuple[bytes, str]]:
    """By file name, a body and its ETag."""
    from api.openapi import document, typescript

    built = document.build(api(), games)
    types = typescript.declarations(built)
    client = _LINK_TO_TYPES.sub("", _CLIENT.read_text(encoding="utf-8"))
    bodies = {
        "openapi.json": encode(built),
        "types.d.ts": types.encode(),
        "client.d.ts": f"{client}\n{types}".encode(),
    }
    return {
        name: (body, f'"{hashlib.sha256(body).hexdigest()[:24]}"') for name, body in bodies.items()
    }


class SchemaView(Endpoint):
    authentication_classes = ()
    api: Api = dict
    file, media_type = "openapi.json", "application/json"

    def get(self, request: Request) -> HttpResponse:
        body, tag = _contract(self.api, tuple(map(registry.find, registry.slugs())))[self.file]
        headers = {"ETag": tag, "Cache-Control": "no-cache"}
        return HttpResponse(body, self.media_type, headers=headers)


class TypesView(SchemaView):
    file, media_type = "types.d.ts", "text/plain; charset=utf-8"


class ClientTypesView(TypesView):
    file = "client.d.ts"


class DocsView(Endpoint):
    authentication_classes = ()

    def get(self, request: Request) -> HttpResponse:
        return HttpResponse(_PAGE, headers={"Content-Security-Policy": _POLICY})
