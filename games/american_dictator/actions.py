"""What a seat can answer. A `city` is an id of the edition, a `square` a place on its board."""

from games.kit import Action, Public


class Roll(Action):
    """Roll to move or, On ICE, try for a 7."""


class EndTurn(Action):
    """Hand the dice to the next seat."""


class GoTo(Action):
    """Choose where a double 6 leads."""

    square: Public[int]


class PickSeat(Action):
    """Choose the opponent who goes On ICE."""

    seat: Public[int]


class PickCity(Action):
    """Choose the city that a card acts on."""

    city: Public[str]


class Buy(Action):
    """Buy the city under the pawn, at its price."""


class Auction(Action):
    """Put the city under the pawn up for auction."""


class Bid(Action):
    """Top the high bid."""

    amount: Public[int]


class Pass(Action):
    """Leave an auction, or let a roll or card stand."""


class Conquer(Action):
    """Attack the city under the pawn."""


class PayRent(Action):
    """Pay the rent without a fight."""


class Build(Action):
    """Add a city's next improvement."""

    city: Public[str]


class SellImprovement(Action):
    """Sell a city's top improvement to the Treasury."""

    city: Public[str]


class SellCity(Action):
    """Sell a bare city to the Treasury."""

    city: Public[str]


class Offer(Action):
    """Offer a bare city to one opponent."""

    city: Public[str]
    buyer: Public[int]
    price: Public[int]


class AuctionCity(Action):
    """Auction a bare city of one's own."""

    city: Public[str]
    reserve: Public[int]


class Accept(Action):
    """Buy the city on offer."""


class Decline(Action):
    """Turn the offer down."""


class Liquidate(Action):
    """Sell to the Treasury, cheapest first, until a debt is covered or nothing is left."""


class Stake(Action):
    """Bet at the Casino."""

    amount: Public[int]


class PayBail(Action):
    """Pay to leave On ICE."""


class PlayPardon(Action):
    """Play a Pardoned card to leave On ICE."""


class Overrule(Action):
    """Spend the Justice on the roll or card under review."""


class PassUntilTurn(Action):
    """Let this stand, and until one's next turn be asked only when concerned."""


class PassUnlessHit(Action):
    """Let this stand, and from now on be asked only when hit."""


class WatchAll(Action):
    """Be asked about every roll and card again."""


class Counter(Action):
    """Answer an offer with a price of one's own."""

    price: Public[int]


ACTIONS = (
    Roll, EndTurn, GoTo, PickSeat, PickCity, Buy, Auction, Bid, Pass, Conquer, PayRent, Build,
    SellImprovement, SellCity, Offer, AuctionCity, Accept, Decline, Liquidate, Stake, PayBail,
    PlayPardon, Overrule, PassUntilTurn,
)  # fmt: skip
ACTIONS_2 = (*ACTIONS, PassUnlessHit, WatchAll, Counter)
