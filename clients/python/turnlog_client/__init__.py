"""Turnlog's client. `turnlog_client.types` has the shape of every answer."""

from turnlog_client.accounts import Accounts
from turnlog_client.apps import Apps
from turnlog_client.errors import TurnlogError
from turnlog_client.exports import Exports
from turnlog_client.games import Games
from turnlog_client.notices import Feed, Notices, verify_webhook
from turnlog_client.operators import Operators
from turnlog_client.people import People
from turnlog_client.records import Records
from turnlog_client.streams import Streams, Update, is_over
from turnlog_client.tables import Tables

__all__ = ["Feed", "Turnlog", "TurnlogError", "Update", "is_over", "verify_webhook"]


class Turnlog(Accounts, Games, Tables, Streams, Records, Exports, People, Apps, Notices, Operators):
    """Every call of the API, for one token. Threads may share it."""
