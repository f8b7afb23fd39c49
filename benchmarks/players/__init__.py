"""Players for tournaments: a package for each game, with its `CONTESTS`."""
