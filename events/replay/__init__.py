"""What is worked out from a log for someone who studies the match."""
