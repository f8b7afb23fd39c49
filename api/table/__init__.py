"""The web table and the JavaScript client."""
