"""Putting values from an untrusted log into sentences that are safe to print."""

import json
import unicodedata

from games.kit import Json

_LONGEST_QUOTE = 100
_UNSAFE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_JOINERS = "\u200c\u200d"  # Persian and emoji are spelt with them.
_ABSENT = object()


def printable(text: str) -> str:
    """One line with no control or direction character: each is spelt out as its escape."""
    if text.isprintable():
        return text
    return "".join(
        ascii(character)[1:-1]
        if unicodedata.category(character) in _UNSAFE and character not in _JOINERS
        else character
        for character in text
    )


def quote(value: Json) -> str:
    """The value as printable JSON, cut short if it is long."""
    text = json.dumps(value, ensure_ascii=False)
    return printable(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


def difference(recorded: Json, due: Json, path: str = "") -> str | None:
    """The first place where two values differ, in words. `true` is not 1."""
    if isinstance(recorded, dict) and isinstance(due, dict):
        parts = [
            (recorded.get(key, _ABSENT), due.get(key, _ABSENT), f"{path}.{key[:40]}".lstrip("."))
            for key in due | recorded
        ]
    elif isinstance(recorded, list) and isinstance(due, list) and len(recorded) == len(due):
        parts = [(recorded[n], due[n], f"{path}[{n}]") for n in range(len(due))]
    elif recorded is _ABSENT:
        return f"it lacks {path}, which should be {quote(due)}"
    elif due is _ABSENT:
        return f"it has a field {path} that doesn't belong"
    elif type(recorded) is type(due) and recorded == due:
        return None
    else:
        return f"its {path} is {quote(recorded)}, where {quote(due)} was due"
    return next(filter(None, (difference(*part) for part in parts)), None)
