"""A bot that plays from its seat's view, and uses no chance."""

from games.american_dictator.bot.player import Bot

__all__ = ["Bot"]
