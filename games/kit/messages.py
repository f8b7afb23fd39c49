"""Actions, which answer a prompt, and events, which record what followed."""

import re
from collections.abc import Callable
from typing import Any, dataclass_transform

import msgspec


def named(prefix: str = "") -> Callable[[str], str]:
    """Name types after their classes: `named("faraway.")` gives `faraway.region_played`."""
    return lambda name: prefix + re.sub(r"(?<!^)(?=[A-Z])", "_", name.rpartition(".")[2]).lower()


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Action(msgspec.Struct, tag=named(), frozen=True, forbid_unknown_fields=True):
    """A seat's answer. Rivals see its type, and only the fields declared `Public`."""


@dataclass_transform(frozen_default=True, field_specifiers=(msgspec.field,))
class Event(msgspec.Struct, tag=named(), frozen=True, gc=False):
    """A fact with its outcome. A field is hidden until it is declared `Public` or `Private`."""

    def apply(self, state: Any) -> None:
        """Bookkeeping only: no dice and no judgement, so that an old log always folds.

        Copy any list that the state keeps: the event must stay as it was recorded.
        """


def type_of(message: Action | Event | type[Action] | type[Event]) -> str:
    return message.__struct_config__.tag  # type: ignore[return-value]
