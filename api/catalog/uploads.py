"""Uploading an edition."""

from typing import Any

import msgspec
from rest_framework.request import Request
from rest_framework.response import Response

from api.catalog.views import rules_asked
from api.http.endpoint import Endpoint
from events.lobby.tables import chosen_game
from events.match.invalid import bad_document, invalid, typed
from events.storage import direct, editions
from games.kit import BadDocument, Catalog, Game, Json, Strict, registry
from games.kit.edition import prepared, with_french

_ = Catalog(__file__)


class NewEdition(Strict):
    """The body may also be the edition alone, just as its file was saved."""

    edition: dict[str, Json]
    game: str | None = None
    """By default `?game=`, or else the game whose editions have these fields."""


class EditionUploaded(msgspec.Struct):
    digest: str
    """Give it as the `edition` of a new match."""
    game: str


class EditionsView(Endpoint):
    def post(self, request: Request) -> Response:
        self.operator()
        asked = _unwrap(self.document())
        game = _choose(asked, self.choice("game", registry.slugs()))
        game = chosen_game(game.slug, rules_asked(self))
        try:
            edition = game.read_edition(with_french(prepared(asked.edition), game.edition_type))
        except BadDocument as error:
            raise bad_document("edition", error) from None
        with direct.writing():
            new = editions.store(game, edition, listed=True)
        headers = {"Location": f"/api/v1/editions/{edition.digest}"}
        return Response(
            EditionUploaded(edition.digest, game.slug), 201 if new else 200, headers=headers
        )


def _unwrap(document: Json) -> NewEdition:
    wrapped = isinstance(document, dict) and isinstance(document.get("edition"), dict)
    return typed(document if wrapped else {"edition": document}, NewEdition)


def _choose(asked: NewEdition, in_query: str | None) -> Game[Any]:
    if asked.game and in_query and asked.game != in_query:
        raise invalid("game", _("the body and the query name different games"))
    slug = asked.game or in_query or _recognise(asked.edition)
    if slug is None and not asked.edition:
        raise invalid("edition", _("it is empty"))
    if slug not in registry.slugs():
        known = ", ".join(registry.slugs())
        raise invalid(
            "game",
            _("say which game this edition is for, with ?game= and one of {known}", known=known),
        )
    return registry.find(slug)


def _recognise(document: dict[str, Json]) -> str | None:
    """The one game whose editions have most of these fields. A slip then gets that game's error."""
    shared: dict[str, int] = {}
    for slug in registry.slugs():
        if shape := registry.find(slug).edition_type:
            fields = {field.encode_name for field in msgspec.structs.fields(shape)}
            shared[slug] = len(fields & document.keys())
    best = [slug for slug, count in shared.items() if count and count == max(shared.values())]
    return best[0] if len(best) == 1 else None
