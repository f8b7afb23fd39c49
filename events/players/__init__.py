"""Accounts, with their names, passwords and tokens."""
