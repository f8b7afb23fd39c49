"""The routes that list, open, join and leave matches."""
