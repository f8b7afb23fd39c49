"""The laws of prices can fail: each game here is a sound one with a single fault."""

import copy

import pytest

from games.kit import Label, OneOf, Pricing, Template
from games.kit.harness import BrokenLaw, check_match
from tests.games.kit.toy import Auction, Bid, BidsOpened, Paid, PricedAuction


def broken(**faults):
    return type("Broken", (PricedAuction,), faults)()


def test_a_sound_game_keeps_them():
    check_match(PricedAuction(), 3)


def test_a_price_that_depends_on_a_secret_is_a_leak():
    with pytest.raises(BrokenLaw, match=r"a secret leaks .*prices"):
        check_match(broken(pricing=Pricing()), 2, seed=1)


def test_dice_that_move_money_cannot_be_called_harmless():
    class Careless(Pricing):
        reveals, harmless = (BidsOpened,), (Paid,)

    def decide(self, state, seat, action, dice):
        yield Paid("bank", seat, dice.below(1000), "luck")
        yield from Auction().decide(state, seat, action, dice)

    with pytest.raises(BrokenLaw, match="a price is not the ledger's change"):
        check_match(broken(pricing=Careless(), decide=decide), 2)


def test_a_quick_copy_may_share_nothing_that_changes():
    class Shallow(Pricing):
        reveals = (BidsOpened,)

        def quick_copy(self, state, seat, action):
            return copy.copy(state)

    with pytest.raises(BrokenLaw, match="a quick copy shares"):
        check_match(broken(pricing=Shallow()), 2)


def test_a_ranged_amount_has_no_cost():
    with pytest.raises(BrokenLaw, match="has a cost"):
        check_match(broken(label=lambda *_: Label("Bid", cost=0)), 2)


def test_two_parameters_may_not_both_bear_on_a_price():
    class Tipped(Bid):
        tip: int

    def choices(self, state, seat):
        return [Template(Tipped(0, 0), {"amount": OneOf([0, 5]), "tip": OneOf([0, 5])})]

    def decide(self, state, seat, action, dice):
        yield Paid("bank", seat, action.amount + action.tip, "gift")
        yield from Auction().decide(state, seat, action, dice)

    with pytest.raises(BrokenLaw, match="must be split"):
        check_match(broken(actions=(Tipped,), choices=choices, decide=decide), 2)
