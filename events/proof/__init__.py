"""Checking a log: its chain, its receipts and its rules. Only `stored` and `importing` use SQL."""
