"""What someone with the run of the database can do to the log."""

from django.db import connection

from events.storage import triggers
from tests.events.proof.logs import spelt


def behind_triggers(statement, *values):
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DROP TRIGGER log_no_update")
            cursor.execute("DROP TRIGGER log_no_delete")
        else:
            cursor.execute("DROP TRIGGER log_append_only ON log_event")
        cursor.execute(statement, values or None)
    triggers.install(connection)


def rewrite(log):
    """Put an export's events in place of the stored ones."""
    for event in log["events"]:
        body = spelt({key: value for key, value in event.items() if key != "hash"}).decode()
        behind_triggers(
            'UPDATE log_event SET body = %s, hash = %s WHERE "match" = %s AND seq = %s',
            *(body, bytes.fromhex(event["hash"]), log["receipt"]["match"], event["seq"]),
        )
