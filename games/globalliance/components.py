"""G2 to G4: the shape of an edition's document."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from games.globalliance.board import TerritoryId
from games.kit import Strict, Text, named

Theme = Literal[
    "power",
    "conscience",
    "love",
    "reality",
    "energy",
    "expansion",
    "security",
    "creativity",
    "intuition",
]
THEMES: tuple[Theme, ...] = get_args(Theme)

Dollars = Annotated[int, Meta(ge=0, le=1_000_000)]
Price = Annotated[int, Meta(ge=1, le=1_000_000)]
"""At most the million that a seat starts with, so that it can always buy its first share."""


class Territory(Strict):
    id: TerritoryId
    name: Text


class Place(Strict, tag_field="kind", tag=named()):
    """What every square has. Its `name` is its city's."""

    number: int
    territory: TerritoryId
    level: int
    name: Text


class Hotel(Place):
    price: Price
    salary: Dollars
    stay: Dollars
    theme: Theme
    via: int | None = None


class Airport(Place):
    fare_onward: Dollars
    """The leg to the next territory clockwise, on this level."""
    fare_up: Dollars | None = None
    """The leg to the level above, in this territory. Level 4 has none."""


class FreeAgent(Place):
    tax: Dollars
    theme: Theme


class Insurance(Place):
    price: Price


class Alliance(Place):
    pass


class Exchange(Place):
    pass


class Casino(Place):
    stay: Dollars


class Lottery(Place):
    price: Price


class Expense(Place):
    cost: Dollars


class Leisure(Expense):
    pass


class Restaurant(Expense):
    pass


class Clothes(Expense):
    pass


class Visit(Expense):
    pass


Square = (
    Hotel
    | Airport
    | FreeAgent
    | Insurance
    | Alliance
    | Exchange
    | Casino
    | Lottery
    | Leisure
    | Restaurant
    | Clothes
    | Visit
)


def kind_of(square: Place | type[Place]) -> str:
    return str(square.__struct_config__.tag)


class CharacterCard(Strict):
    number: int
    name: str
    origin: TerritoryId
    birthday: str
    """Month and day, as in `03-21`."""
    traits: Text


class Card(Strict, tag_field="effect", tag=named()):
    number: int
    text: Text


class MoneyCard(Card):
    amount: Price
    per: Literal["card", "share", "associate", "free_agent"] = "card"
    """What the amount is multiplied by: nothing, or how many of these the seat has."""


class Gain(MoneyCard):
    pass


class Loss(MoneyCard):
    pass


class InsurableLoss(MoneyCard):
    pass


class Immunity(Card):
    pass


AllianceCard = Gain | Loss | InsurableLoss | Immunity


class Box(Strict):
    """An edition's whole document."""

    name: Text
    about: Text
    territories: tuple[Territory, ...]
    squares: tuple[Square, ...]
    characters: tuple[CharacterCard, ...]
    cards: tuple[AllianceCard, ...]
