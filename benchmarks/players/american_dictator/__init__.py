"""American Dictator's contests, under version 2 of its rules."""

from typing import Any

from benchmarks.players.american_dictator import scripts
from benchmarks.players.american_dictator.friends import Friend
from benchmarks.players.american_dictator.old_bot import OldBot
from benchmarks.tournaments import Contest, Player
from games.kit import registry

GAME = registry.find("american-dictator", 2)
FREE_TRADE = {"free_trade": True}


def player(kind: Any, **settings: Any) -> Player:
    return lambda edition, view, seat, choices, rng: kind(
        edition, view, seat, choices, **settings
    ).action()


def friends(*, free_trade: bool) -> list[Player]:
    return [player(Friend, offset=offset, free_trade=free_trade) for offset in (1, -1)]


AGAINST_OLD_BOTS = Contest("The bot, against three of 1.0.0's", GAME, [GAME.bot], player(OldBot))
SCRIPTS = [
    Contest(name, GAME, [player(script)], GAME.bot, options)
    for name, script, options in (
        ("Overpriced offers, with `free_trade`", scripts.OverpricedOffers, FREE_TRADE),
        ("Always the first choice", scripts.FirstChoice, {}),
        ("Always an auction", scripts.AlwaysAuction, {}),
        ("All its cash at the Casino", scripts.AllIn, {}),
        ("Never pays to leave On ICE", scripts.StayOnIce, {}),
    )
]
FRIENDS = Contest("Two friends", GAME, friends(free_trade=False), GAME.bot)
FRIENDS_1 = Contest(
    "Two friends, under version 1", registry.find(GAME.slug, 1), friends(free_trade=True), GAME.bot
)
CONTESTS = [
    AGAINST_OLD_BOTS,
    *SCRIPTS,
    FRIENDS,
    Contest("Two friends, with `free_trade`", GAME, friends(free_trade=True), GAME.bot, FREE_TRADE),
    FRIENDS_1,
]
