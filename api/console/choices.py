"""A seat's choices, and the actions that it sent, in the words that it was shown."""

from collections.abc import Sequence

import msgspec

from api.matches.shapes import ChoiceShown
from games.kit import Catalog, Json, Voice

_ = Catalog(__file__)


class ChoiceTold(msgspec.Struct):
    label: str
    played: bool
    options: list[list[tuple[str, bool]]]
    """For each parameter, its values or its range in words, with whether that one was played."""


def told(choices: Sequence[ChoiceShown], played: Json, voice: Voice) -> list[ChoiceTold]:
    chosen = _offering(choices, played)
    return [
        ChoiceTold(
            choice.label,
            choice is chosen,
            [
                _options(choice, field, played.get(field) if choice is chosen else None, voice)
                for field in choice.params or ()
            ],
        )
        for choice in choices
    ]


def label(choices: Sequence[ChoiceShown], action: Json, voice: Voice) -> str | None:
    """An action in words, or None if it was not among the choices."""
    choice = _offering(choices, action)
    if choice is None:
        return None
    values = [_value(choice, field, action.get(field), voice) for field in choice.params or ()]
    if not values:
        return choice.label
    return voice.say(_("{choice} ({values})", choice=choice.label, values=", ".join(values)))


def _offering(choices: Sequence[ChoiceShown], action: Json) -> ChoiceShown | None:
    return next((each for each in choices if action and _admits(each, action)), None)


def _admits(choice: ChoiceShown, action: dict[str, Json]) -> bool:
    free = choice.params or {}
    offered = _plain(choice.action)
    return all(
        _fits(free[field], action.get(field)) if field in free else action.get(field) == value
        for field, value in offered.items()
    )


def _fits(schema: Json, value: Json) -> bool:
    if "enum" in schema:
        return _plain(value) in _plain(schema["enum"])
    return isinstance(value, int) and schema["minimum"] <= value <= schema["maximum"]


def _plain(value: Json) -> Json:
    """The value with lists for tuples, as an action is read from the log."""
    return msgspec.json.decode(msgspec.json.encode(value))


def _options(choice: ChoiceShown, field: str, played: Json, voice: Voice) -> list[tuple[str, bool]]:
    schema = (choice.params or {})[field]
    if "enum" in schema:
        return [(_value(choice, field, v, voice), v == played) for v in _plain(schema["enum"])]
    least, most = (_value(choice, field, schema[end], voice) for end in ("minimum", "maximum"))
    return [(voice.say(_("{least} to {most}", least=least, most=most)), False)]


def _value(choice: ChoiceShown, field: str, value: Json, voice: Voice) -> str:
    for each in (choice.values or {}).get(field, ()):
        if each.value == value or (isinstance(value, list) and _plain(each.value) == value):
            return each.label
    if isinstance(value, list):
        return voice.join(value)
    if isinstance(value, int):
        return voice.money(value) if choice.puts_up == field else voice.number(value)
    return str(value)
