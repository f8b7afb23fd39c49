"""What holds after every action, whatever was played."""

from games.american_dictator.rules.cards import MOST_CARDS
from games.american_dictator.rules.endings import target
from games.american_dictator.rules.sales import deals_left
from games.american_dictator.state import STEP, TOWER, State


def check(state: State) -> None:
    state.ledger.check()
    assert not any(cash % STEP for cash in state.ledger.cash), "cash is not a multiple of $5"

    held = [(city, seat) for seat, cities in enumerate(state.holdings) for city in cities]
    assert sorted(held) == sorted(state.owners.items()), "holdings and owners disagree"
    assert state.levels.keys() == state.owners.keys(), "improvements stand on an unowned city"
    assert all(0 <= level <= TOWER for level in state.levels.values()), "no such improvement"

    cards = state.deck + state.discards + [card for hand in state.pardons for card in hand]
    assert sorted(cards) == sorted(state.edition.deck), "a card was made or lost"
    assert state.turn.cards <= MOST_CARDS, "a turn drew too many cards"
    assert deals_left(state) >= 0, "a seat tried too many deals"

    for seat in state.bankrupt:
        kept = state.ledger.cash[seat] or state.holdings[seat] or state.pardons[seat]
        assert not kept and state.justice != seat, "a bankrupt seat kept something"
    for seat, detained in enumerate(state.on_ice):
        assert not detained or state.pawns[seat] == state.edition.ice, "a detained pawn moved"

    if not state.ending:
        seat, kind = state.owed()
        assert kind and seat in state.solvent, "play waits for nobody, or for a bankrupt seat"
        assert len(state.solvent) > 1, "the last solvent seat has not won"
        needed = target(state)
        assert not needed or max(map(len, state.holdings)) < needed, "a winner plays on"
        assert state.round <= state.options.max_rounds, "play went past the round limit"
