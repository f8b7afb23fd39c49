"""Apps: other people's sites, with their own users (docs/apps.md)."""
