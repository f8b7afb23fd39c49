"""The bot's answer to each prompt: it takes cities, fortifies them, and never overpays a rival."""

from collections.abc import Sequence

from games.american_dictator import actions as a
from games.american_dictator import components as c
from games.american_dictator import frames as f
from games.american_dictator.bot import justice
from games.american_dictator.bot.appraisal import Appraisal
from games.american_dictator.edition import START, DictatorEdition
from games.american_dictator.rules.casino import TABLE_LIMIT
from games.american_dictator.rules.ice import BAIL
from games.american_dictator.state import STEP
from games.american_dictator.view import DictatorView
from games.kit import Action, Choice, OneOf, Template, action_of

CUSHION = 200
"""Cash that is neither built with nor staked, so that a rent doesn't force a sale."""


class Bot(Appraisal):
    def __init__(
        self, edition: DictatorEdition, view: DictatorView, seat: int, choices: Sequence[Choice]
    ) -> None:
        super().__init__(edition, view, seat)
        self.choices = choices

    def action(self) -> Action:
        frame: f.Frame | None = self.view.pending[-1] if self.view.pending else None
        match frame:
            case f.Purchase():
                return self.purchase(frame.city)
            case f.Visit():
                return a.Conquer()  # Losing costs only the rent that was due anyway.
            case f.Bidding():
                return self.bid(frame)
            case f.Review() if justice.overrules(self, frame):
                return a.Overrule()
            case f.Review():
                return a.PassUnlessHit() if self.may(a.PassUnlessHit) else a.Pass()
            case f.Proposal():
                return self.answer(frame)
            case f.CounterOffer():  # To an offer of the person whom it stands in for.
                above = frame.price > self.edition.cities[frame.city].price
                return a.Accept() if above and not self.one_short(frame.buyer) else a.Decline()
            case f.Betting():  # The gambler wins 21 times in 36.
                return a.Stake(min(max(self.cash - CUSHION, 0), TABLE_LIMIT))
            case f.DoubleSix():
                rich = self.cash > 1000 and self.view.justice != self.seat
                return a.GoTo(self.edition.court if rich else START)
            case f.DoubleOne() | f.SeatPick():
                picks = [pick for pick in self.choices if isinstance(pick, a.PickSeat)]
                return max(picks, key=lambda pick: self.strength(pick.seat))
            case f.CityPick():
                return self.pick_city(self.edition.cards[frame.card])
            case f.Debt():
                return self.raise_cash(frame.amount - self.cash)
        return self.own_time()

    def may(self, kind: type[Action]) -> bool:
        return any(type(action_of(choice)) is kind for choice in self.choices)

    def cities_for(self, kind: type[Action]) -> list[str]:
        """The cities that its choices of one type list."""
        return [
            city
            for choice in self.choices
            if isinstance(choice, Template) and type(choice.action) is kind
            if isinstance(cities := choice.params["city"], OneOf)
            for city in cities.values
        ]

    def own_time(self) -> Action:
        """Build, get off ICE, and move on. A golf course comes first: it doubles the defence."""
        cities, deeds = self.edition.cities, self.view.cities
        spare = self.cash - CUSHION
        sites = [s for s in self.cities_for(a.Build) if cities[s].improvement_cost <= spare]
        if sites:
            return a.Build(max(sites, key=lambda s: (not deeds[s].level, self.rent_gained(s))))
        if self.view.phase == "end_turn":
            return a.EndTurn()
        if self.view.phase == "on_ice" and self.view.seats[self.seat].pardons:
            return a.PlayPardon()
        return a.PayBail() if self.view.phase == "on_ice" and self.cash >= BAIL else a.Roll()

    def rent_gained(self, name: str) -> float:
        """The rent that the next improvement adds, for each dollar that it costs."""
        city, deed = self.edition.cities[name], self.view.cities[name]
        return (city.rents[deed.level + 1] - deed.rent) / city.improvement_cost

    def refunds(self, keeping: int) -> int:
        """What its improvements would fetch, if each city kept that many."""
        return sum(
            max(deed.level - keeping, 0) * self.edition.cities[name].refund
            for name, deed in self.view.cities.items()
            if deed.owner == self.seat
        )

    def sell_improvement(self) -> Action:
        """A resort or tower before a golf course, and the cheapest of them."""
        cities, deeds = self.edition.cities, self.view.cities
        built = self.cities_for(a.SellImprovement)
        return a.SellImprovement(min(built, key=lambda s: (deeds[s].level == 1, cities[s].price)))

    def raise_cash(self, missing: int) -> Action:
        """Sell resorts and towers if they will cover a debt, and else as few cities as it can."""
        bare = sorted(self.cities_for(a.SellCity), key=lambda s: self.edition.cities[s].price)
        if not bare or self.refunds(keeping=1) >= missing:
            return self.sell_improvement()
        enough = (city for city in bare if self.edition.cities[city].price >= missing)
        return a.SellCity(next(enough, bare[-1]))

    def utmost(self) -> int:
        """What it can pay for a city that decides the match, selling improvements if it may."""
        return self.cash + (self.refunds(keeping=0) if self.may(a.SellImprovement) else 0)

    def purchase(self, city: str) -> Action:
        price, seats = self.edition.cities[city].price, self.view.seats
        decisive = any(self.one_short(seat.seat) for seat in seats)
        rivals_cash = max(rival.cash for rival in seats if rival.seat != self.seat)
        if not decisive and rivals_cash < min(price, self.cash):
            return a.Auction()  # It should go for less.
        if self.cash >= price:
            return a.Buy()
        return self.sell_improvement() if decisive and self.utmost() >= price else a.Auction()

    def answer(self, deal: f.Proposal) -> Action:
        """Pay a rival the Treasury's price at most, unless the city wins the match."""
        worth = self.edition.cities[deal.city].price
        if self.may(a.Accept) and (deal.price <= worth or self.one_short(self.seat)):
            return a.Accept()
        return a.Counter(worth) if self.may(a.Counter) else a.Decline()

    def bid(self, lot: f.Bidding) -> Action:
        """Up to the Treasury's price, or all that it has if a bidder would win the match."""
        seats = self.view.seats
        rivals = [seats[other] for other in lot.bidders if other != self.seat]
        decisive = self.one_short(self.seat) or any(
            self.one_short(rival.seat) and rival.net_worth >= (lot.bid or lot.minimum)
            for rival in rivals
        )
        price = self.edition.cities[lot.city].price
        limit = self.utmost() if decisive else min(price, self.cash)
        if limit < lot.minimum:
            return a.Pass()
        if self.cash < lot.minimum:
            return self.sell_improvement()
        halfway = (lot.minimum + min(limit, self.cash)) // 2 // STEP * STEP
        return a.Bid(max(lot.minimum, min(halfway, max((r.cash for r in rivals), default=0))))

    def pick_city(self, card: c.Card) -> Action:
        picks = [pick for pick in self.choices if isinstance(pick, a.PickCity)]
        deeds = self.view.cities
        if isinstance(card, c.FreeConquest):
            return max(
                picks,
                key=lambda p: (
                    -deeds[p.city].defence,
                    self.strength(deeds[p.city].owner)[0],
                    deeds[p.city].rent,
                ),
            )
        if isinstance(card, c.FreeImprovement):
            return max(picks, key=lambda p: self.edition.cities[p.city].improvement_cost)
        return min(picks, key=lambda pick: (deeds[pick.city].level == 1, deeds[pick.city].rent))
