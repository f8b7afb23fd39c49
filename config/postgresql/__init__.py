"""Django's PostgreSQL back end, with a cheaper health check and a cursor for the hot path."""
