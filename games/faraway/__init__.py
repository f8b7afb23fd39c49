"""Faraway: eight regions laid left to right, and scored right to left."""

from games.faraway.rules import Faraway

game = Faraway()
