"""The public tree, and each match's proof in it."""

import hashlib

from django.http import HttpResponse
from rest_framework.request import Request

from api.http.endpoint import Endpoint
from api.matches.reading import MatchReader
from events.match.refusal import Refusal, wrong_status
from events.proof import keyring
from events.transparency import appending, checkpoints, stored_tree
from events.transparency.tiles import Tile
from games.kit import Catalog

_ = Catalog(__file__)

_TEXT = "text/plain; charset=utf-8"


class CheckpointView(Endpoint):
    authentication_classes = ()

    def get(self, request: Request) -> HttpResponse:
        return _public(stored_tree.published().checkpoint(keyring.signer()).note.encode(), _TEXT)


class KeyView(Endpoint):
    authentication_classes = ()

    def get(self, request: Request) -> HttpResponse:
        key = checkpoints.key_of(stored_tree.published().origin, keyring.signer())
        return _public(f"{key}\n".encode(), _TEXT)


class TileView(Endpoint):
    authentication_classes = ()

    def get(self, request: Request, path: str) -> HttpResponse:
        tile = Tile.at(path)
        if tile is None or not tile.is_within(stored_tree.published().size):
            raise Refusal("not_found", _("There is no such tile."))
        return _public(stored_tree.content(tile), "application/octet-stream")


class InclusionView(MatchReader):
    def get(self, request: Request, match_id: str) -> HttpResponse:
        match = self.look(match_id).current
        if not match.over:
            raise wrong_status(match)
        proof = stored_tree.proof(match.id, match.seq, keyring.signer())
        if proof is None:  # A result page asks before any worker has come to it.
            appending.catch_up(seconds=0)
            proof = stored_tree.proof(match.id, match.seq, keyring.signer())
        if proof is None:
            cause = _("The match is not in the transparency log yet. Try again in a moment.")
            raise Refusal("wrong_status", cause)
        disposition = f'inline; filename="turnlog-{match.id}.tlog-proof"'
        return HttpResponse(str(proof), _TEXT, headers={"Content-Disposition": disposition})


def _public(body: bytes, media_type: str) -> HttpResponse:
    """An answer that caches must check each time: after a restore, a path may have another tile."""
    tag = f'"{hashlib.sha256(body).hexdigest()[:32]}"'
    return HttpResponse(body, media_type, headers={"ETag": tag, "Cache-Control": "no-cache"})
