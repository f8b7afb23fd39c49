"""Globalliance's contests, under version 2 of its rules."""

from benchmarks.players.globalliance import scripts
from benchmarks.tournaments import Contest
from games.globalliance.bots import look_ahead, one_move
from games.kit import registry

GAME = registry.find("globalliance", 2)

AGAINST_THE_OLD_BOT = Contest(
    "The bot, against version 1's", GAME, [look_ahead.choose], one_move.choose
)
AGAINST_ITSELF = Contest("The bot, against itself", GAME, [look_ahead.choose], look_ahead.choose)
SCRIPTS = [
    Contest("Overpriced offers", GAME, [scripts.overpriced_offers], look_ahead.choose),
    Contest("Always the tunnel", GAME, [scripts.always_the_tunnel], look_ahead.choose),
    Contest("Always the first choice", GAME, [scripts.first_choice], look_ahead.choose),
]
CONTESTS = [AGAINST_THE_OLD_BOT, AGAINST_ITSELF, *SCRIPTS]
