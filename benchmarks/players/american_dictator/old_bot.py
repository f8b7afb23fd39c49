"""The bot of Turnlog 1.0.0, kept as it was so that later bots can be measured against it."""

from collections.abc import Iterable, Sequence

from games.american_dictator import actions as a
from games.american_dictator import components as c
from games.american_dictator import frames as f
from games.american_dictator.edition import START, DictatorEdition
from games.american_dictator.rules.casino import TABLE_LIMIT
from games.american_dictator.rules.ice import BAIL
from games.american_dictator.state import STEP
from games.american_dictator.view import DictatorView
from games.kit import Action, Choice, OneOf, Template

CUSHION = 150
"""Cash that is not spent on building, so that a rent doesn't force a sale at half price."""
PAINFUL = 150
"""A loss that is worth the Justice."""


class OldBot:
    def __init__(
        self, edition: DictatorEdition, view: DictatorView, seat: int, choices: Sequence[Choice]
    ) -> None:
        self.edition = edition
        self.view = view
        self.seat = seat
        self.choices = choices
        self.cash = view.seats[seat].cash

    def action(self) -> Action:
        match frame := self.view.pending[-1] if self.view.pending else None:
            case None:
                return self.own_time()
            case f.Purchase():
                return self.purchase(frame.city)
            case f.Visit():
                return a.Conquer()  # Losing costs only the rent that was due anyway.
            case f.Bidding():
                return self.bid(frame)
            case f.Review():
                wrong = self.bad_roll(frame.roll) if frame.roll else self.bad_card(frame.card)
                return a.Overrule() if wrong else a.Pass()
            case f.Proposal():
                worth = self.limit(frame.city, [self.seat])
                return a.Accept() if frame.price <= worth else a.Decline()
            case f.Betting():
                # The gambler wins 21 times in 36, so a modest stake pays.
                return a.Stake(min(self.cash // 6 // STEP * STEP, TABLE_LIMIT))
            case f.DoubleSix():
                rich = self.cash > 1000 and self.view.justice != self.seat
                return a.GoTo(self.edition.court if rich else START)
            case f.DoubleOne() | f.SeatPick():
                picks = [pick for pick in self.choices if isinstance(pick, a.PickSeat)]
                return max(picks, key=lambda pick: self.strength(pick.seat))
            case f.CityPick():
                return self.pick_city(self.edition.cards[frame.card])
        return a.Liquidate()

    def cities_for(self, kind: type[Action]) -> Sequence[str]:
        for choice in self.choices:
            if isinstance(choice, Template) and isinstance(choice.action, kind):
                cities = choice.params["city"]
                assert isinstance(cities, OneOf)
                return cities.values
        return ()

    def strength(self, seat: int) -> tuple[int, int]:
        return self.view.seats[seat].cities, self.view.seats[seat].net_worth

    def one_short(self, seat: int) -> bool:
        return self.view.seats[seat].cities + 1 == self.view.target

    def own_time(self) -> Action:
        """Build where it pays, get off ICE, and move on."""
        cities = self.edition.cities
        spare = self.cash - CUSHION
        sites = [s for s in self.cities_for(a.Build) if cities[s].improvement_cost <= spare]
        if sites:
            # A golf course comes first: it turns the defender's d6 into a d12.
            return a.Build(max(sites, key=lambda s: (not self.view.cities[s].level, self.gain(s))))
        if self.view.phase == "end_turn":
            return a.EndTurn()
        if self.view.phase == "on_ice" and self.view.seats[self.seat].pardons:
            return a.PlayPardon()
        return a.PayBail() if self.view.phase == "on_ice" and self.cash >= BAIL else a.Roll()

    def gain(self, name: str) -> float:
        """The rent that the next improvement adds, for each dollar that it costs."""
        city, deed = self.edition.cities[name], self.view.cities[name]
        return (city.rents[deed.level + 1] - deed.rent) / city.improvement_cost

    def purchase(self, city: str) -> Action:
        price = self.edition.cities[city].price
        rivals_cash = max(other.cash for other in self.view.seats if other.seat != self.seat)
        if rivals_cash < min(price, self.cash):
            return a.Auction()  # Nobody can outbid us, so it will go for less.
        if self.cash >= price:
            return a.Buy()
        improved = self.cities_for(a.SellImprovement)
        if improved and self.one_short(self.seat):
            return a.SellImprovement(improved[0])
        return a.Auction()

    def limit(self, city: str, takers: Iterable[int]) -> int:
        """The most to pay for a city: all our cash, if it wins the game for one who may get it."""
        if any(map(self.one_short, takers)):
            return self.cash
        return min(self.cash, self.edition.cities[city].price * 6 // 5 // STEP * STEP)

    def bid(self, lot: f.Bidding) -> Action:
        # A seller names the reserve, and so could ask for all that we hold.
        takers = range(len(self.view.seats)) if lot.seller is None else lot.bidders
        limit = self.limit(lot.city, takers)
        if limit < lot.minimum:
            return a.Pass()
        rivals = [self.view.seats[other].cash for other in lot.bidders if other != self.seat]
        halfway = (lot.minimum + limit) // 2 // STEP * STEP
        return a.Bid(max(lot.minimum, min(halfway, max(rivals, default=0))))

    def pick_city(self, card: c.Card) -> Action:
        picks = [pick for pick in self.choices if isinstance(pick, a.PickCity)]
        deeds = self.view.cities
        if isinstance(card, c.FreeConquest):
            return max(picks, key=lambda p: (-deeds[p.city].defence, deeds[p.city].rent))
        if isinstance(card, c.FreeImprovement):
            return max(picks, key=lambda p: self.edition.cities[p.city].improvement_cost)
        return min(picks, key=lambda pick: deeds[pick.city].rent)

    def bad_roll(self, throw: f.Throw) -> bool:
        under_way = self.view.pending[-2] if len(self.view.pending) > 1 else None
        match under_way:
            case f.Duel(attack=int(attack), defence=int(defence)):
                if under_way.seat == self.seat:
                    # Roll the defence again only when that has a fair chance.
                    return attack <= defence and 3 * (attack - 1) >= throw.sides
                threatened = under_way.defender == self.seat or self.one_short(under_way.seat)
                return threatened and attack > defence
            case f.Wager(gamble=int(gamble), house=int(house)) if under_way.seat == self.seat:
                return gamble < house and gamble > 2 and under_way.stake >= PAINFUL
        if throw.purpose != "move" or throw.seat != self.seat or throw.faces == (6, 6):
            return False
        squares = self.edition.squares
        square = squares[(self.view.seats[self.seat].square + sum(throw.faces)) % len(squares)]
        deed = self.view.cities.get(square.id)
        return deed is not None and deed.owner != self.seat and deed.rent > max(self.cash, PAINFUL)

    def bad_card(self, play: f.Play | None) -> bool:
        assert play
        mine = play.seat == self.seat
        match self.edition.cards[play.card]:
            case c.TakeJustice():
                return not mine
            case c.Pay(amount=amount):
                return mine and amount >= PAINFUL
            case c.PayEach(amount=amount):
                return mine and amount * sum(not s.bankrupt for s in self.view.seats) > PAINFUL
            case c.PayPerImprovement(amount=amount):
                built = sum(d.level for d in self.view.cities.values() if d.owner == self.seat)
                return mine and amount * built >= PAINFUL
            case c.CollectFromEach(amount=amount):
                return not mine and amount > self.cash
        return False
