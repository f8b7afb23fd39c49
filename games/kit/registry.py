"""The installed games, found through the `turnlog.games` entry point."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any, Literal

from games.kit.edition import Edition, with_french
from games.kit.game import Game

RulesVersion = int | Literal["latest"]

_games: dict[str, Game[Any]] = {}


class UnknownGame(LookupError):
    """No such game, or no such version of its rules, is installed."""


class BrokenGame(Exception):
    """An installed package's entry point gives no game."""


def _load(point: EntryPoint) -> Game[Any]:
    where = f"the game {point.name!r} ({point.value})"
    try:
        game = point.load()
    except Exception as error:
        raise BrokenGame(f"{where} can't be loaded: {error!r}. Mend it or uninstall it") from error
    if not isinstance(game, Game) or game.slug != point.name:
        raise BrokenGame(f"{where} must be an instance of a Game whose slug is {point.name!r}")
    return game


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="turnlog.games")}


def register(game: Game[Any]) -> None:
    """Add a game to this process without installing a package."""
    _games[game.slug] = game


def unregister(slug: str) -> None:
    del _games[slug]


def slugs() -> list[str]:
    return sorted({*_entry_points(), *_games})


def find(slug: str, rules_version: RulesVersion | None = None) -> Game[Any]:
    """A game under the given rules, by default those of the object that its entry point names."""
    if slug not in _games:
        if slug not in _entry_points():
            raise UnknownGame(f"no game {slug!r} is installed; there are {', '.join(slugs())}")
        _games[slug] = _load(_entry_points()[slug])
    default = _games[slug]
    if rules_version is None or rules_version == default.rules_version:
        return default
    installed = versions(default)
    if rules_version == "latest":
        return installed[-1]
    for game in installed:
        if game.rules_version == rules_version:
            return game
    raise UnknownGame(f"version {rules_version} of the rules of {slug} is not installed")


def versions(default: Game[Any]) -> list[Game[Any]]:
    """Every version of the rules of a game that `find` gave by default, the oldest first."""
    every = (*default.earlier, default, *default.later_versions)
    return sorted(every, key=lambda game: game.rules_version)


@cache
def builtin_editions(game: Game[Any]) -> dict[str, Edition]:
    """By name, the default first. A game with no cards or board has one empty edition."""
    if not game.editions:
        return {"base": game.read_edition({})}
    return {
        name: game.read_edition(with_french(game.builtin_edition(name), game.edition_type))
        for name in game.editions
    }


def default_edition(game: Game[Any]) -> Edition:
    return next(iter(builtin_editions(game).values()))
