"""A game whose options and view have every kind of type that msgspec can describe."""

import datetime
import enum
from typing import Any, Literal, NamedTuple, TypedDict

import msgspec

from games.kit import Strict
from tests.games.kit import toy


class Suit(enum.Enum):
    CUPS = "cups"
    COINS = "coins"


class Square(NamedTuple):
    file: int
    rank: int


class Note(TypedDict, total=False):
    text: str


class Move(msgspec.Struct, array_like=True):
    to: Square
    piece: Literal["k", "K", "+", "-"]


class Leaf(msgspec.Struct, tag=1):
    value: float


class Branch(msgspec.Struct, tag=2):
    children: "list[Branch | Leaf]"


class Card(msgspec.Struct):
    kind: Literal["spell", "spell+"]


class CardKind(msgspec.Struct):
    """A generator would give this name to `Card.kind` too."""

    name: str


class Options(Strict):
    suit: Suit = Suit.CUPS
    size: Literal[1, 2, "huge", None] = "huge"
    corner: tuple[int, int] = (0, 0)
    speed: float = 1
    banned: frozenset[str] = frozenset()
    anything: Any = None


class View(msgspec.Struct):
    nothing: tuple[()]
    pair: tuple[Suit, Literal["up", "down"], bool]
    bag: list
    by_seat: dict[int, list[Move]]
    by_suit: dict[Suit, Literal[True]]
    tree: Branch | Leaf | None
    note: Note
    card: Card
    kind: CardKind
    day: datetime.date
    raw: bytes


SHOWN = View(
    (),
    (Suit.COINS, "down", True),
    [1, "two"],
    {0: [Move(Square(1, 2), piece) for piece in "kK+-"]},
    {Suit.CUPS: True},
    Branch([Leaf(0.5), Branch([])]),
    {"text": "Hello"},
    Card("spell"),
    CardKind("Spell"),
    datetime.date(2026, 1, 1),
    b"\0",
)


class Awkward(toy.Auction):
    slug = "7-awkward"
    options_type, view_type = Options, View
