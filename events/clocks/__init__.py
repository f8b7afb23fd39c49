"""What happens when nobody asks: timeouts, bots, scoring, outages and expiry."""
