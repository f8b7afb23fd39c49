"""Version 2's bot: it builds chains of four, and steers its pawns past them, three turns ahead."""

import random
from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from games.globalliance import actions, board, figures
from games.globalliance.board import TERRITORY_OF
from games.globalliance.bots.forecast import EXACTLY
from games.globalliance.bots.holdings import Holdings
from games.globalliance.bots.routes import Routes
from games.globalliance.edition import GloballianceEdition
from games.globalliance.view import DecisionView, View
from games.kit import Action, Choice, OneOf, Range, Template

RESERVE = 40_000
"""Cash that is kept for stays and bills."""
INSURANCE_PRICE = 30_000
"""What it asks for an insurance card, and offers for one that would cancel a larger loss."""
SPARE_CHARACTER = 25_000
"""A character that waits where it can be moved to the next hotel bought."""
RIVAL_TICKETS = 5
"""How many more lottery tickets it expects to be sold."""

FIRST, NEVER = 1e9, -1e9


def choose(
    edition: GloballianceEdition,
    view: View,
    seat: int,
    choices: Sequence[Choice],
    rng: random.Random,
) -> Action:
    """The action that is worth most, in rough dollars. Chance breaks ties."""
    decision = Decision(edition, view, seat, rng)
    candidates = (action for choice in choices for action in decision.candidates(choice))
    return max(candidates, key=lambda action: decision.worth(action) + rng.random())


