"""A cursor gives each notice once, or says that some are lost."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from events.engine import outbox
from events.feed import pruning, reading
from events.storage.models import Notice
from events.webhooks import tidying
from tests.support.apps import make_app
from tests.support.feeds import Reader, cause_notice, hosted_match
from tests.support.people import ok, refused
from tests.support.servers import wait_until

DAY = 86_400


def players(notices):
    return [each["data"]["player"] for each in notices]


def tidy():
    while tidying.any_due():
        tidying.tidy()


def test_pages_follow_each_other_and_any_notices_id_is_a_cursor(api, monkeypatch):
    monkeypatch.setattr(reading, "MOST", 2)
    club, other = make_app(api), make_app(api, "other")
    reader = Reader(club)
    assert reader.read() == []
    caused = [cause_notice(app) for app in (club, other, club, club)]
    pages = [reader.read() for _ in range(3)]
    assert list(map(players, pages)) == [[caused[0], caused[2]], [caused[3]], []]
    assert Reader(club, pages[0][0]["id"]).read() == [pages[0][1], *pages[1]]
    refused(Reader(other, reader.cursor).ask(), 410, "cursor_expired")
    for cursor in ("x", "-1", "1", "9" * 30 + "-" + "0" * 16, f"{reader.cursor} "):
        assert "after" in refused(Reader(club, cursor).ask(), 400, "invalid_request")["errors"]
    assert "0 to 25" in refused(reader.ask(wait=26), 400, "invalid_request")["detail"]


def test_a_cursor_expires_only_when_a_notice_after_it_is_pruned(api, clock, monkeypatch):
    monkeypatch.setattr(pruning, "_AT_A_TIME", 2)
    club, quiet = make_app(api), make_app(api, "quiet")
    early, behind, current, unread = Reader(club), Reader(club), Reader(club), Reader(quiet)
    early.read(), unread.read()
    cause_notice(club), cause_notice(club)
    behind.read()
    cause_notice(club)
    current.read()
    clock.serve(7 * DAY)
    assert not tidying.any_due()
    clock.serve(1)
    tidy()
    assert Notice.objects.count() == 1
    for lost in (early, behind):
        refused(lost.ask(), 410, "cursor_expired")
    fresh = Reader(club)
    assert fresh.read() == current.read() == unread.read() == []
    later = cause_notice(club)
    assert players(current.read()) == players(fresh.read()) == [later]


def test_pruning_takes_notices_that_nobody_read_and_spares_the_ends_of_matches(
    api, clock, operator
):
    club = make_app(api)
    match_id, _ = hosted_match(club)
    ok(operator.post(f"/matches/{match_id}/void"))
    clock.serve(6 * DAY)
    young = cause_notice(club)
    clock.serve(2 * DAY)
    tidy()
    assert players(Reader(club).read()) == [young]
    assert [each.match for each in outbox.read([outbox.MATCH_OVER], 0)] == [match_id]


def test_a_cursor_from_a_history_that_a_restore_undid_is_refused(api):
    club = make_app(api)
    older, newer = Reader(club), Reader(club)
    cause_notice(club)
    older.read()
    backed_up = list(Notice.objects.all())
    cause_notice(club)
    newer.read()
    Notice.objects.all().delete()
    Notice.objects.bulk_create(backed_up)
    refused(newer.ask(), 410, "cursor_expired")
    since = [cause_notice(club), cause_notice(club)]
    assert players(older.read()) == since
    refused(newer.ask(), 410, "cursor_expired")


@pytest.mark.one_stack
def test_waiting_reads_hold_no_thread_and_are_capped_for_each_app(api, front, settings):
    settings.RATE_LIMITS, settings.MAX_FEED_WAITS_PER_APP = True, 12
    club, other = make_app(api), make_app(api, "other")
    waiting = front.front._feed_waits._waits
    with ThreadPoolExecutor(12) as threads:
        waits = [threads.submit(Reader(club).read, wait=25) for _ in range(12)]
        wait_until(lambda: len(waiting) == 12)
        refused(Reader(club).ask(wait=25), 429, "rate_limited")
        assert Reader(other).read(wait=1) == Reader(club).read() == []
        assert not any(each.done() for each in waits)
        caused = cause_notice(club)
        assert [players(each.result(20)) for each in waits] == [[caused]] * 12
    assert not waiting
