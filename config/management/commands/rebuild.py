"""`turnlog rebuild`."""

from typing import Any

from django.core.management import CommandError, CommandParser
from django.db import Error as DatabaseError

from config import database
from config.management.terminal import TurnlogCommand, progress
from events.engine import loading
from events.proof import projections
from events.ratings import checks, rating
from events.storage import direct, history, outlines

_LONGEST_STATEMENT_SECONDS = 3600


class Command(TurnlogCommand):
    help = "Rebuild every projection from the log. Servers may keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--check", action="store_true", help="only compare, and exit 1 on a difference"
        )

    def handle(self, *, check: bool, **_: Any) -> None:
        database.prepare(create=False)
        database.bound_waits(_LONGEST_STATEMENT_SECONDS)
        count = faults = 0
        doing = "Checking" if check else "Rebuilding"
        for match_id in progress(history.match_ids(), doing, history.count()):
            count += 1
            if fault := self._one(match_id, check):
                faults += 1
                self.stdout.write(f"match {match_id}: {fault}")
        for match_id in sorted(projections.orphans()):
            if check:
                faults += 1
                self.stdout.write(f"match {match_id}: it has projections and no log")
            else:
                projections.drop(match_id)
        if not check:
            checks.unfounded().delete()
            rating.catch_up()
        elif unfounded := checks.unfounded().count():
            raise CommandError(f"{unfounded} ratings have no result behind them")
        if faults:
            outcome = "differ from the log" if check else "could not be rebuilt"
            raise CommandError(f"{faults} of {count} matches {outcome}")
        done = "Checked" if check else "Rebuilt"
        matches = "1 match" if count == 1 else f"{count} matches"
        self.stdout.write(f"{done} {matches}: every projection agrees with the log.")

    def _one(self, match_id: str, check: bool) -> str | None:
        try:
            if check:
                found = projections.differences(match_id)
                return f"the log does not bear out its {', '.join(found)}" if found else None
            loading.restore(match_id, outlines.replay_unless_void)
        except DatabaseError:
            raise
        except Exception as error:
            return f"its log can't be replayed ({error!r}); see `turnlog verify --all`"
        direct.let_others_write()
        return None
