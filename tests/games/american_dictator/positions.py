"""A table whose position a test sets by hand."""

import pytest

from games.american_dictator import game
from games.american_dictator.actions import Pass, Roll
from games.american_dictator.events import Paid
from games.american_dictator.state import TREASURY, Turn
from games.kit import Illegal, Table, action_of, registry


class Position(Table):
    """Seat 0 is about to roll in round 1. The game's laws are checked after each action."""

    def __init__(self, seats=2, options=None, version=1, **settings):
        super().__init__(registry.find(game.slug, version), seats, options, **settings)
        self.state.first = 0
        self.state.turn = Turn(0, "roll")
        self.events = []

    def with_city(self, city, owner, level=0):
        self.state.convey(city, owner)
        self.state.levels[city] = level
        self.state.turn.resting.clear()
        return self

    def with_cities(self, owner, count):
        """The cheapest cities that have no owner."""
        for city in [c for c in self.edition.cities if c not in self.state.owners][:count]:
            self.with_city(city, owner)
        return self

    def with_cash(self, seat, cash):
        self.state.ledger.move(TREASURY, seat, cash - self.cash[seat])
        return self

    def with_pawn(self, seat, before, by):
        self.state.pawns[seat] = (self.edition.square_of[before] - by) % len(self.edition.squares)
        return self

    def with_cards(self, *cards):
        for card in reversed(cards):
            self.state.deck.remove(card)
            self.state.deck.insert(0, card)
        return self

    def with_justice(self, seat, quiet=False):
        self.state.justice, self.state.justice_quiet = seat, quiet
        return self

    def with_detainee(self, seat):
        self.state.on_ice[seat] = True
        self.state.pawns[seat] = self.edition.ice
        if seat == self.state.turn.seat:
            self.state.turn.phase = "on_ice"
        return self

    def with_pardon(self, seat):
        self.state.deck.remove("pardoned")
        self.state.pardons[seat].append("pardoned")
        return self

    def act(self, seat, action, dice=None, any_dice=False):
        super().act(seat, action, None if any_dice else dice or [])
        self.game.check(self.state)
        return self

    def land(self, square):
        """The seat whose turn it is rolls a 3 onto a square, and the Justice lets it."""
        seat = self.state.turn.seat
        self.with_pawn(seat, before=square, by=3).act(seat, Roll(), dice=[1, 2])
        if self.asked and self.asked[1] == "overrule" and self.state.pending[-1].roll:
            self.act(self.state.justice, Pass())
        return self

    def draw(self, *cards):
        return self.with_cards(*cards).land("decisions-corner")

    def refusal(self, seat, action):
        """The rule that forbids an action, which must have changed nothing."""
        before = self.copy_state()
        with pytest.raises(Illegal) as refused:
            self.act(seat, action)
        assert self.state == before
        return refused.value.rule

    def square(self, seat):
        return self.edition.squares[self.state.pawns[seat]].id

    def all(self, shape):
        return [event for event in self.events if isinstance(event, shape)]

    @property
    def cash(self):
        return self.state.ledger.cash

    @property
    def payments(self):
        return [(paid.payer, paid.payee, paid.amount) for paid in self.all(Paid)]

    @property
    def asked(self):
        prompts = self.game.prompts(self.state)
        assert len(prompts) <= 1
        return next(((seat, prompt.kind) for seat, prompt in prompts.items()), None)

    @property
    def choices(self):
        return [action_of(choice) for choice in self.game.choices(self.state, self.asked[0])]

    @property
    def default(self):
        return self.game.default(self.state, self.asked[0], self.dice)

    @property
    def ranks(self):
        return [standing.rank for standing in self.game.score(self.state)]
