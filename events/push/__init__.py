"""Web Push: telling a player who is not watching of a turn, an invitation or a result."""
