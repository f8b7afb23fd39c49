"""Celery's transport for Redis, on the same kind of connection as the rest of Turnlog's.

Its own would read the URL in another way, check no certificate, and stay on a replica.
"""

from kombu.transport import redis as stock

from events.runtime import redis_connection


class Channel(stock.Channel):
    connection_class = redis_connection.connection_class()


class Transport(stock.Transport):
    Channel = Channel
