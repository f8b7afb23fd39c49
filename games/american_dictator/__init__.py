"""American Dictator: buy, build and conquer cities around a pentagon."""

from games.american_dictator.game import AmericanDictator, game

__all__ = ["AmericanDictator", "game"]
