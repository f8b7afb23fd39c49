"""Two friends who play for either to win. Apart from that, each plays as the bot does."""

from collections.abc import Sequence

from games.american_dictator import actions as a
from games.american_dictator import components as c
from games.american_dictator import frames as f
from games.american_dictator.bot import Bot
from games.american_dictator.edition import DictatorEdition
from games.american_dictator.view import DictatorView
from games.kit import Action, Choice, Template


class Friend(Bot):
    """The friend with fewer cities is the helper, and the other the leader.

    Neither outbids or detains the other. The helper never attacks the leader, and in debt sells it
    cities at the lowest price. The leader in debt sells the helper one city for all its cash, which
    soon puts the helper in debt. Where trade is free, the helper hands its cities over as soon as
    the two have enough between them.
    """

    def __init__(
        self,
        edition: DictatorEdition,
        view: DictatorView,
        seat: int,
        choices: Sequence[Choice],
        *,
        offset: int,
        free_trade: bool,
    ) -> None:
        super().__init__(edition, view, seat, choices)
        self.free_trade = free_trade
        self.friend = friend = view.seats[(seat + offset) % len(view.seats)]
        held = view.seats[seat].cities
        self.helps = not friend.bankrupt and (held, offset) < (friend.cities, -offset)
        self.closing = (
            self.helps and view.target is not None and held + friend.cities >= view.target
        )

    def action(self) -> Action:
        frame = self.view.pending[-1] if self.view.pending else None
        if offer := self.offer_to_friend(frame):
            return offer
        friend = self.friend
        match frame:
            case f.Proposal() if frame.seller == friend.seat and self.may(a.Accept):
                return a.Accept()
            case f.Visit() if self.helps and self.view.cities[frame.city].owner == friend.seat:
                return a.PayRent()
            case f.Bidding() if frame.leader == friend.seat:
                return a.Pass()
            case f.Betting() if self.closing:
                return a.Stake(self.cash)
            case f.Purchase() if self.helps and self.one_short(friend.seat):
                rivals = [s for s in self.view.seats if s.seat not in (self.seat, friend.seat)]
                if friend.cash > max(rival.cash for rival in rivals):
                    return a.Auction()
            case f.DoubleOne() | f.SeatPick():
                picks = [pick for pick in self.choices if isinstance(pick, a.PickSeat)]
                return max(picks, key=lambda p: (p.seat != friend.seat, self.strength(p.seat)))
        return super().action()

    def offer_to_friend(self, frame: f.Frame | None) -> Action | None:
        """An offer of its cheapest bare city, if this is the time for one."""
        offers = [o for o in self.choices if isinstance(o, Template) and type(o.action) is a.Offer]
        if not offers or self.friend.bankrupt:
            return None
        cheapest = min(offers, key=lambda offer: offer.action.price)
        city, lowest = cheapest.action.city, cheapest.params["price"].minimum
        if lowest > self.friend.cash:
            return None
        if self.helps:
            return a.Offer(city, self.friend.seat, lowest) if frame or self.closing else None
        if isinstance(frame, f.Debt) and self.friend.cash + self.cash >= frame.amount:
            return a.Offer(city, self.friend.seat, self.friend.cash)
        return None

    def own_time(self) -> Action:
        """A closing helper strips its cities, so that it can offer them."""
        stripping = self.closing and self.free_trade and self.view.phase != "end_turn"
        if not stripping:
            return super().own_time()
        if self.view.deals_left and self.may(a.SellImprovement) and not self.may(a.Offer):
            return self.sell_improvement()
        return a.Roll()

    def conquest(self, attacker: int, name: str) -> int:
        """The helper's Justice backs the leader's attacks."""
        gain = super().conquest(attacker, name)
        if attacker == self.friend.seat and self.helps:
            return abs(gain) or self.edition.cities[name].price
        return gain

    def pick_city(self, card: c.Card) -> Action:
        if isinstance(card, c.FreeConquest) and self.helps:
            theirs = {n for n, deed in self.view.cities.items() if deed.owner == self.friend.seat}
            self.choices = [
                pick for pick in self.choices if pick.city not in theirs
            ] or self.choices
        return super().pick_city(card)
