"""Version 1's bot: it buys hotels, staffs them and steers its pioneer past them, one move ahead."""

import random
from collections.abc import Iterator, Sequence

import msgspec

from games.globalliance import actions, board, figures
from games.globalliance.board import TERRITORY_OF
from games.globalliance.edition import GloballianceEdition
from games.globalliance.view import View
from games.kit import Action, Choice, OneOf, Range, Template

RESERVE = 30_000
"""Cash that is kept for stays and bills."""

NEVER = -1e9


def choose(
    edition: GloballianceEdition,
    view: View,
    seat: int,
    choices: Sequence[Choice],
    rng: random.Random,
) -> Action:
    """The action that is worth most, in rough dollars. Chance breaks ties."""
    outlook = Outlook(edition, view, seat)
    candidates = [action for choice in choices for action in outlook.candidates(choice)]
    return max(candidates, key=lambda action: outlook.worth(action) + rng.random())


class Outlook:
    """What the table means for one seat."""

    def __init__(self, edition: GloballianceEdition, view: View, seat: int) -> None:
        self.edition, self.view, self.seat, self.me = edition, view, seat, view.seats[seat]
        self.spare = self.me.cash - RESERVE
        self.holders = {hotel.square: hotel.holders for hotel in view.hotels}
        self.mine = {c.number: c for c in view.characters if c.seat == seat}
        self.posts = {c.square for c in self.mine.values() if c.lap is None and c.role != "drawn"}
        self.idle = sum(c.role == "waiting" for c in self.mine.values())
        self.unstaffed = {h.square for h in view.hotels if seat in h.holders and not h.staffed}
        self.income = {
            h.square: self.salary(h.square)
            for h in view.hotels
            if (h.staffed and seat in h.holders) or h.square in self.posts
        }
        self.bases = {TERRITORY_OF[hotel] for hotel in self.income if seat in self.holders[hotel]}
        pawn = view.turn.pawn if view.turn and view.turn.seat == seat else None
        self.here = self.mine[pawn].square if pawn in self.mine else 0

    def salary(self, hotel: int) -> int:
        """What this hotel would pay the seat with one of its characters on it."""
        holders = self.holders.get(hotel, ())
        count = holders.count(self.seat) or len(holders)
        return self.edition.hotels[hotel].salary * count if count else 0

    def candidates(self, choice: Choice) -> Iterator[Action]:
        """Each value of a list, and the top of a range. Of moves, only those that staff a hotel."""
        if not isinstance(choice, Template):
            yield choice
            return
        found = [choice.action]
        for field, param in choice.params.items():
            values = param.values if isinstance(param, OneOf) else self._amounts(param)
            if isinstance(choice.action, actions.Relocate) and field == "square":
                values = [square for square in values if square in self.unstaffed]
            found = [msgspec.structs.replace(a, **{field: v}) for a in found for v in values]
        yield from found

    @staticmethod
    def _amounts(amounts: Range) -> Sequence[int]:
        if amounts.admits(figures.INSURANCE_BONUS) and amounts.minimum == 0:
            return (figures.INSURANCE_BONUS,)
        return (amounts.maximum,)

    def worth(self, action: Action) -> float:
        """Doing nothing, or rolling for the pioneer, is worth 0."""
        decision = self.view.decision
        amount = (decision and decision.amount) or 0
        match action:
            case actions.Roll(pawn):
                return 0 if pawn is None else -10
            case actions.Move(steps):
                return self._route(board.path(self.here, steps))
            case actions.EnterTunnel():
                return self._tunnel(action)
            case actions.LeaveTunnel(hotel, steps):
                return self._route([board.along(hotel, step) for step in range(steps)])
            case actions.Fly(square):
                return self._route([square]) - 5_000
            case actions.Buy(hotel, shares):
                return self._purchase(hotel, shares, self.edition.hotels[hotel].price * shares)
            case actions.BuyOut(hotel, seller):
                card, shares = self.edition.hotels[hotel], self.holders[hotel].count(seller)
                return self._purchase(hotel, shares, (card.price + card.salary) * shares) / 2
            case actions.Sell(hotel):
                return -1_000 - self.income.get(hotel, 0)
            case actions.SellCheapest():
                return NEVER  # One sale at a time spares the hotels that earn most.
            case actions.Borrow():
                return 500_000 if self.spare < 800_000 else NEVER
            case actions.Place(square):
                return self._post(square) - self.edition.fares[self.here][square] - self._loss()
            case actions.Repatriate(square):
                profit = figures.REPATRIATION_BONUS - figures.REPATRIATION_FEE
                return self._post(square) + profit - self._loss()
            case actions.Relocate(character, square):
                return self.salary(square) - self.income.get(self.mine[character].square, 0) - 10
            case actions.Draw() | actions.Steal():
                return 25_000
            case actions.CheckIn() | actions.PlaceImmunity() | actions.Bet():
                return 10  # Both dice pay more than they take.
            case actions.BuyInsurance() | actions.BuyTicket():
                return 10 if self.spare > 50_000 else NEVER
            case actions.Hop():
                twin = self.edition.hotels[self.here].via
                return NEVER if twin is None else self._route([twin]) - self._ahead(self.here)
            case actions.SpendInsurance():
                return amount - figures.INSURANCE_BONUS
            case actions.Accept():
                gain = amount - figures.INSURANCE_BONUS
                return (-gain if decision and decision.buyer == self.seat else gain) - 10
            case actions.MakeFreeAgent():
                return -20_000
            case actions.Repay() | actions.OfferToBuy() | actions.OfferToSell():
                return NEVER
        return 0

    def _passing(self, square: int) -> int:
        """G21, G22: what passing this square pays."""
        if square not in self.income:
            return 0
        chain = board.chain_of(square)
        if all(link in self.income and set(self.holders[link]) == {self.seat} for link in chain):
            return sum(self.income[link] for link in chain)
        return self.income[square]

    def _ahead(self, square: int) -> float:
        """What the next move is likely to pass."""
        return 0.7 * sum(map(self._passing, board.path(square, 5)))

    def _route(self, squares: list[int]) -> float:
        """The salaries on the way, what comes next, and the use of the stop itself."""
        stop = squares[-1]
        worth = sum(map(self._passing, squares)) + self._ahead(stop)
        hotel = self.edition.hotels.get(stop)
        if hotel and stop not in self.holders and 2 * hotel.price <= self.spare:
            worth += hotel.salary
        if stop in self.edition.airports:
            worth += max(self.income.values(), default=0)
        if stop in self.edition.character_squares:
            worth += 40_000 if self.unstaffed else 15_000
        return worth

    def _tunnel(self, move: actions.EnterTunnel) -> float:
        to_exit = (move.hotel - self.here) % board.RING
        worth = sum(map(self._passing, board.path(self.here, to_exit))) if to_exit else 0
        beyond = range(move.steps - to_exit - 1)
        exits = [e for e in board.ENTRIES if TERRITORY_OF[e] != TERRITORY_OF[move.hotel]]
        if not beyond:
            return worth + 0.7 * max(map(self._passing, exits))
        return worth + max(self._route([board.along(e, step) for step in beyond]) for e in exits)

    def _purchase(self, hotel: int, shares: int, price: int) -> float:
        """Shares sell at their price, so what counts is the salary and how soon it starts."""
        if price > self.spare:
            return -1_000 - price
        stopping = self.view.decision is not None and self.view.decision.kind != "roll"
        if not (stopping or hotel in self.posts or len(self.unstaffed) <= self.idle):
            return NEVER
        links = sum(self.seat in self.holders.get(link, ()) for link in board.chain_of(hotel))
        entry = hotel == board.entry_of(hotel)  # The tunnel lets out there.
        return self.edition.hotels[hotel].salary * shares * (1 + links + entry) - price / 20

    def _post(self, square: int) -> float:
        """What a character resting on this square is worth."""
        if square in self.unstaffed:
            return 3 * self.salary(square)
        return self.salary(square) / 2 + 8_000 * (TERRITORY_OF[square] in self.bases)

    def _loss(self) -> float:
        """What is given up by sending away the character that rests here."""
        decision = self.view.decision
        drawn = decision is not None and decision.kind == "place"
        return 0 if drawn else 3 * self.income.get(self.here, 0) + 10_000
