"""How much one client may ask of the server (docs/limits.md)."""
