"""Each rule that version 2 changes, played under both versions."""

import pytest

from games.american_dictator import actions as a
from games.american_dictator import events as e
from games.kit import BadDocument, Voice
from tests.games.american_dictator.positions import Position


def both(seats=2, **options_of_2):
    return Position(seats), Position(seats, options_of_2, version=2)


def in_debt(table):
    """Seat 0 owes the Treasury $150, with no cash and two cities."""
    return table.with_city("boston", 0).with_city("toledo", 0).with_cash(0, 0).draw("parade")


def kinds(table):
    return {type(action) for action in table.choices}


def drawn(table):
    return [event.card for event in table.all(e.CardDrawn)]


def test_d9_a_card_that_moves_past_get_elected_draws_another():
    old, new = (t.with_city("omaha", 0).draw("photo-op", "gala") for t in both())
    assert (old.square(0), drawn(old)) == ("omaha", ["photo-op"])
    assert (new.square(0), drawn(new)) == ("omaha", ["photo-op", "gala"])


@pytest.mark.parametrize("card", ["snap-election", "shredder", "walk-back", "hearing"])
def test_d9_stopping_on_get_elected_going_on_ice_or_back_passes_nothing(card):
    table = Position(version=2).draw(card, "gala")
    assert not any(move.passed_start for move in table.all(e.Moved))
    assert drawn(table)[0] == card and not table.all(e.StartPassed)


def test_d9_the_square_comes_before_the_card_for_passing():
    old, new = (t.with_cards("shredder").land("toledo") for t in both())
    assert (old.asked, old.square(0)) == ((1, "roll"), "on-ice")
    assert (new.asked, drawn(new)) == ((0, "buy"), [])
    new.act(0, a.Buy())
    assert (new.state.holdings[0], new.square(0)) == (["toledo"], "on-ice")


def test_d9_a_double_one_comes_after_the_square_and_the_card():
    table = Position(version=2).with_cards("gala").with_pawn(0, before="toledo", by=2)
    table.act(0, a.Roll(), dice=[1, 1]).act(0, a.Buy())
    assert (drawn(table), table.asked) == (["gala"], (0, "detain"))


def test_d9_a_seat_that_its_square_ruins_draws_nothing():
    old, new = (
        t.with_city("toledo", 1, level=3).with_cash(0, 0).with_cards("bridge").land("toledo")
        for t in both(3)
    )
    assert old.act(0, a.PayRent()).state.bankrupt == []
    assert (new.act(0, a.PayRent()).state.bankrupt, drawn(new)) == ([0], [])


def test_d9_a_card_for_passing_counts_toward_the_three():
    table = Position(version=2).with_city("omaha", 0)
    table.state.turn.cards = 2
    table.draw("photo-op", "gala")
    assert (drawn(table), len(table.all(e.DrawSkipped))) == (["photo-op"], 1)


def outbid(table, amount):
    table.with_city("toledo", 1).with_cash(1, 10).land("omaha").act(0, a.Auction())
    return table.act(0, a.Bid(amount))


def test_d11_a_bidder_may_sell_to_the_treasury():
    old, new = (outbid(table, 65) for table in both())
    assert old.state.owners["omaha"] == 0
    assert (new.asked, kinds(new)) == ((1, "bid"), {a.Pass, a.SellCity})
    assert new.refusal(1, a.Bid(70)) == "D11"
    new.act(1, a.SellCity("toledo")).act(1, a.Bid(70)).act(0, a.Pass())
    assert (new.state.holdings[1], new.cash[1]) == (["omaha"], 0)


def test_d11_a_bidder_who_could_not_raise_the_bid_is_still_passed():
    for table in both():
        assert outbid(table, 70).last(e.BidderPassed).short


def rolls(square, faces):
    return lambda t: t.with_pawn(0, before=square, by=sum(faces)).act(0, a.Roll(), dice=faces)


