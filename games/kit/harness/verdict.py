"""How the harness says that a law is broken."""

from reprlib import Repr
from typing import Any

import msgspec

_brief = Repr()
_brief.maxother = _brief.maxstring = 300


class BrokenLaw(AssertionError):
    """A game broke a law. A note on the exception says at which action of which match."""


def require(holds: object, law: str, *evidence: object) -> None:
    if not holds:
        raise BrokenLaw(f"{law}: {', '.join(map(_brief.repr, evidence))}" if evidence else law)


def require_same(one: Any, other: Any, law: str) -> None:
    if one != other:
        raise BrokenLaw(f"{law}: {_difference(one, other, '$')}")


def _difference(one: Any, other: Any, path: str) -> str:
    """The first place where two unequal values differ."""
    parts: list[tuple[str, Any, Any]] = []
    if type(one) is type(other):
        if isinstance(one, msgspec.Struct):
            parts = [(f".{f}", getattr(one, f), getattr(other, f)) for f in one.__struct_fields__]
        elif isinstance(one, dict) and one.keys() == other.keys():
            parts = [(f".{key}", one[key], other[key]) for key in one]
        elif isinstance(one, list | tuple) and len(one) == len(other):
            parts = [(f"[{index}]", item, other[index]) for index, item in enumerate(one)]
    for step, mine, theirs in parts:
        if mine != theirs:
            return _difference(mine, theirs, path + step)
    return f"{path} is {_brief.repr(one)} against {_brief.repr(other)}"
