"""What `simulate` and `arena` share: the options that say what is played."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management import CommandError, CommandParser

from api.http.codec import MAX_EDITION
from config.management.files import read_document
from config.management.terminal import positive
from games.kit import BadDocument, Edition, Game, Json, registry
from games.kit.documents import read_json
from games.kit.edition import prepared


def rules_version(text: str) -> registry.RulesVersion:
    return "latest" if text == "latest" else positive(text)


def add(parser: CommandParser) -> None:
    parser.add_argument("slug", metavar="GAME", help=", ".join(registry.slugs()))
    parser.add_argument("--matches", type=positive, default=100, help="default: %(default)s")
    parser.add_argument(
        "--rules-version",
        type=rules_version,
        metavar="N",
        help="a number, or latest; default: what a new match gets",
    )
    parser.add_argument("--options", default="{}", metavar="JSON", help="the match's options")
    parser.add_argument("--edition", metavar="FILE", help="default: the built-in one")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--json", action="store_true", help="print for a program")


@contextmanager
def read(given: dict[str, Any]) -> Iterator[tuple[Game[Any], Edition | None, Json]]:
    """The game, edition and options. What the block finds wrong with them is a `CommandError`."""
    try:
        game = registry.find(given["slug"], given["rules_version"])
        edition = _edition(game, given["edition"])
        yield game, edition, read_json(given["options"].encode(errors="replace"))
    except BadDocument as error:
        raise CommandError(f"--options: {error}") from None
    except (registry.UnknownGame, ValueError) as error:
        raise CommandError(str(error)) from None


def _edition(game: Game[Any], name: str | None) -> Edition | None:
    try:
        return game.read_edition(prepared(read_document(name, MAX_EDITION))) if name else None
    except BadDocument as error:
        raise CommandError(f"{name}: {error}") from None
