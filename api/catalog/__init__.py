"""What can be played here: games, editions and the keys that sign receipts."""
