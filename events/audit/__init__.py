"""The evidence that an operator settles a dispute with, gathered from the log and beside it."""
