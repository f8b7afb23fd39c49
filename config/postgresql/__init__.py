"""Django's PostgreSQL back end, with failover, bounded waits and a cursor that can prepare."""