class Decision:
    """One prompt, as its seat sees it."""

    def __init__(
        self, edition: GloballianceEdition, view: View, seat: int, rng: random.Random
    ) -> None:
        assert view.decision is not None
        self.edition, self.view, self.seat, self.rng = edition, view, seat, rng
        self.asked: DecisionView = view.decision
        self.holdings, self.me = Holdings(edition, view, seat), view.seats[seat]
        self.spare = self.me.cash - RESERVE

    @cached_property
    def routes(self) -> Routes:
        """Those of the pawn that is moving, or that must."""
        moving = self.view.turn.pawn if self.view.turn else None
        return self._routes_of(self.me.must_move if moving is None else moving)

    def _routes_of(self, pawn: int | None) -> Routes:
        characters = self.holdings.characters
        number = pawn if pawn in characters else self.me.pioneer
        assert number is not None
        return Routes(self.holdings, characters[number])

    def candidates(self, choice: Choice) -> Iterator[Action]:
        """The actions of a choice that deserve a look. An amount is the largest allowed."""
        example = choice.action if isinstance(choice, Template) else choice
        if isinstance(example, actions.SellShares) and (
            example.shares or self.asked.kind not in ("roll", "debt")
        ):
            return
        found = [example]
        for field, param in choice.params.items() if isinstance(choice, Template) else ():
            values = self._values(example, field, param)
            found = [replace(action, **{field: value}) for action in found for value in values]
        yield from found

    def _values(self, example: Action, field: str, param: OneOf | Range) -> Sequence[int]:
        if isinstance(param, Range):
            return (min(param.maximum, INSURANCE_PRICE) if field == "price" else param.maximum,)
        if isinstance(example, actions.Relocate) and field == "square":
            return [square for square in param.values if square in self.holdings.unstaffed]
        return param.values

    def worth(self, action: Action) -> float:
        """Declining, ending the turn and the best roll are worth about 0."""
        match action:
            case actions.Fly(square):
                return self.routes.fly(square)
            case actions.Place(square):
                return self._sending(square) - self.edition.fares[self.routes.pawn.square][square]
            case actions.Repatriate(square):
                return self._sending(square) + figures.REPATRIATION_BONUS - figures.REPATRIATION_FEE
            case actions.Relocate(character, square):
                post, start = self.holdings.worth_of_a_post, self.holdings.characters[character]
                return post(square) - post(start.square) - 1_000
            case actions.Buy(hotel, shares):
                return self._purchase(hotel, shares)
            case actions.BuyOut(hotel, seller):
                return self._purchase(hotel, self.holdings.holders[hotel].count(seller), seller)
            case actions.Sell(hotel):
                return self._sale(hotel)
            case actions.Roll(pawn):
                return self._roll(pawn)
            case actions.Move(steps):
                return self.routes.walk(steps)
            case actions.EnterTunnel(hotel):
                return self.routes.enter_tunnel(hotel)
            case actions.LeaveTunnel(hotel, steps):
                return self.routes.leave_tunnel(hotel, steps)
            case actions.Hop():
                twin = self.edition.hotels[self.routes.pawn.square].via
                return NEVER if twin is None else self.routes.hop(twin)
            case actions.MakeFreeAgent():
                return self.routes.free_agent(self.routes.pawn.square) - self._post_left
            case actions.Draw() | actions.Steal():
                return self.routes.draw + SPARE_CHARACTER
        return self._business(action)

    def _business(self, action: Action) -> float:
        amount = self.asked.amount or 0
        match action:
            case actions.Borrow():  # It costs nothing, and is repaid at the end.
                return FIRST if self.spare < 2 * figures.MILLION else NEVER
            case actions.CheckIn() | actions.PlaceImmunity() | actions.Bet():
                return 100  # Both dice pay more than they take.
            case actions.BuyInsurance():
                return 100 if self.spare > 0 and self._price() < INSURANCE_PRICE else NEVER
            case actions.BuyTicket():
                sold = sum(seat.tickets for seat in self.view.seats) + RIVAL_TICKETS
                chance = (self.me.tickets + 1) / (sold + 1) - self.me.tickets / sold
                return figures.LOTTERY_PRIZE * chance - self._price()
            case actions.SpendInsurance():
                return amount - figures.INSURANCE_BONUS
            case actions.OfferToBuy(price=price) if self.asked.kind == "incident":
                # Its view doesn't show an earlier refusal, so chance keeps it from insisting.
                wanted = not self.me.insurance and amount > price and self.rng.random() < 0.5
                return amount - price if wanted else NEVER
            case actions.Accept() if self.asked.buyer == self.seat:
                return figures.INSURANCE_BONUS - amount - 100
            case actions.Accept():
                return amount - INSURANCE_PRICE + 100
            case actions.Repay() | actions.OfferToBuy() | actions.OfferToSell():
                return NEVER
            case actions.SellCheapest():
                return NEVER  # One sale at a time spares the hotels that earn most.
        return 0

    def _price(self) -> int:
        return getattr(self.edition.squares[self.routes.pawn.square], "price", 0)

    def _roll(self, pawn: int | None) -> float:
        """Below all business that is worth doing, and the best pawn first."""
        if self.asked.kind == "flight":
            lengths = enumerate(EXACTLY, start=1)
            return sum(chance * self.routes.walk(steps) for steps, chance in lengths)
        if len(self.holdings.pawns) == 1:
            return 0
        return self._routes_of(pawn).outlook() - self._best_outlook

    @cached_property
    def _best_outlook(self) -> float:
        due = self.me.must_move
        movable = [pawn.number for pawn in self.holdings.pawns] if due is None else [due]
        return max(self._routes_of(pawn).outlook() for pawn in movable)

    def _purchase(self, hotel: int, shares: int, seller: int | None = None) -> float:
        """Shares sell at their price, so they cost only the use of the money."""
        holdings, card = self.holdings, self.edition.hotels[hotel]
        price, premium = card.price * shares, 0 if seller is None else card.salary * shares
        if self.asked.kind == "first_share":  # A cheap start leaves most to borrow against.
            return FIRST * shares - card.price + 100 * (hotel == board.entry_of(hotel))
        if price + premium > self.spare:
            return NEVER
        exposed = len(holdings.holders.get(hotel, ())) + shares * (seller is None) < 2
        earned = holdings.worth(hotel, shares, seller) * (0.5 if exposed else 1)
        return earned - premium - price * holdings.cost_of_money

    def _sale(self, hotel: int) -> float:
        """Before rolling, it sells what earns well under the cost of money. In debt, the worst."""
        holdings = self.holdings
        shares = holdings.held[hotel]
        freed = self.edition.hotels[hotel].price * shares * holdings.cost_of_money
        return freed * 0.6 - holdings.worth(hotel, shares)

    def _sending(self, square: int) -> float:
        """What is gained by resting the character at hand on this square."""
        holdings, territory = self.holdings, TERRITORY_OF[square]
        worth = holdings.worth_of_a_post(square) if square in holdings.holders else 0
        if territory in holdings.bases and holdings.waiting < 2:
            worth += SPARE_CHARACTER
        drawn, start = self.asked.character, TERRITORY_OF[self.routes.pawn.square]
        if drawn is not None and self.edition.origins[drawn] == start == territory:
            worth += figures.ORIGIN_BONUS
        return worth - self._post_left

    @cached_property
    def _post_left(self) -> float:
        """What is given up by sending away a character that rests here."""
        if self.asked.kind == "place":
            return 0
        return self.holdings.worth_of_a_post(self.routes.pawn.square) + SPARE_CHARACTER
