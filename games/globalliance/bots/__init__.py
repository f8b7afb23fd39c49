"""The bots: `one_move` plays version 1 of the rules, and `look_ahead` plays version 2."""
