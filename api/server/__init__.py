"""The ASGI front, its lanes and the transport of streams."""
