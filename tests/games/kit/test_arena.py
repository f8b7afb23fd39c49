import random

import pytest

from games.kit import Standing, Table, registry
from games.kit.arena import Arena, Entrant, wilson
from games.kit.prompts import random_action
from games.kit.snapshots import freeze
from tests.support import pig


def play_on(table, actions):
    rng = random.Random(0)
    for _ in range(actions):
        seat = min(table.game.prompts(table.state))
        table.act(seat, random_action(table.game.choices(table.state, seat), rng))
    return freeze(table.state), table.events.copy()


@pytest.mark.parametrize("slug", registry.slugs())
def test_a_clone_goes_on_alone_with_the_same_dice(slug):
    table = Table(registry.find(slug), 3, seed=1)
    before = play_on(table, 10)
    in_the_clone = play_on(table.clone(), 25)
    assert play_on(table, 0) == before != in_the_clone
    assert play_on(table, 25) == in_the_clone


def test_a_clone_with_a_seed_has_other_dice():
    with pig.installed() as game:
        table = Table(game, 2)
    assert play_on(table.clone(1), 9) == play_on(table.clone(1), 9) != play_on(table.clone(), 9)


def test_seats_rotate_and_ties_are_shared():
    with pig.installed() as game:

        class FirstTwoTie(type(game)):
            def score(self, state):
                return [Standing(seat, rank, 0, None) for seat, rank in enumerate((1, 1, 3))]

    arena = Arena(FirstTwoTie(), [Entrant("random")] * 3)
    outcomes = [arena.play(number) for number in range(3)]
    assert [outcome.winners for outcome in outcomes] == [[0, 1], [2, 0], [1, 2]]
    assert [score.wins for score in arena.scores(outcomes[:2])[0]] == [1, 0.5, 0.5]


def test_the_table_that_a_bot_gets_has_its_view_and_none_of_the_secrets():
    game, hands, guessed = registry.find("faraway"), {}, {}

    def peeking(edition, view, seat, choices, rng, table):
        assert (game.view(table.state, seat), table.events) == (view, [])
        hands.setdefault(seat, view.seats[seat].hand)
        guessed.setdefault(1 - seat, table.state.seats[1 - seat].hand)
        return choices[0]

    assert not Arena(game, [Entrant("peeking", peeking)] * 2).play(0).forfeits
    assert not any(len({*hands[seat]} & {*guessed[seat]}) > 1 for seat in (0, 1))


def test_the_interval_is_wilsons():
    assert wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert wilson(1, 10) == pytest.approx((0.7225, 1), abs=1e-4)
