"""Server-sent events, served on the event loop with no thread and no connection of their own."""
