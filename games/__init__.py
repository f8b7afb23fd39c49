"""The rules: a small kit, and a folder for each game."""
