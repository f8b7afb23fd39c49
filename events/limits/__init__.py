"""How often a client may do each thing (docs/limits.md)."""
