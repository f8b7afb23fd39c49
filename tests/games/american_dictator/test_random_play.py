import random

import pytest

from games.american_dictator import events as e
from games.kit import Table
from games.kit.prompts import random_action
from games.kit.registry import default_edition, find
from games.kit.snapshots import freeze


def random_match(game, seed, rounds, edition=None):
    """One action in seven is a timeout. The laws are checked after each."""
    rng = random.Random(seed)
    options = {"long_game": seed % 3 == 0, "max_rounds": rounds}
    if game.rules_version > 1:
        options |= {"free_trade": seed % 4 < 2, "quick_turns": seed % 7 < 3}
    clock = 60 if seed % 2 else None
    table = Table(game, 2 + seed % 5, options, seed=seed, turn_seconds=clock, edition=edition)
    for _ in range(200_000):
        if game.ending(table.state):
            return table
        (seat,) = game.prompts(table.state)
        if rng.random() < 1 / 7:
            table.time_out(seat)
        else:
            table.act(seat, random_action(game.choices(table.state, seat), rng))
        game.check(table.state)
    raise AssertionError(f"seed {seed} stalled")


@pytest.fixture(scope="module", params=[1, 2])
def game(request):
    return find("american-dictator", request.param)


@pytest.fixture(scope="module")
def tables(game):
    return [random_match(game, seed, rounds=200) for seed in range(30)]


def test_random_play_reaches_every_event_type_and_every_card(game, tables):
    events = [event for table in tables for event in table.events]
    # The house deck almost never chains three moves, so a deck of moves supplies `draw_skipped`.
    house = default_edition(game).document
    moves = [card for card in house["cards"] if card["effect"] == "move_by"]
    restless = random_match(game, 0, 200, game.read_edition({**house, "cards": moves}))
    assert {type(event) for event in events + restless.events} == set(game.events)
    drawn = {event.card for event in events if isinstance(event, e.CardDrawn)}
    assert drawn == set(default_edition(game).cards)


def test_each_seats_cash_is_the_sum_of_its_payments(tables):
    for table in tables:
        payments = [event for event in table.events if isinstance(event, e.Paid)]
        assert all(paid.amount > 0 and paid.payer != paid.payee for paid in payments)
        for seat, cash in enumerate(table.state.ledger.cash):
            assert cash == sum(p.amount * ((p.payee == seat) - (p.payer == seat)) for p in payments)


def test_the_state_does_not_grow_with_the_match(tables):
    assert max(len(table.events) for table in tables) > 5000
    assert max(len(freeze(table.state)) for table in tables) < 2000


@pytest.mark.soak
def test_2000_random_matches_end_with_no_stall_or_exception(game):
    for seed in range(2000):
        rounds = 2000 if seed % 100 == 7 else (1, 20, 200, 200)[seed % 4]
        assert game.ending(random_match(game, seed, rounds).state)
