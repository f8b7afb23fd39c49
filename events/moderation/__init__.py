"""Players' reports, and operators' sanctions."""
