"""Each app's notices: written to the outbox, read in order, and pruned."""
