"""Watching a server's transparency log from outside: the work of `turnlog monitor`."""
