"""The fault run: clients play while processes fail, then their records are checked."""
