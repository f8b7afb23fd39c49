"""Globalliance: hotel shares and their staff, on a board of 192 squares."""

from games.globalliance.globalliance import Globalliance

game = Globalliance()

__all__ = ["game"]
