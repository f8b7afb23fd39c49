"""Positions on the house board, built with the game's own events.

Seat 0 is at home in Canada, seat 1 in Europe and seat 2 in Asia. Level 1 begins:

    Canada            0 hotel   1 insurance   2 airport   3 free agent  4 clothes    5 hotel
    United States     6 hotel   7 visit       8 lottery   9 airport    10 alliance  11 via hotel
    Central America  12 hotel  13 exchange   14 airport  15 leisure    16 insurance 17 hotel
    South America    18 hotel  19 restaurant 20 alliance 21 airport    22 casino    23 hotel
"""

from itertools import product

import pytest

from games.globalliance import board, events, game
from games.globalliance.actions import Move, Roll
from games.globalliance.components import kind_of
from games.globalliance.figures import DIE
from games.kit import SPECTATOR, Illegal, Table, registry
from games.kit.prompts import admits
from games.kit.table import run

VERSIONS = {each.rules_version: each for each in registry.versions(game)}
HOUSE = registry.default_edition(game)
BANK = board.BANK
NORTH, LATIN, SOUTH, EURASIA = board.ALLIANCES
CANADA, UNITED_STATES, CENTRAL_AMERICA, SOUTH_AMERICA, AFRICA, OCEANIA, ASIA, EUROPE = range(8)
HOMES = (CANADA, EUROPE, ASIA, OCEANIA, AFRICA, SOUTH_AMERICA, CENTRAL_AMERICA, UNITED_STATES)


def throw(total):
    """Three dice that make this total, and no triple."""
    return next(d for d in product(DIE, repeat=3) if sum(d) == total and len(set(d)) > 1)


def card(effect, amount=None, per="card"):
    return next(
        c.number
        for c in HOUSE.cards
        if kind_of(c) == effect and (amount is None or (c.amount, c.per) == (amount, per))
    )


def payments(happened, *reasons):
    return [
        (e.payer, e.payee, e.amount)
        for e in happened
        if isinstance(e, events.Paid) and (not reasons or e.reason in reasons)
    ]


def earned(happened):
    return sum(amount for _, _, amount in payments(happened, "salary", "chain_salary"))


class Position(Table):
    """Round 1, seat 0 to roll. Each seat has its million, and a pioneer on its first hotel."""

    def __init__(self, seats=2, edition=None, version=1, **options):
        super().__init__(VERSIONS[version], seats, options, edition=edition)
        for seat, home in enumerate(HOMES[:seats]):
            self.do(
                events.PioneerPicked(seat, 9 * home),
                events.HomeSettled(seat, home),
                events.PioneerPlaced(seat, 9 * home, 6 * home),
            )
        self.do(events.OrderDecided(tuple(range(seats))), events.TurnStarted(0, 1))

    def do(self, *facts):
        run(self.state, iter(facts))
        return self

    def act(self, seat, action, dice=None):
        happened = super().act(seat, action, dice)
        self.game.check(self.state)
        return happened

    def turn_of(self, seat, round=None):
        return self.do(events.TurnStarted(seat, round or self.state.round))

    def with_cash(self, seat, cash):
        return self.do(events.Paid(seat, BANK, self.cash(seat) - cash, "repayment"))

    def with_pioneer(self, seat, square):
        self.state.characters[self.state.seats[seat].pioneer].square = square
        return self

    def with_shares(self, seat, *hotels, shares=1, staffed=True):
        for hotel in hotels:
            self.do(events.SharesBought(seat, hotel, shares))
            if staffed:
                self.rest(seat, hotel)
        self.state.turn.bought.clear()
        return self

    def with_insurance(self, seat, count=1):
        return self.do(*[events.InsuranceBought(seat)] * count)

    def with_immunity(self, seat):
        number = next(n for n in self.state.deck if kind_of(HOUSE.cards[n]) == "immunity")
        return self.do(events.CardDrawn(seat, number, kept=True))

    def next_card(self, number):
        self.state.deck.remove(number)
        self.state.deck.insert(0, number)
        return self

    def next_character(self, origin=None):
        """Bring one of this origin, or the last, to the top of the pile."""
        pile = self.state.pile
        number = next(n for n in reversed(pile) if origin in (None, HOUSE.origins[n]))
        pile.remove(number)
        pile.insert(0, number)
        return number

    def _bring(self, seat, square, origin, arrival):
        number, pending = self.next_character(origin), self.state.pending
        self.do(events.CharacterDrawn(seat, number, square), arrival(seat, number, square))
        self.state.pending = pending
        self.state.turn.fresh.clear()
        return number

    def rest(self, seat, square, origin=None):
        return self._bring(seat, square, origin, events.CharacterPlaced)

    def agent(self, seat, square, origin=None, immune=False):
        number = self._bring(seat, square, origin, events.FreeAgentMade)
        if immune:
            self.with_immunity(seat)
            self.do(events.ImmunityPlaced(seat, number, self.state.seats[seat].immunities[-1]))
        return number

    def go(self, steps, pawn=None):
        """Roll this total for the seat in play, and stay on the ring."""
        seat = self.state.turn.seat
        happened = self.act(seat, Roll(pawn), throw(steps))
        return happened + (self.act(seat, Move(steps)) if self.kind == "move" else [])

    def land(self, square, pawn=None):
        """Walk onto this square from the one before it."""
        number = self.state.seats[self.state.turn.seat].pioneer if pawn is None else pawn
        self.state.characters[number].square = board.along(square, -1)
        return self.go(1, pawn)

    def pass_until(self, kind="roll"):
        """Let decisions time out until one of this kind, or the end."""
        happened = []
        while self.state.pending and self.kind != kind:
            happened += self.time_out(next(iter(self.game.prompts(self.state))))
        return happened

    def visit(self, square, pawn=None):
        """A whole turn that stops on this square and declines everything."""
        return self.land(square, pawn) + self.pass_until()

    def allows(self, action):
        seat = next(iter(self.game.prompts(self.state)))
        return admits(self.game.choices(self.state, seat), action)

    def refuses(self, action):
        """The rule that refuses this action."""
        with pytest.raises(Illegal) as refusal:
            self.act(next(iter(self.game.prompts(self.state))), action)
        return refusal.value.rule

    @property
    def kind(self):
        return self.state.pending[-1].kind if self.state.pending else None

    @property
    def view(self):
        return self.game.view(self.state, SPECTATOR)

    def cash(self, seat):
        return self.state.ledger.cash[seat]

    def seen(self, number):
        return next(c for c in self.view.characters if c.number == number)

    def sheet(self, seat):
        return self.game.score(self.state)[seat].sheet
