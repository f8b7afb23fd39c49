"""Decisions that are pending. Events open them, and the prompt is read from the top one."""

from typing import Literal

import msgspec

from games.kit import Account, named

Kind = Literal[
    "pioneer",
    "home",
    "first_share",
    "roll",
    "flight",
    "move",
    "tunnel",
    "theft",
    "immunity",
    "purchase",
    "insurance",
    "incident",
    "exchange",
    "casino",
    "lottery",
    "character",
    "place",
    "via",
    "end_turn",
    "offer",
    "debt",
]
Step = Literal["theft", "purchase", "stay", "square", "character", "via", "end", "upkeep", "next"]
"""What follows a move, in order."""

Throw = Literal["plain", "triple", "zero"]

Threat = Literal["tax", "loss", "upkeep"]
"""G35: the tax of a stop, an insurable loss, or the taxes of idle agents (G37)."""


class Bill(msgspec.Struct, frozen=True, gc=False):
    """A compulsory charge."""

    payee: Account
    amount: int
    reason: str
    square: int | None = None
    card: int | None = None


class Deciding(msgspec.Struct, tag=named(), frozen=True, gc=False):
    """A decision that needs nothing but the table."""

    kind: Kind
    seat: int


class PickingHomes(Deciding, frozen=True):
    """G9: owed at once by every seat with neither a home nor a pick, whatever `seat` says."""

    attempt: int


class Moving(Deciding, frozen=True):
    """G11, G13: the turn's pawn has `steps` to go."""

    steps: int
    throw: Throw = "plain"
    tunnelled: bool = False


class Placing(Deciding, frozen=True):
    """G29: a drawn character must go somewhere."""

    character: int


class PassingImmunity(Deciding, frozen=True):
    """G35: a thief gives the card of the stolen `character` to a free agent."""

    character: int


class Shielding(Deciding, frozen=True):
    """G35, version 2: the seat may give one of `agents` immunity before `amount` falls due."""

    agents: tuple[int, ...]
    against: Threat
    amount: int
    card: int | None


class Incident(Deciding, frozen=True):
    """G38: an insurable loss, to pay or to cancel."""

    card: int
    amount: int


class Offer(Deciding, frozen=True):
    """G39: `seat` answers an offer for one insurance card."""

    seller: int
    buyer: int
    price: int


class Debt(Deciding, frozen=True):
    """G44: bills above the seat's cash. Once they are paid, the turn goes on from `then`."""

    bills: tuple[Bill, ...]
    then: Step

    @property
    def amount(self) -> int:
        return sum(bill.amount for bill in self.bills)


Frame = Deciding | PickingHomes | Moving | Placing | PassingImmunity | Incident | Offer | Debt
Frame2 = Frame | Shielding
