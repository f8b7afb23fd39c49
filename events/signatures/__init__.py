"""Signed moves: checking a player's signature, and keeping it beside the chain."""
