"""A match as the fold of its events, and the commands that add to it. No database."""
