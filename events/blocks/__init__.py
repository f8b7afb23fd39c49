"""Players who want nothing to do with another."""
