"""American Dictator: buy, build and conquer cities around a pentagon."""

from games.american_dictator.dictator import AmericanDictator

game = AmericanDictator()

__all__ = ["AmericanDictator", "game"]
