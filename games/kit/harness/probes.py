"""Actions to try on a prompt: all kinds of legal ones, and all kinds of wrong ones."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from games.kit.documents import MAX_INTEGER, Json
from games.kit.messages import Action
from games.kit.prompts import Choice, Range, Template, action_of

FEW_VALUES = 6
"""A `OneOf` of this size is tried whole. A longer one is sampled."""


def legal_actions(choices: Sequence[Choice], rng: random.Random) -> list[Action]:
    """Each choice as listed; each parameter at its ends, alone and together; and a sample."""
    actions = []
    for choice in choices:
        variants = [action_of(choice)]
        if isinstance(choice, Template):
            ends = {}
            for field, param in choice.params.items():
                if isinstance(param, Range):
                    ends[field] = [param.minimum, param.sample(rng), param.maximum]
                elif len(param.values) <= FEW_VALUES:
                    ends[field] = list(param.values)
                else:
                    ends[field] = [param.values[0], param.sample(rng), param.values[-1]]
            changes = [{field: value} for field, values in ends.items() for value in values]
            changes += [{field: values[end] for field, values in ends.items()} for end in (0, -1)]
            variants += [msgspec.structs.replace(choice.action, **change) for change in changes]
            variants.append(choice.sample(rng))
        actions += [each for index, each in enumerate(variants) if each not in variants[:index]]
    return actions


def wrong_actions(
    shapes: Sequence[type[Action]],
    choices: Sequence[Choice],
    earlier: Sequence[Action],
    rng: random.Random,
) -> list[Action]:
    """Well-formed actions that no choice lists: altered, made up, or legal at another moment."""
    actions = _some(earlier, 6, rng)
    for choice in _some(choices, 3, rng):
        action = action_of(choice)
        document = msgspec.to_builtins(action)
        for field in _fields(type(action)):
            values = [_made_up(field.type, rng), *_near(document.get(field.encode_name))]
            param = choice.params.get(field.name) if isinstance(choice, Template) else None
            if isinstance(param, Range):
                values += [param.minimum - param.step, param.maximum + param.step]
            for other in _some(earlier, 2, rng):
                values.append(msgspec.to_builtins(other).get(field.encode_name))
            for value in values:
                actions += _decoded(document | {field.encode_name: value}, type(action))
    for shape in shapes:
        document = {field.encode_name: _made_up(field.type, rng) for field in _fields(shape)}
        actions += _decoded(document, shape)
    return [action for action in actions if not any(_lists(each, action) for each in choices)]


def _lists(choice: Choice, action: Action) -> bool:
    """Read a choice as a client does, from its published schema and not through `admits`."""
    if not isinstance(choice, Template) or type(action) is not type(choice.action):
        return choice == action
    for field in action.__struct_fields__:
        value = getattr(action, field)
        if field not in choice.params:
            allowed = value == getattr(choice.action, field)
        elif "enum" in (schema := choice.params[field].schema()):
            allowed = value in schema["enum"]
        else:
            allowed = value in range(schema["minimum"], schema["maximum"] + 1, schema["multipleOf"])
        if not allowed:
            return False
    return True


def _some(items: Sequence[Any], count: int, rng: random.Random) -> list[Any]:
    return rng.sample(items, min(count, len(items)))


def _decoded(document: Json, shape: type[Action]) -> Iterator[Action]:
    """Nothing, if the API would have refused the document before the game saw it."""
    with suppress(msgspec.ValidationError):
        yield msgspec.convert(document, shape)


@cache
def _fields(shape: type[Action]) -> tuple[inspect.Field, ...]:
    info = inspect.type_info(shape)
    assert isinstance(info, inspect.StructType)
    return info.fields


def _near(value: Json) -> list[Json]:
    match value:
        case bool():
            return [not value]
        case int():
            return [value - 1, value + 1, -value]
        case str():
            return [value.upper(), ""]
        case [first, *rest]:
            return [rest, [first, first, *rest[1:]], [first, first, *rest]]
    return []


def _made_up(kind: inspect.Type, rng: random.Random) -> Json:
    match kind:
        case inspect.Metadata():
            return _made_up(kind.type, rng)
        case inspect.BoolType():
            return rng.random() < 0.5
        case inspect.IntType():
            return rng.choice([-1, 0, 1, rng.randrange(100), 10**6, MAX_INTEGER])
        case inspect.StrType():
            return rng.choice(["", "nowhere", "{0} %s"])
        case inspect.LiteralType():
            return rng.choice(kind.values)
        case inspect.EnumType():
            return rng.choice([member.value for member in kind.cls])
        case inspect.UnionType():
            return _made_up(rng.choice(kind.types), rng)
        case inspect.TupleType():
            return [_made_up(item, rng) for item in kind.item_types]
        case inspect.CollectionType():
            return [_made_up(kind.item_type, rng) for _ in range(rng.randrange(4))]
        case inspect.StructType():
            return {field.encode_name: _made_up(field.type, rng) for field in kind.fields}
        case inspect.DictType():
            return {}
    return None
