"""Simple scripts. Each has one trick, and otherwise plays as the old bot does."""

from benchmarks.players.american_dictator.old_bot import OldBot
from games.american_dictator import actions as a
from games.american_dictator import frames as f
from games.american_dictator.state import STEP
from games.kit import Action, Template, action_of
from games.kit.prompts import admits


class FirstChoice(OldBot):
    def action(self) -> Action:
        return action_of(self.choices[0])


class OverpricedOffers(OldBot):
    """Offers a city to its richest rival at 120% of its price, once in each turn and debt."""

    def action(self) -> Action:
        offers = [
            choice.action
            for choice in self.choices
            if isinstance(choice, Template) and isinstance(choice.action, a.Offer)
        ]
        if self.view.pending and isinstance(self.view.pending[-1], f.CounterOffer):
            return a.Decline()
        if not offers or self.view.deals_left < 3:
            return super().action()
        rivals = [seat for seat in self.view.seats if seat.seat != self.seat and not seat.bankrupt]
        buyer, dearest = max(rivals, key=lambda seat: seat.cash), offers[-1]
        offer = a.Offer(dearest.city, buyer.seat, dearest.price * 6 // 5 // STEP * STEP)
        return offer if admits(self.choices, offer) else super().action()


class AlwaysAuction(OldBot):
    def purchase(self, city: str) -> Action:
        return a.Auction()


class AllIn(OldBot):
    """Stakes all its cash at the Casino."""

    def action(self) -> Action:
        action = super().action()
        return a.Stake(self.cash) if isinstance(action, a.Stake) else action


class StayOnIce(OldBot):
    """Never pays or pleads its way out, so that it pays no rent."""

    def action(self) -> Action:
        action = super().action()
        return a.Roll() if isinstance(action, a.PayBail | a.PlayPardon) else action
