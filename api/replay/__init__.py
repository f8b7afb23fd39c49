"""The timeline, and a whole replay as one document or one HTML file."""
