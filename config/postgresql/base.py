"""The database wrapper. Django looks for it in a module of this name."""

import select
from types import SimpleNamespace
from typing import Any

import psycopg
from django.db.backends.postgresql import base as stock

from config.postgresql.connection import WatchedConnection, watch

# For each transaction, since a pooler such as PgBouncer keeps no setting of a session's.
_LET_GO_IF_FROZEN = "SET LOCAL idle_in_transaction_session_timeout = '3s'"


class DatabaseWrapper(stock.DatabaseWrapper):
    Database: Any = SimpleNamespace(**vars(psycopg) | {"connect": WatchedConnection.open})

    direct_cursor: "psycopg.Cursor[Any]"
    """It binds on the server, so it can prepare. The ORM keeps Django's usual cursor."""

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        self.direct_cursor = psycopg.Cursor(connection)
        return connection

    def set_autocommit(self, autocommit: bool, *args: Any, **kwargs: Any) -> None:
        """A process that freezes inside a transaction must not keep its locks."""
        super().set_autocommit(autocommit, *args, **kwargs)
        if not autocommit and watch.longest_wait:
            try:
                with self.wrap_database_errors:
                    self.connection.execute(_LET_GO_IF_FROZEN)
            except BaseException:
                self.close()  # No `atomic` has begun, so none would turn autocommit back on.
                raise

    def is_usable(self) -> bool:
        """A connection that its server has dropped has something to read: ask only then."""
        if self.connection is None or self.connection.closed or self.connection.outdated:
            return False
        waiting = select.poll()
        waiting.register(self.connection.fileno(), select.POLLIN)
        return not waiting.poll(0) or super().is_usable()
