"""The rules, a module for each phase of the book."""
