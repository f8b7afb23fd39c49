"""`GET /exports`."""
