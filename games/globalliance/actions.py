"""What a seat can answer. Only a home pick is secret."""

from games.kit import Action, Public


class PickPioneer(Action):
    character: Public[int]


class PickHome(Action):
    territory: int


class Roll(Action):
    """G12: with no pawn named, the pioneer moves."""

    pawn: Public[int | None] = None


class CheckIn(Action):
    """G14: see the flights. The seat may still roll instead."""


class Fly(Action):
    square: Public[int]


class Move(Action):
    """Along the ring: backwards if negative, and 0 plays the same square again."""

    steps: Public[int]


class EnterTunnel(Action):
    """A move of `steps` in all, which turns into the tunnel at this exit hotel."""

    hotel: Public[int]
    steps: Public[int]


class LeaveTunnel(Action):
    """A move of `steps`, the first of them onto this entry hotel."""

    hotel: Public[int]
    steps: Public[int]


class Hop(Action):
    pass


class Buy(Action):
    hotel: Public[int]
    shares: Public[int]


class BuyOut(Action):
    hotel: Public[int]
    seller: Public[int]


class Sell(Action):
    hotel: Public[int]


class SellShares(Sell, tag="sell"):
    """Version 2's sale. With no `shares` it sells the holding, or in debt what is needed of it."""

    shares: Public[int | None] = None


class SellCheapest(Action):
    """G44: sell holdings, the cheapest first, until the debt is covered."""


class Draw(Action):
    pass


class Place(Action):
    """G29: rest this stop's character on a square."""

    square: Public[int]


class Repatriate(Action):
    square: Public[int]


class MakeFreeAgent(Action):
    pass


class Relocate(Action):
    """G24: a free move before rolling."""

    character: Public[int]
    square: Public[int]


class Steal(Action):
    character: Public[int]


class PlaceImmunity(Action):
    character: Public[int]


class BuyInsurance(Action):
    pass


class SpendInsurance(Action):
    pass


class PayLoss(Action):
    pass


class OfferToBuy(Action):
    seller: Public[int]
    price: Public[int]


class OfferToSell(Action):
    buyer: Public[int]
    price: Public[int]


class Accept(Action):
    pass


class Bet(Action):
    stake: Public[int]


class BuyTicket(Action):
    pass


class Borrow(Action):
    amount: Public[int]


class Repay(Action):
    amount: Public[int]


class Decline(Action):
    pass


class EndTurn(Action):
    pass


ACTIONS = (
    PickPioneer,
    PickHome,
    Roll,
    CheckIn,
    Fly,
    Move,
    EnterTunnel,
    LeaveTunnel,
    Hop,
    Buy,
    BuyOut,
    Sell,
    SellCheapest,
    Draw,
    Place,
    Repatriate,
    MakeFreeAgent,
    Relocate,
    Steal,
    PlaceImmunity,
    BuyInsurance,
    SpendInsurance,
    PayLoss,
    OfferToBuy,
    OfferToSell,
    Accept,
    Bet,
    BuyTicket,
    Borrow,
    Repay,
    Decline,
    EndTurn,
)
ACTIONS_2 = tuple(SellShares if shape is Sell else shape for shape in ACTIONS)
