"""The routes of a match, and the JSON that they answer with."""
