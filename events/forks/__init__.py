"""Forks: matches that begin at a moment of a finished one (docs/forks.md)."""
