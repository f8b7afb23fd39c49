"""The JSON of the match routes: what they take, and what they answer."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, UnsetType

from events.log.receipts import Receipt
from events.match.sight import SeenEvent
from events.match.state import Control, Status
from games.kit import Json, SheetLine, Standing, Strict, ValueLabel

Visibility = Literal["public", "private"]


class NewMatch(Strict):
    game: str
    seats: int
    bots: Annotated[int, Meta(ge=0)] = 0
    """How many of the last seats bots take."""
    turn_seconds: Annotated[int, Meta(ge=1, le=604_800)] | None = 120
    """Null for no clock."""
    options: dict[str, Json] = {}
    edition: str | None = None
    """A digest, or the name of a built-in edition."""
    visibility: Visibility = "public"
    join: bool = True
    """False opens a table for others, or lets the creator see the commitment before joining."""


class Joining(Strict):
    invite: str | None = None
    entropy: Annotated[str, Meta(pattern=r"^[0-9a-f]{0,64}$(?!\n)")] = ""
    """Mixed into the dice, so that the server can't have chosen them."""


class Acting(Strict):
    action: dict[str, Json]
    prompt: int | None = None
    """The id of the prompt that this answers, so that a late click can't land on the next one."""


class Nothing(Strict):
    """An empty body."""


class PlayerNamed(msgspec.Struct, gc=False):
    id: str
    name: str | None
    """Null once the account is erased."""


class SeatShown(msgspec.Struct, gc=False):
    seat: int
    player: PlayerNamed | None
    control: Control


class WaitingOn(msgspec.Struct, gc=False):
    seat: int
    kind: str
    deadline: str | None
    """Null with no clock, and during a pause."""


class ChoiceShown(msgspec.Struct, omit_defaults=True, gc=False):
    label: str
    action: Any
    """It can be posted as it is."""
    params: dict[str, Json] | UnsetType = UNSET
    """A JSON Schema for each field that may be changed. Every combination is legal."""
    cost: int | UnsetType = UNSET
    """What it would cost, in the game's money."""
    values: dict[str, list[ValueLabel]] | UnsetType = UNSET
    """By parameter, a label and a cost for each value of its `enum`."""


class PromptShown(msgspec.Struct, gc=False):
    id: int
    kind: str
    text: str
    deadline: str | None
    choices: list[ChoiceShown]


class Result(msgspec.Struct):
    standings: list[Standing]
    ending: str
    text: str
    """The ending in words."""
    lines: list[list[SheetLine]] | UnsetType = UNSET
    """Each seat's score sheet in words. Lists of matches leave it out."""


class MatchSummary(msgspec.Struct, kw_only=True):
    id: str
    game: str
    rules_version: int
    edition: str
    status: Status
    seq: int
    hash: str
    commitment: str
    now: str
    options: dict[str, Json]
    turn_seconds: int | None
    visibility: Visibility
    created_at: str
    rematch: str | None
    seats: list[SeatShown]
    you: int | None
    waiting_on: list[WaitingOn]
    result: Result | None
    invite: str | UnsetType = UNSET
    """Of a private match, for its creator and its players."""


class MatchShown(MatchSummary, kw_only=True):
    prompt: PromptShown | None
    view: Any
    receipt: Receipt | UnsetType = UNSET
    """After creating or joining."""


class Acted(msgspec.Struct):
    match: MatchShown
    events: list[SeenEvent]
    receipt: Receipt
