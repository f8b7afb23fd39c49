"""Putting values from an untrusted log into sentences that are safe to print."""

import json
import unicodedata

from games.kit import Catalog, Json, Message

_ = Catalog(__file__)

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


def seat_number(seat: int) -> Message:
    """As players and the console count it, and then as the log does."""
    return _("{number} (index {index})", number=seat + 1, index=seat)


def difference(recorded: Json, due: Json, path: str = "") -> Message | None:
    """The first place where two values differ, in words. `true` is not 1."""
    if isinstance(recorded, dict) and isinstance(due, dict):
        parts = [
            (recorded.get(key, _ABSENT), due.get(key, _ABSENT), f"{path}.{key[:40]}".lstrip("."))
            for key in due | recorded
        ]
    elif isinstance(recorded, list) and isinstance(due, list) and len(recorded) == len(due):
        parts = [(recorded[n], due[n], f"{path}[{n}]") for n in range(len(due))]
    elif recorded is _ABSENT:
        return _("it lacks {path}, which should be {due}", path=path, due=quote(due))
    elif due is _ABSENT:
        return _("it has a field {path} that doesn't belong", path=path)
    elif type(recorded) is type(due) and recorded == due:
        return None
    else:
        return _(
            "its {path} is {recorded}, where {due} was due",
            path=path,
            recorded=quote(recorded),
            due=quote(due),
        )
    return next(filter(None, (difference(*part) for part in parts)), None)
