"""Faraway: eight regions laid left to right, and scored right to left."""

from games.faraway.game import Faraway, game

__all__ = ["Faraway", "game"]
