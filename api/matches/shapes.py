"""The JSON of the match routes: what they take, and what they answer."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, UnsetType

from events.log import ids
from events.log.receipts import Receipt
from events.match.sight import SeenEvent
from events.match.state import (
    LARGEST_BANK_SECONDS,
    LONGEST_OPEN_SECONDS,
    LONGEST_TURN_SECONDS,
    OPEN_SECONDS,
    Control,
    Status,
)
from events.players import names
from games.kit import Json, SheetLine, Standing, Strict

Visibility = Literal["public", "private"]
Tag = Annotated[str, Meta(min_length=1, max_length=64)]
TurnSeconds = Annotated[int, Meta(ge=1, le=LONGEST_TURN_SECONDS)]
Entropy = Annotated[str, Meta(pattern=r"^[0-9a-f]{0,64}$(?!\n)")]


class NewMatch(Strict):
    """A table to open."""

    game: str
    seats: int
    bots: Annotated[int, Meta(ge=0)] = 0
    """How many of the last seats bots take."""
    turn_seconds: TurnSeconds | None = 120
    """Null for no clock."""
    bank_seconds: Annotated[int, Meta(ge=1, le=LARGEST_BANK_SECONDS)] | None = None
    """Each seat's reserve, spent only past a prompt's own time. It needs `turn_seconds`."""
    undo: bool = False
    """A player may take back their last action, if it showed them nothing."""
    options: dict[str, Json] = {}
    edition: str | None = None
    """A digest, or the name of a built-in edition."""
    visibility: Visibility = "public"
    join: bool = True
    """False opens a table for others, or lets the creator see the commitment before joining."""
    rules_version: Annotated[int, Meta(ge=1)] | Literal["latest"] | None = None
    """One of the game's `rules_versions`, or `latest`. By default, its `rules_version`."""
    reserved: Annotated[list[str], Meta(min_length=1, max_length=32)] | None = None
    """Ids of players. Only they and you may sit, and they need no invite."""
    open_seconds: Annotated[int, Meta(ge=60, le=LONGEST_OPEN_SECONDS)] = OPEN_SECONDS
    """How long the table waits to be filled before it is abandoned."""
    rated: bool = True
    """False keeps it out of ratings."""
    players: Annotated[list[str], Meta(max_length=32)] | None = None
    """From an app: ids of its own players, who are seated in this order."""
    tags: Annotated[list[Tag], Meta(max_length=8)] = []
    """To find it by, with `hosted=true&tag=`. Only you are shown them."""
    metadata: dict[str, Json] = {}
    """Anything of your own, in at most 4 KiB. Only you are shown it."""


class Joining(Strict):
    invite: str | None = None
    entropy: Entropy = ""
    """Mixed into the dice, so that the server can't have chosen them. To sign your moves, give a
    fresh Ed25519 public key."""


class Acting(Strict):
    action: dict[str, Json]
    prompt: int | None = None
    """The id of the prompt that this answers, so that a late click can't land on the next one."""
    signature: str | None = None
    """By your seat's key, in hex: of `turnlog/1 move`, then the canonical JSON of `match`, `seat`,
    `prompt`, the prompt's `hash`, and `action` with every field."""


class Undoing(Strict):
    seq: Annotated[int, Meta(ge=1)]
    """Of the action to take back: the Match's `can_undo`."""
    signature: str | None = None
    """By your seat's key, in hex: of `turnlog/1 undo`, then the canonical JSON of `match`, `seat`,
    `seq` and that action's `hash`."""


class Resigning(Strict):
    signature: str | None = None
    """By your seat's key, in hex: of `turnlog/1 resign`, then the canonical JSON of `match`,
    `seat`, a `seq` of 1 and that event's `hash`."""


class Nothing(Strict):
    """An empty body."""


class PlayerNamed(msgspec.Struct, omit_defaults=True, gc=False):
    id: str
    name: str | None
    """Null once the account is erased."""
    bot: bool = False
    """It is a program's account."""
    app: str | UnsetType = UNSET
    """The name of the app whose player it is."""

    @classmethod
    def of(cls, player: str, name: str | None) -> "PlayerNamed":
        return cls(player, name, ids.is_bot(player), names.of_app(player) or UNSET)


class SeatShown(msgspec.Struct, omit_defaults=True, gc=False):
    seat: int
    player: PlayerNamed | None
    control: Control
    """Who plays it now. `autopilot` is a bot standing in after timeouts."""
    name: str
    """What the match's sentences call it: its player, its bot, or its number counted from 1."""
    out: bool = False
    """The game has eliminated it."""
    bank_ms: int | UnsetType = UNSET
    """What is left of its time bank, as of the last event. Absent in a match with no banks."""


class WaitingOn(msgspec.Struct, omit_defaults=True, gc=False):
    seat: int
    kind: str
    deadline: str | None
    """Null with no clock, and during a pause. If all are on autopilot, when bots take over."""
    optional: bool = False
    """Letting the time run out is a way to answer, and it draws on no bank."""


