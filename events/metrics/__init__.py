"""What the whole installation has done, counted in each process and pooled (docs/monitoring.md)."""