def attacks(table, cities=0):
    """Seat 0's die is thrown against seat 2's city. The defence follows if nobody is asked."""
    table.with_city("omaha", 2).with_cities(0, cities).land("omaha")
    return table.act(0, a.Conquer(), any_dice=True)


def bets(table):
    return table.land("casino").act(0, a.Stake(100), any_dice=True)


def draws(card):
    return lambda table: table.with_city("washington", 0).draw(card)


HITS = {
    "their attack": (0, attacks),
    "a duel that could win": (1, lambda t: attacks(t, cities=9)),
    "their wager": (0, bets),
    "a double 1": (1, rolls("omaha", [1, 1])),
    "a double 6": (1, rolls("omaha", [6, 6])),
    "a roll to the Court": (1, rolls("supreme-court", [1, 2])),
    "a roll to a winning city": (1, lambda t: rolls("boston", [1, 2])(t.with_cities(0, 9))),
    "a card to the Court": (1, draws("fishing-trip")),
    "their failed escape": (0, lambda t: t.with_detainee(0).act(0, a.Roll(), dice=[1, 2])),
    "their roll On ICE": (0, rolls("on-ice", [1, 2])),
    "their roll to a rival": (0, lambda t: rolls("omaha", [1, 2])(t.with_city("omaha", 2))),
}
MISSES = {
    "a duel of two rivals": (1, attacks),
    "their die for the Casino": (1, bets),
    "a roll to a free city": (1, rolls("omaha", [1, 2])),
    "a rival's failed escape": (1, lambda t: t.with_detainee(0).act(0, a.Roll(), dice=[6, 6])),
    "their roll to a free city": (0, rolls("omaha", [1, 2])),
    "their double 6": (0, rolls("omaha", [6, 6])),
    "a rival's fine": (1, draws("parade")),
}


def is_asked(table, holder, play):
    return play(table.with_justice(holder, quiet=True)).asked == (holder, "overrule")


@pytest.mark.parametrize("hit", HITS)
def test_d19_a_quiet_holder_is_asked_about_what_hits_them(hit):
    assert [is_asked(table, *HITS[hit]) for table in both(3)] == [False, True]


@pytest.mark.parametrize("miss", MISSES)
def test_d19_a_quiet_holder_is_not_asked_about_the_rest(miss):
    assert [is_asked(table, *MISSES[miss]) for table in both(3)] == [False, False]


@pytest.mark.parametrize(
    ("holder", "card", "asked"),
    [
        (0, "parade", True),
        (0, "hearing", True),
        (0, "shredder", True),
        (1, "tariff", True),
        (1, "vacancy", True),
        (0, "gala", False),
        (0, "inspector", False),
    ],
)
def test_d19_a_card_hits_only_if_it_costs_the_holder_something(holder, card, asked):
    assert [is_asked(table, holder, draws(card)) for table in both(3)] == [True, asked]


def test_d19_pass_unless_hit_lasts_until_watch_all():
    old, new = (rolls("omaha", [1, 2])(t.with_city("omaha", 0).with_justice(1)) for t in both())
    assert old.refusal(1, a.PassUnlessHit()) == "D19"
    new.act(1, a.PassUnlessHit()).act(0, a.EndTurn())
    assert new.game.view(new.state, 0).justice_unless_hit
    assert new.with_city("tulsa", 1).land("tulsa").last(e.Rolled).judge is None
    new.act(1, a.WatchAll())
    assert new.refusal(1, a.WatchAll()) == "D19"
    assert rolls("omaha", [1, 2])(new.act(1, a.EndTurn())).asked == (1, "overrule")


def test_d19_quiet_ends_when_the_justice_moves():
    table = rolls("supreme-court", [1, 2])(Position(version=2).with_justice(1))
    table.act(1, a.PassUnlessHit())
    assert (table.state.justice, table.state.quiet) == (0, False)


