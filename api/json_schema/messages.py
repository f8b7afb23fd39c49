"""Events and actions as a viewer gets them: a field that may be hidden is optional."""

import msgspec

from api.json_schema.components import Components
from games.kit import Action, Event, Json
from games.kit.visibility import Audience, audiences

_OF_AN_EVENT = {
    Audience.PRIVATE: "Absent but for its own seat, and for `as=all`.",
    Audience.NOBODY: "Absent but for `as=all`.",
}


def event_data(components: Components, shape: type[Event]) -> Json:
    """A reference to the schema of this event's `data`."""
    reference = components.sent(shape)
    schema = components.get(reference)
    if schema["properties"].pop("type", None):
        fields = msgspec.structs.fields(shape)
        hidden = audiences(shape)
        schema["required"] = [
            field.encode_name
            for field in fields
            if field.name not in hidden and field.default is not msgspec.UNSET
        ]
        for field in fields:
            if field.name in hidden:
                _note(schema, field.encode_name, _OF_AN_EVENT[hidden[field.name]])
    return reference


def seen_action(components: Components, shape: type[Action]) -> Json:
    """A reference to the schema of this action in an `action` event."""
    reference = components.read(shape)
    fields = msgspec.structs.fields(shape)
    hidden = [field.encode_name for field in fields if field.name in audiences(shape)]
    if not hidden:
        return reference
    whole = components.get(reference)
    schema = whole | {
        "properties": dict(whole["properties"]),
        "required": [name for name in whole["required"] if name not in hidden],
    }
    for name in hidden:
        _note(schema, name, _OF_AN_EVENT[Audience.PRIVATE])
    return components.add(f"{shape.__name__}Seen", schema)


def _note(schema: Json, name: str, text: str) -> None:
    described = schema["properties"][name]
    schema["properties"][name] = described | {
        "description": f"{described.get('description', '')} {text}".lstrip()
    }
