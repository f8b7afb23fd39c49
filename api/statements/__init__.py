"""The route of a seat's money statement."""
