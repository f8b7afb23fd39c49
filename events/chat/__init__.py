"""What the players of a table say to each other. It never enters the log."""
