"""The route of an app's feed."""
