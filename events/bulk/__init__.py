"""The matches that are over, in bulk: which, in what order, and as JSON Lines."""
