"""Forking a finished match."""
