"""The routes of health checks and metrics."""
