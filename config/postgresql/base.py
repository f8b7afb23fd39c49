"""The database wrapper. Django looks for it in a module of this name."""

import select
from typing import Any

import psycopg
from django.db.backends.postgresql import base as stock


class DatabaseWrapper(stock.DatabaseWrapper):
    direct_cursor: "psycopg.Cursor[Any]"
    """It binds on the server, so it can prepare. The ORM keeps Django's usual cursor."""

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        self.direct_cursor = psycopg.Cursor(connection)
        return connection

    def is_usable(self) -> bool:
        """A connection that its server has dropped has something to read: ask only then."""
        if self.connection is None or self.connection.closed:
            return False
        waiting = select.poll()
        waiting.register(self.connection.fileno(), select.POLLIN)
        return not waiting.poll(0) or super().is_usable()
