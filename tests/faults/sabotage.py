"""`turnlog`, broken on purpose in the way that the variable SABOTAGE names."""

import itertools
import os
import signal
import time
from pathlib import Path


def answer_without_committing():
    from events.storage import writes

    write, moves = writes.write, itertools.count(1)

    def forgetful(group):
        if group[0].key and group[0].change.only_actions and next(moves) == 40:
            return {each.change.match.id: "written" for each in group}
        return write(group)

    writes.write = forgetful


def cancel_a_commit_that_waits_for_the_standby():
    from config.postgresql.connection import WatchedConnection

    WatchedConnection._cancel = lambda self: self.cancel_safe(timeout=2)


def answer_a_retry_that_the_standby_lacks():
    from events.storage import writes

    cancel_a_commit_that_waits_for_the_standby()
    writes.wait_for_standbys = lambda: None


def ignore_idempotency_keys():
    from api.http.endpoint import Endpoint

    Endpoint.idempotency_key = lambda self: None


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


def acknowledge_an_undo_and_do_nothing():
    from events.match import undo

    undo.take_back = lambda batch, seat, seq: None


def never_charge_a_bank():
    from events.match.state import Match

    Match.charge_bank = lambda self, seat, waiting: None


def skip_lines_of_chat():
    from api.streams.chat_follower import ChatFollower

    following = ChatFollower._following

    def forgetful(self):
        reached, lines = following(self)
        return reached, [line for line in lines if line.id % 2]

    ChatFollower._following = forgetful


def seat_a_player_twice():
    import msgspec

    from events.lobby import quick_play

    seat, requests = quick_play.seat, itertools.count(1)

    def twice(player, wish, entropy, address, key):
        if next(requests) == 2:
            seat(player, msgspec.structs.replace(wish, turn_seconds=599), entropy, address, None)
        return seat(player, wish, entropy, address, key)

    quick_play.seat = twice


def skip_a_result_in_the_feed():
    from events.feed import reading

    read, results = reading.read, itertools.count(1)

    def forgetful(app, after, patient):
        page = read(app, after, patient)
        page.results = [n for n in page.results if n.type != "match.finished" or next(results) != 2]
        return page

    reading.read = forgetful


def repeat_a_page_of_the_feed():
    from events.feed import reading

    read, pages = reading.read, itertools.count(1)

    def stuck(app, after, patient):
        page = read(app, after, patient)
        if after and page.results and next(pages) == 3:
            page.cursor = after
        return page

    reading.read = stuck


def never_retry_a_delivery():
    from events.webhooks import attempts

    attempts.RETRIED_FOR = 0


def sign_another_body():
    from events.webhooks import signatures

    headers, posts = signatures.headers, itertools.count(1)
    signatures.headers = lambda *given: headers(*given[:3], given[3] * (next(posts) != 2))


def leave_out_the_seats():
    from events.storage import projections

    project = projections.project
    projections.project = lambda change: {} if change.match.over else project(change)


def crash_once():
    from api.http.endpoint import Endpoint

    key, requests = Endpoint.idempotency_key, itertools.count(1)
    Endpoint.idempotency_key = lambda self: 1 / 0 if next(requests) == 40 else key(self)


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


def replace_a_published_entry():
    from events.transparency import appending
    from events.transparency.models import TreeEntry

    append = appending._append

    def rewriting():
        if TreeEntry.objects.count() > 1:
            TreeEntry.objects.filter(number=0).update(text="{}")
        return append()

    appending._append = rewriting


def never_try_redis_again():
    from events.runtime import broker

    broker._PAUSE_SECONDS = 10**6


def freeze_while_resigning():
    """The process stops dead inside a transaction, as a ruling's, with the match's row locked."""
    from events.storage import direct, writes

    write = writes.write

    def freezing(group):
        if not any(each.change.match.resigned for each in group):
            return write(group)
        with direct.writing():
            statuses = write(group)
            Path("frozen").touch()
            signal.raise_signal(signal.SIGSTOP)  # Sent to the process, it could come too late.
        return statuses

    writes.write = freezing


if __name__ in ("__main__", "__mp_main__"):  # The second is a server process that was not forked.
    import django

    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    globals()[os.environ["SABOTAGE"]]()

if __name__ == "__main__":
    from config.command import main

    main()
