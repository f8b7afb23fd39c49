"""The routes of an app's webhooks."""
