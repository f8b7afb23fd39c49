"""Posting an app's notices to its URLs."""
