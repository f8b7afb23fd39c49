"""Backing an installation up, restoring it, and moving it to PostgreSQL."""
