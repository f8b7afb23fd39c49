"""A state as bytes, without its edition."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

import msgspec

from games.kit.edition import Edition

T = TypeVar("T")


def _leave_out(value: object) -> int:
    if isinstance(value, Edition):
        return 0
    raise TypeError(f"a state can't hold a {type(value).__name__}")


freeze = msgspec.msgpack.Encoder(enc_hook=_leave_out).encode


@lru_cache(maxsize=256)
def _reader(shape: type, edition: Edition) -> Callable[[Any], Any]:
    return msgspec.msgpack.Decoder(shape, dec_hook=lambda _type, _value: edition).decode


def thaw(frozen: bytes | msgspec.Raw, shape: type[T], edition: Edition) -> T:
    state: T = _reader(shape, edition)(frozen)  # type: ignore[arg-type]
    return state
