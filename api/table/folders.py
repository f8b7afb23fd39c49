"""Where games keep their drawn tables."""

import inspect
from functools import cache
from pathlib import Path

from games.kit import registry


@cache
def game_folders(slugs: tuple[str, ...]) -> dict[str, Path]:
    """By slug: `table/` beside the module that defines the game's class. It may not exist."""
    return {
        slug: Path(inspect.getfile(type(registry.find(slug)))).parent / "table" for slug in slugs
    }
