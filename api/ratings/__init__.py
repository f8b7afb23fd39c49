"""Players' records and each game's leaderboard."""