class ValueShown(msgspec.Struct, omit_defaults=True, gc=False):
    """Words, and a price, for one value of a parameter's `enum`."""

    value: Any
    label: str
    cost: int | None = None
    cash_change: int | UnsetType = UNSET
    """With this value chosen, it holds in place of the choice's own."""
    chance: bool = False
    """Dice or a hidden card may add to `cash_change`, which has the certain part alone."""
    cash_per_unit: int | UnsetType = UNSET
    """The change in your cash for each unit that is put up, where that moves at once."""


class ChoiceShown(msgspec.Struct, omit_defaults=True, gc=False):
    label: str
    action: Any
    """It can be posted as it is."""
    params: dict[str, Json] | UnsetType = UNSET
    """A JSON Schema for each field that may be changed. Every combination is legal."""
    cost: int | UnsetType = UNSET
    """What it would cost, in the game's money."""
    values: dict[str, list[ValueShown]] | UnsetType = UNSET
    """By parameter, a label and a price for each value of its `enum`."""
    cash_change: int | UnsetType = UNSET
    """The exact net change in your cash before anyone is next asked. A new debt counts in full."""
    chance: bool = False
    """Dice or a hidden card may add to `cash_change`, which has the certain part alone."""
    cash_per_unit: int | UnsetType = UNSET
    """The change in your cash for each unit that is put up, where that moves at once."""
    puts_up: str | UnsetType = UNSET
    """The parameter whose amount is bid, staked, offered, borrowed or repaid."""


class PromptShown(msgspec.Struct, gc=False):
    """A decision that you owe."""

    id: int
    """The `seq` at which it opened. Send it back as `prompt`."""
    hash: str
    """Of the event whose `seq` is `id`. A signed action names it."""
    kind: str
    text: str
    deadline: str | None
    """Null with no clock, and during a pause."""
    choices: list[ChoiceShown]
    """Nothing else is legal."""


class Result(msgspec.Struct):
    standings: list[Standing]
    ending: str
    text: str
    """The ending in words."""
    amended: bool
    """An operator has changed the standings, so a `sheet` may not have the game's shape."""
    lines: list[list[SheetLine]] | UnsetType = UNSET
    """Each seat's score sheet in words. Lists of matches leave it out."""


class ForkedFrom(msgspec.Struct, gc=False):
    """Whoever can read that match knows this one's hands and decks."""

    match: str
    seq: int
    """The event after which the fork begins."""


class MatchSummary(msgspec.Struct, kw_only=True):
    """A match in a list: it has no `view` and no `prompt`."""

    id: str
    game: str
    rules_version: int
    edition: str
    """The digest of its cards and board: see `/editions/{digest}`."""
    status: Status
    """It is over once `finished`, `abandoned` or `voided`."""
    seq: int
    """The number of its last event, from 1."""
    hash: str
    """Of that event, and so of the whole log."""
    commitment: str
    """The SHA-256 of the secret behind the dice, which is shown at the end."""
    now: str
    """The server's time."""
    options: dict[str, Json]
    turn_seconds: int | None
    bank_seconds: int | None
    """Each seat's reserve of time at the start."""
    undo: bool
    """Actions may be taken back."""
    visibility: Visibility
    rated: bool
    """It counts toward ratings, or still can."""
    created_at: str
    rematch: str | None
    """The id of the match that followed it at the same table."""
    host: str | None
    """The id of the player or the app that opened it. A table of quick play has none."""
    seats: list[SeatShown]
    you: int | None
    """The viewer's seat. Null for a spectator."""
    waiting_on: list[WaitingOn]
    result: Result | None
    invite: str | UnsetType = UNSET
    """Of a private match, for its creator and its players."""
    tags: list[str] | UnsetType = UNSET
    """For its host, if they gave it tags or metadata."""
    metadata: dict[str, Json] | UnsetType = UNSET
    """For its host, if they gave it tags or metadata."""
    forked_from: ForkedFrom | UnsetType = UNSET
    """Of a fork."""
    quick_play: bool | UnsetType = UNSET
    """True for a table that is entered only through quick play."""
    reserved: list[str] | UnsetType = UNSET
    """Of a reserved table: the ids of those who may sit, besides the host."""
    declined: list[str] | UnsetType = UNSET
    """Of a reserved table: the ids of those who said no."""
    open_until: str | UnsetType = UNSET
    """While it is open: when it will be abandoned, unless it has `bots_at`."""
    bots_at: str | UnsetType = UNSET
    """While it is open: when bots will take the free seats, if quick play was asked for that."""


class MatchShown(MatchSummary, kw_only=True):
    """One playing of a game, as one viewer may see it."""

    prompt: PromptShown | None
    """The viewer's own decision, if one is owed."""
    can_undo: int | None
    """The `seq` of the action that the viewer may take back now."""
    view: Any
    """The whole table, enough to draw it."""
    receipt: Receipt | UnsetType = UNSET
    """After creating, joining or undoing."""


class Acted(msgspec.Struct):
    match: MatchShown
    events: list[SeenEvent]
    receipt: Receipt
