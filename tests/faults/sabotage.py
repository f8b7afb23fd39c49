"""`turnlog`, broken on purpose in the way that the variable SABOTAGE names."""

import itertools
import os
import signal
import time
from pathlib import Path


def answer_without_committing():
    from events.match.records import ActionTaken
    from events.storage import statements

    write, moves = statements.write, itertools.count(1)

    def forgetful(commits):
        first = commits[0].batch.entries[0].data
        if commits[0].once and isinstance(first, ActionTaken) and next(moves) == 40:
            return {commit.batch.match.id for commit in commits}
        return write(commits)

    statements.write = forgetful


def ignore_idempotency_keys():
    from api.http.endpoint import Endpoint

    Endpoint.once = lambda self: None


def skip_a_streamed_event():
    from api.streams import followers

    render = followers._event_messages
    followers._event_messages = lambda some: render([e for e in some if e.seq != 20])


def time_out_early():
    from events.match import play, timing

    def hasty(batch, until):
        for seat in sorted(batch.match.waiting)[:1]:
            if batch.match.seats[seat].control == "player":
                play.time_out(batch, seat)

    timing.time_out_all = hasty


def ignore_outages():
    from events.clocks import heartbeat

    heartbeat.outages_since = lambda moment: []


def never_score():
    from events.match import standings

    standings.score = lambda batch: None


def leave_out_the_seats():
    from events.storage import projections

    write = projections.write_rest
    projections.write_rest = lambda match: None if match.over else write(match)


def crash_once():
    from events.lobby import tables

    act, moves = tables.act, itertools.count(1)
    tables.act = lambda *args: 1 / 0 if next(moves) == 40 else act(*args)


def believe_the_hosts_clock():
    from events.log import times

    times.now = lambda: time.time_ns() // 1_000_000


def stay_on_the_old_primary():
    from psycopg import OperationalError

    from config.postgresql.connection import WatchedConnection
    from config.postgresql.primary import primary

    def keep_the_connection(era):
        raise OperationalError("the database is read-only")

    primary.lost = keep_the_connection
    WatchedConnection.outdated = False
    WatchedConnection._turned_read_only = lambda self: False


def wait_for_a_worker():
    from events.clocks.stand_in import StandIn

    StandIn.tick = lambda self: None


def take_no_task_after_losing_redis():
    from celery.worker import state
    from celery.worker.consumer import Consumer

    def idle(self, error):
        while state.should_stop is None:
            time.sleep(0.1)

    Consumer.on_connection_error_after_connected = idle


def never_try_redis_again():
    from events.runtime import broker

    broker._PAUSE_SECONDS = 10**6


def freeze_while_resigning():
    """The process stops dead inside a transaction, with the match's row locked."""
    from events.storage import projections

    write = projections.write_rest

    def freezing(match):
        if match.resigned:
            Path("frozen").touch()
            os.kill(os.getpid(), signal.SIGSTOP)
        write(match)

    projections.write_rest = freezing


if __name__ in ("__main__", "__mp_main__"):  # The second is a server process that was not forked.
    import django

    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    globals()[os.environ["SABOTAGE"]]()

if __name__ == "__main__":
    from config.command import main

    main()
