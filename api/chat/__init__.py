"""The routes of a table's chat."""
