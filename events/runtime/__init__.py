"""What every process shares: Redis, and how its threads take turns."""
