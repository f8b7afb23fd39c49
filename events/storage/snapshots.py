"""A whole match as bytes. It is a projection: one of another shape is simply not used."""

import hashlib
import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

import msgspec
from django.db import Error as DatabaseError

from events.match.state import Match
from events.storage import editions
from games.kit import Edition, Game
from games.kit.registry import find
from games.kit.snapshots import freeze, thaw

_REVISION = 1
"""Raise it when a fold gives another result without any type changing."""
_ADDRESSES_AND_MODULES = re.compile(r" at 0x\w+|(?<=<class ')(?:\w+\.)+")
_SHAPES_OF_1_0_0 = {
    ("faraway", 1): bytes.fromhex("55c2f006d056"),
    ("american-dictator", 1): bytes.fromhex("baf85e332003"),
    ("globalliance", 1): bytes.fromhex("253cdde77436"),
}
"""Still read, since these states have only gained trailing fields whose defaults are right.
Remove one when that stops being so."""


class _Snapshot(msgspec.Struct, array_like=True, gc=False):
    shape: bytes
    game: str
    rules_version: int
    edition: str
    match: msgspec.Raw
    table: msgspec.Raw


_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(_Snapshot).decode


def pack(match: Match) -> bytes:
    game = match.game
    bare = [*msgspec.structs.astuple(msgspec.structs.replace(match, game=0, edition=0, table=None))]
    while bare[-1] is None:  # The fields of features that it doesn't use. None is their default.
        bare.pop()
    parts = msgspec.Raw(_encode(bare)), msgspec.Raw(freeze(match.table))
    return _encode(
        _Snapshot(_shape(game), game.slug, game.rules_version, match.edition.digest, *parts)
    )


def unpack(packed: bytes) -> Match | None:
    """None if the snapshot or its edition is damaged, or the state had another shape."""
    try:
        snapshot = _decode(packed)
        game = find(snapshot.game, snapshot.rules_version)
        released = _SHAPES_OF_1_0_0.get((game.slug, game.rules_version))
        if snapshot.shape not in (_shape(game), released):
            return None
        edition = editions.load(game, snapshot.edition)
        match = _reader(game, edition)(snapshot.match)
        match.table = thaw(snapshot.table, game.state_type, edition)
    except DatabaseError:
        raise
    except Exception:  # A game or an edition may raise anything. The log's replay then says what.
        return None
    return match


@lru_cache(maxsize=256)
def _reader(game: Game[Any], edition: Edition) -> Callable[[msgspec.Raw], Match]:
    def put_back(shape: type, _: object) -> object:
        return edition if shape is Edition else game

    return msgspec.msgpack.Decoder(Match, dec_hook=put_back).decode


@cache
def _shape(game: Game[Any]) -> bytes:
    """A digest of the state's types and fields, whatever modules they are in."""
    described = repr((_REVISION, msgspec.inspect.multi_type_info([Match, game.state_type])))
    return hashlib.sha256(_ADDRESSES_AND_MODULES.sub("", described).encode()).digest()[:6]
