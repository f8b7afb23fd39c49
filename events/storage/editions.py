"""Editions, stored under their digests so that a match's cards outlive any release."""

from functools import lru_cache
from typing import Any

import msgspec

from events.storage import direct
from events.storage.models import StoredEdition
from games.kit import BadDocument, Edition, Game
from games.kit.documents import canonical
from games.kit.registry import builtin_editions, find, slugs, versions

_IS_STORED = "SELECT 1 FROM log_edition WHERE digest = %s AND game = %s"


class UnknownEdition(LookupError):
    """No edition of that game has that digest or name."""


def store(game: Game[Any], edition: Edition, *, listed: bool = False) -> bool:
    """Keep an edition. True if it is new."""
    new = not direct.fetch(_IS_STORED, (edition.digest, game.slug))
    if new:
        text = canonical(edition.document).decode()
        stored = StoredEdition(digest=edition.digest, game=game.slug, document=text)
        StoredEdition.objects.bulk_create([stored], ignore_conflicts=True)
    if listed:
        StoredEdition.objects.filter(digest=edition.digest, game=game.slug).update(listed=True)
    return new


@lru_cache(maxsize=128)
def load(game: Game[Any], digest: str) -> Edition:
    for edition in builtin_editions(game).values():
        if edition.digest == digest:
            return edition
    row = StoredEdition.objects.filter(digest=digest, game=game.slug).first()
    if row is None:
        raise UnknownEdition(f"{game.slug} has no edition {digest}")
    return game.read_edition(msgspec.json.decode(row.document))


def choose(game: Game[Any], wanted: str | None) -> Edition:
    """The default edition, a built-in one by its name, or any by its digest."""
    builtin = builtin_editions(game)
    if wanted is None:
        return next(iter(builtin.values()))
    return builtin.get(wanted) or load(game, wanted)


def offered(game: Game[Any]) -> list[tuple[str, str, bool]]:
    """The digest and name of each edition to choose from, and whether it is built in."""
    found = {edition.digest: (name, True) for name, edition in builtin_editions(game).items()}
    uploaded = StoredEdition.objects.filter(game=game.slug, listed=True).order_by("digest")
    for digest in uploaded.values_list("digest", flat=True):
        try:
            name = load(game, digest).document.get("name")
        except BadDocument:  # It was uploaded for another version of the rules.
            continue
        name = name.get("en") if isinstance(name, dict) else name
        found.setdefault(digest, (name if isinstance(name, str) else digest[:12], False))
    return [(digest, name, builtin) for digest, (name, builtin) in found.items()]


def text(digest: str) -> bytes | None:
    """An edition's canonical JSON."""
    row = StoredEdition.objects.filter(digest=digest).first()
    if row:
        return row.document.encode()
    for slug in slugs():
        for game in versions(find(slug)):
            for edition in builtin_editions(game).values():
                if edition.digest == digest:
                    return canonical(edition.document)
    return None