@pytest.mark.parametrize("deal", [a.Offer("toledo", 1, 60), a.AuctionCity("toledo", 60)])
def test_d20_only_a_debtor_sells_to_a_rival_unless_trade_is_free(deal):
    old, new = (table.with_city("toledo", 0) for table in both())
    free = Position(options={"free_trade": True}, version=2).with_city("toledo", 0)
    assert new.refusal(0, deal) == "D20"
    for table in old, free, in_debt(Position(version=2)):
        assert table.act(0, deal).asked[0] == 1


@pytest.mark.parametrize("deal", [a.Offer("toledo", 1, 55), a.AuctionCity("toledo", 55)])
def test_d21_no_price_is_below_the_treasurys(deal):
    old, new = (table.with_city("toledo", 0) for table in both(free_trade=True))
    assert old.act(0, deal).asked[0] == 1
    assert new.refusal(0, deal) == "D21"


def test_d21_a_buyer_may_counter_once():
    old, new = (in_debt(table).act(0, a.Offer("boston", 1, 900)) for table in both())
    assert old.refusal(1, a.Counter(300)) == "D21"
    assert [new.refusal(1, a.Counter(price)) for price in (255, 301, 1560)] == ["D21"] * 3
    new.act(1, a.Counter(300))
    assert (new.asked, kinds(new)) == ((0, "counter"), {a.Accept, a.Decline})
    assert [p.price.cash_change for p in new.prices(0)] == [0, 300 - 150]
    assert new.game.ask(new.state, 0, Voice()).startswith("Seat 2 would pay $300 for Boston.")
    new.act(0, a.Accept())
    assert (new.state.owners["boston"], new.cash) == (1, [150, 1255])


def test_d21_a_counter_is_not_one_of_the_three_deals_and_may_win_the_match():
    table = in_debt(Position(version=2)).with_cities(1, 12)
    table.act(0, a.Offer("boston", 1, 900)).act(1, a.Counter(260)).act(0, a.Decline())
    assert table.game.view(table.state, 0).deals_left == 2
    table.act(0, a.Offer("boston", 1, 900)).act(1, a.Counter(260)).act(0, a.Accept())
    assert table.last(e.GameEnded) == e.GameEnded("cities", (1,))


def test_d21_an_offer_or_counter_that_lapses_is_declined_and_is_no_missed_turn():
    old, new = (in_debt(table).act(0, a.Offer("boston", 1, 900)) for table in both())
    assert [t.game.prompts(t.state)[1].optional for t in (old, new)] == [False, True]
    assert new.default == a.Decline()
    new.act(1, a.Counter(260))
    assert (new.game.prompts(new.state)[0].optional, new.default) == (True, a.Decline())


def test_d27_quick_turns_attack_without_asking():
    old, new = (t.with_city("omaha", 1).with_pawn(0, "omaha", 3) for t in both(quick_turns=True))
    assert old.act(0, a.Roll(), dice=[1, 2]).asked == (0, "conquer")
    new.act(0, a.Roll(), dice=[1, 2, 6, 1])
    assert (new.state.owners["omaha"], new.asked) == (0, (1, "roll"))


def test_d27_a_quick_turn_ends_unless_a_new_build_is_legal():
    def elected(table, cash):
        return table.with_city("boston", 0).with_cash(0, cash).land("get-elected")

    old, new = (elected(table, 150) for table in both(quick_turns=True))
    assert (old.asked, new.asked) == ((0, "end_turn"), (1, "roll"))
    assert elected(Position(version=2), 150).asked == (0, "end_turn")
    richer = elected(both(quick_turns=True)[1], 145)
    assert richer.asked == (0, "end_turn")
    assert richer.act(0, a.Build("boston")).asked == (1, "roll")


@pytest.mark.parametrize("option", ["free_trade", "quick_turns"])
def test_version_1_has_none_of_the_new_options(option):
    with pytest.raises(BadDocument, match=option):
        Position(options={option: True})
