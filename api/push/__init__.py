"""The routes of Web Push."""
