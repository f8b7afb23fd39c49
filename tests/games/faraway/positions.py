"""Positions of Faraway, laid out card by card."""

from games.faraway import game
from games.faraway.actions import PlayRegion
from games.kit import Table, action_of, registry

BASE = registry.default_edition(game)


def position(*seats, river=(), sanctuary_deck=None):
    """The start of a round. Each seat is a dict of its `hand`, `regions` and `sanctuaries`."""
    table = Table(game, len(seats))
    state = table.state
    state.round = len(seats[0].get("regions", ())) + 1
    named = {*river, *(card for seat in seats for card in seat["hand"] + seat.get("regions", []))}
    spare = [card for card in sorted(BASE.regions, reverse=True) if card not in named]
    for explorer, seat in zip(state.seats, seats, strict=True):
        explorer.hand = sorted(seat["hand"])
        explorer.regions = seat.get("regions", [])
        explorer.drafted = explorer.regions.copy()
        explorer.sanctuaries = seat.get("sanctuaries", [])
    size = 0 if state.round == 8 else len(seats) + 1
    state.river = list(river) or [spare.pop(0) for _ in range(size)]
    state.region_deck = spare
    kept = [card for explorer in state.seats for card in explorer.sanctuaries]
    state.sanctuary_deck = [card for card in BASE.sanctuaries if card not in kept]
    if sanctuary_deck is not None:
        state.sanctuary_deck = sanctuary_deck
    return table


def reveal(table, *cards):
    """Every seat plays its card. Returns the events of the last to play."""
    return [table.act(seat, PlayRegion(card)) for seat, card in enumerate(cards)][-1]


def waiting(table):
    return {seat: prompt.kind for seat, prompt in game.prompts(table.state).items()}


def take_first_choice(table):
    seat = min(waiting(table))
    return table.act(seat, action_of(game.choices(table.state, seat)[0]))


def play_to_the_end(table):
    while waiting(table):
        take_first_choice(table)
    return table


def all_of(table, shape):
    return [event for event in table.events if type(event) is shape]
