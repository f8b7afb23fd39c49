"""The one way in which a match changes: load, decide, commit."""
