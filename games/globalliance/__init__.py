"""Globalliance: hotel shares and their staff, on a board of 192 squares."""

from games.globalliance.game import Globalliance, game

__all__ = ["Globalliance", "game"]
