"""JSON Schemas made from types, for the OpenAPI document and for the description of a game."""
