"""The game in English and French."""
