"""What an operator can do to a match."""
