"""The contract's checked-in files, for Turnlog's own games. `make schema` rewrites them."""

import json
from importlib.metadata import distribution
from pathlib import Path

from api import routes
from api.openapi import document, python, typescript
from games.kit import Json

_WIDTH = 100


def files() -> dict[Path, str]:
    """Each one's text, by its path from the repository's root."""
    points = distribution("turnlog").entry_points.select(group="turnlog.games")
    games = [points[slug].load() for slug in sorted(points.names)]
    built = document.build(routes.API, games)
    api, paths = document.for_any_game(routes.API, games)
    return {
        Path("docs/openapi.json"): _laid_out(built) + "\n",
        Path("api/static/client/types.d.ts"): typescript.declarations(built),
        Path("clients/python/turnlog_client/types.py"): python.declarations(
            api.schemas, paths.items
        ),
    }


def rewrite() -> None:
    for path, text in files().items():
        path.write_text(text, encoding="utf-8", newline="\n")


def _laid_out(value: Json, margin: str = "") -> str:
    """What fits on a line stays on one, so that a diff is short."""
    flat = json.dumps(value, ensure_ascii=False)
    if len(margin + flat) <= _WIDTH or not isinstance(value, dict | list):
        return flat
    inner = margin + "  "
    if isinstance(value, list):
        lines = [_laid_out(item, inner) for item in value]
    else:
        lines = [f"{json.dumps(key)}: {_laid_out(item, inner)}" for key, item in value.items()]
    return f"{flat[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{margin}{flat[-1]}"
