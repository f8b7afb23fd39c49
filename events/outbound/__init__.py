"""Posting to URLs that users gave, without letting them reach the operator's own network."""
