"""A bot for any game: it tries each move on guesses at what it can't see.

turnlog arena faraway --bot search_bot:choose --bot random
"""

from games.kit import action_of
from games.kit.prompts import random_action

GUESSES = 8
MOST_MOVES = 8
DEPTH = 100


def choose(edition, view, seat, choices, rng, table):
    moves = [action_of(choice) for choice in rng.sample(choices, min(len(choices), MOST_MOVES))]
    if len(moves) == 1:
        return moves[0]
    guesses = [table.clone(seed=rng.getrandbits(64)) for _ in range(GUESSES)]
    for guess in guesses:
        guess.game.disguise(guess.state, seat, rng)
    return max(moves, key=lambda move: sum(lead(g.clone(), seat, move, rng) for g in guesses))


def lead(table, seat, move, rng):
    """The seat's lead over its best rival, after this move and some random play."""
    game = table.game
    table.act(seat, move)
    for _ in range(DEPTH):
        if not (waiting := game.prompts(table.state)):
            break
        mover = min(waiting)
        table.act(mover, random_action(game.choices(table.state, mover), rng))
    scores = [standing.score for standing in game.score(table.state)]
    return scores.pop(seat) - max(scores)
