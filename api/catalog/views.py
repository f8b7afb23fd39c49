"""The routes that describe games, editions and keys."""

from typing import Any

import msgspec
from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from api.catalog import schemas
from api.http.endpoint import Endpoint
from api.http.paging import Page
from api.http.problems import not_found
from events.log import times
from events.match.invalid import bad_document
from events.proof import keyring
from events.storage import editions
from games.kit import BadDocument, Catalog, Game, Json, SheetLine, Voice, registry

_ = Catalog(__file__)


class EditionListed(msgspec.Struct):
    digest: str
    name: str
    builtin: bool


class GameDescribed(msgspec.Struct):
    slug: str
    name: str
    summary: str
    min_seats: int
    max_seats: int
    rules_version: int
    """The rules described here. Unless others were asked for, those that a new match gets."""
    rules_versions: list[int]
    """All that are installed, the oldest first."""
    editions: list[EditionListed]
    """The default first."""
    schemas: dict[str, Json]
    """JSON Schemas of `options`, `actions`, `events` and `view`; often `edition` and `sheet`."""


class PadScore(msgspec.Struct):
    score: int
    sheet: Json
    lines: list[SheetLine]


class KeyListed(msgspec.Struct):
    key: str
    """An Ed25519 public key, in hex."""
    current: bool
    since: str


def find_game(slug: str, rules_version: registry.RulesVersion | None = None) -> Game[Any]:
    try:
        return registry.find(slug, rules_version)
    except registry.UnknownGame:
        known = ", ".join(registry.slugs())
        raise not_found(
            _(
                "There is no such game, or no such version of its rules. The games are {known}.",
                known=known,
            )
        ) from None


def rules_asked(endpoint: Endpoint) -> registry.RulesVersion | None:
    """The request's `?rules_version=`."""
    latest = endpoint.text("rules_version") == "latest"
    return "latest" if latest else endpoint.number("rules_version")


def _describe(game: Game[Any], voice: Voice) -> GameDescribed:
    versions = registry.versions(registry.find(game.slug))
    return GameDescribed(
        slug=game.slug,
        name=game.name,
        summary=voice.say(game.summary),
        min_seats=game.min_seats,
        max_seats=game.max_seats,
        rules_version=game.rules_version,
        rules_versions=[version.rules_version for version in versions],
        editions=[EditionListed(*listed) for listed in editions.offered(game)],
        schemas=schemas.of_game(game),
    )


class GamesView(Endpoint):
    def get(self, request: Request) -> Response:
        wanted = self.choice("rules_version", ["latest"])
        games = [registry.find(slug, wanted) for slug in registry.slugs()]
        return Response(Page([_describe(game, self.voice) for game in games]))


class GameView(Endpoint):
    def get(self, request: Request, slug: str) -> Response:
        return Response(_describe(find_game(slug, rules_asked(self)), self.voice))


class ScorePadView(Endpoint):
    def post(self, request: Request, slug: str) -> Response:
        game = find_game(slug, rules_asked(self))
        if game.pad_type is None:
            raise not_found(_("This game has no score pad."))
        edition = registry.default_edition(game)
        try:
            score, sheet = game.score_pad(edition, self.body(game.pad_type))
        except BadDocument as error:
            raise bad_document(None, error) from None
        return Response(PadScore(score, sheet, game.tell_sheet(edition, sheet, self.voice)))


class EditionView(Endpoint):
    def get(self, request: Request, digest: str) -> HttpResponse:
        text = editions.text(digest)
        if text is None:
            raise not_found(_("No edition has that digest."))
        headers = {"ETag": f'"{digest}"', "Cache-Control": "public, max-age=31536000, immutable"}
        return HttpResponse(text, "application/json", headers=headers)


class KeysView(Endpoint):
    def get(self, request: Request) -> Response:
        current = keyring.signer().public_key
        keys = [
            KeyListed(row.key, row.key == current, times.spell(row.since))
            for row in keyring.public_keys()
        ]
        return Response(Page(sorted(keys, key=lambda key: not key.current)))
