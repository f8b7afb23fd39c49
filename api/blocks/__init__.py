"""The routes of blocks."""
