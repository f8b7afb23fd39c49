"""What can be pending in a turn. Frames never change, so views share them with the state."""

from typing import ClassVar, Literal, dataclass_transform

import msgspec

from games.kit import Account, named

Purpose = Literal["start", "move", "escape", "attack", "defence", "gamble", "house"]


class Throw(msgspec.Struct, frozen=True, gc=False):
    """Dice on the table."""

    seat: int
    purpose: Purpose
    sides: int
    faces: tuple[int, ...]


class Play(msgspec.Struct, frozen=True, gc=False):
    """A card on the table, with the city or opponent that was picked for it."""

    seat: int
    card: str
    city: str | None = None
    opponent: int | None = None
    from_hand: bool = False


@dataclass_transform(frozen_default=True)
class Frame(msgspec.Struct, tag=named(), frozen=True, gc=False):
    prompt: ClassVar[str | None] = None
    """What `seat` is asked while this frame is on top. With None, the rules go on alone."""

    seat: int


class Landing(Frame):
    """The square under the pawn is still to be resolved."""


class DoubleOne(Frame):
    """The seat is to send an opponent On ICE."""

    prompt = "detain"


class DoubleSix(Frame):
    """The seat is to choose between the Supreme Court and Get Elected."""

    prompt = "destination"


class Purchase(Frame):
    """The seat is to buy or auction the city."""

    prompt = "buy"
    city: str


class Visit(Frame):
    """The seat is to attack the city or pay its rent."""

    prompt = "conquer"
    city: str


class Duel(Frame):
    """The seat attacks the city."""

    city: str
    defender: int
    free: bool
    attack: int | None = None
    defence: int | None = None


class Bidding(Frame):
    """An auction that the seat opened. The first of `bidders` speaks next."""

    prompt = "bid"
    city: str
    seller: int | None
    bidders: tuple[int, ...]
    minimum: int
    leader: int | None = None
    bid: int | None = None


class Proposal(Frame):
    """The seat is to accept or decline an offer."""

    prompt = "offer"
    city: str
    seller: int
    price: int


class Betting(Frame):
    """The seat is to name its stake."""

    prompt = "stake"


class Wager(Frame):
    """The seat gambles against the die of `croupier`."""

    croupier: int
    stake: int
    gamble: int | None = None
    house: int | None = None


class CityPick(Frame):
    """The seat is to choose a city for its card."""

    prompt = "pick_city"
    card: str


class SeatPick(Frame):
    """The seat is to choose an opponent for its card."""

    prompt = "pick_seat"
    card: str


class Review(Frame):
    """The seat holds the Justice, and may overrule the roll or else the card."""

    prompt = "overrule"
    roll: Throw | None = None
    card: Play | None = None


class Debt(Frame):
    """A sum that the seat owes, and how many offers or auctions it has tried for it."""

    prompt = "debt"
    payee: Account
    amount: int
    reason: str
    city: str | None = None
    card: str | None = None
    improvements: int | None = None
    deals: int = 0


class Passing(Frame):
    """The seat has passed Get Elected, and draws a card once its square is resolved."""


class CounterOffer(Frame):
    """The seat is to accept or decline the price that its buyer has named."""

    prompt = "counter"
    city: str
    buyer: int
    price: int


Pending = (
    Landing
    | DoubleOne
    | DoubleSix
    | Purchase
    | Visit
    | Duel
    | Bidding
    | Proposal
    | Betting
    | Wager
    | CityPick
    | SeatPick
    | Review
    | Debt
)
Pending2 = Pending | Passing | CounterOffer
