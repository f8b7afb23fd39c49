"""Deliveries: signed, at least once, and each on its own."""

import json
import threading
from itertools import pairwise
from unittest import mock

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from events.clocks import time_of_day
from events.log import times
from events.outbound.outcome import Outcome
from events.storage import direct
from events.webhooks import attempts, deliveries, sending, tasks, tidying
from tests.support.feeds import Reader, cause_notice, hosted_match
from tests.support.people import ok
from tests.support.receiver import Receiver
from tests.support.servers import wait_until

DAY = 86_400


def hook(app, receiver, **more):
    return ok(app.post("/webhooks", url=receiver.url, **more), 201)


def listed(app, webhook, **query):
    return ok(app.get(f"/webhooks/{webhook['id']}/deliveries", **query))["results"]


def test_each_later_notice_of_the_asked_types_is_posted_signed(club, receiver, deliver):
    cause_notice(club)
    with Receiver() as choosy:
        webhook, other = hook(club, receiver), hook(club, choosy, types=["match.started"])
        assert list(tasks.due()) == []
        hosted_match(club, metadata={"é": "\u2028"})
        assert list(tasks.due()) == [tasks.deliver]
        deliver()
    assert list(tasks.due()) == []
    _, *notices = Reader(club).read()
    verify = Webhook(webhook["secret"]).verify
    posted = {
        post.headers["webhook-id"]: verify(post.body, post.headers) for post in receiver.posts
    }
    assert (posted, len(receiver.posts)) == ({each["id"]: each for each in notices}, 3)
    [post] = choosy.posts
    assert Webhook(other["secret"]).verify(post.body, post.headers) == notices[0]
    with pytest.raises(WebhookVerificationError):
        verify(post.body, post.headers)
    first = ok(club.get(f"/webhooks/{webhook['id']}/deliveries", limit=2))
    rest = ok(club.http.get(first["next"], headers=club.headers))
    assert [(d["notice"], d["status"]) for d in first["results"] + rest["results"]] == [
        (each["id"], "delivered") for each in reversed(notices)
    ]


def test_a_run_that_is_out_of_time_leaves_a_webhook_to_the_next(
    club, receiver, deliver, monkeypatch
):
    monkeypatch.setattr(sending, "_LONGEST_SECONDS", 0)
    hook(club, receiver), hook(club, receiver)
    cause_notice(club)
    for posts, due in ((1, [tasks.deliver]), (2, [])):
        deliver()
        assert (len(receiver.posts), list(tasks.due())) == (posts, due)


def test_a_notice_backs_off_alone_until_it_is_accepted_or_given_up(club, receiver, deliver, clock):
    webhook = hook(club, receiver)
    receiver.stop()
    unlucky, lucky = cause_notice(club), cause_notice(club)
    deliver()
    assert list(tasks.due()) == []
    receiver.start().answer = lambda post: 500 if unlucky.encode() in post.body else 200
    clock.serve(5)
    deliver()
    newer = cause_notice(club)
    deliver()
    sent = [json.loads(post.body)["data"]["player"] for post in receiver.posts]
    assert sorted(sent) == sorted([unlucky, lucky, newer])
    [pending] = listed(club, webhook, status="pending")
    assert [(each["status"], each["error"]) for each in pending["attempts"]] == [
        (None, "connection"),
        (500, None),
    ]
    assert times.parse(pending["next_attempt_at"]) > clock.now
    clock.serve(3 * DAY)
    deliver()
    [failed] = listed(club, webhook, status="failed")
    assert (len(failed["attempts"]), failed["next_attempt_at"]) == (3, None)


def test_waits_double_from_four_seconds_to_four_hours_and_end_after_three_days():
    made, status, due = [], "pending", 0
    while status == "pending":
        made.append(attempts.Attempt(due, Outcome(500)))
        status, due = attempts.what_next(made, due)
    waits = [(later.at - earlier.at) / 1000 for earlier, later in pairwise(made)]
    assert all(3 * 2**n <= wait <= 4 * 2**n for n, wait in enumerate(waits[:12]))
    assert 3 * 3600 <= max(waits) <= 4 * 3600
    assert (status, sum(waits)) == ("failed", pytest.approx(3 * DAY))


def test_a_receiver_that_hangs_holds_up_no_task_and_no_other(club, receiver, clock, monkeypatch):
    monkeypatch.setattr(sending, "POSTS_AT_ONCE", 2)
    monkeypatch.setattr(sending, "_BEGIN_WITHIN_SECONDS", 0.2)
    released = threading.Event()

    def done(webhook):
        tasks.deliver()
        return len(listed(club, webhook, status="delivered")) == 3

    with Receiver(lambda _: released.wait(30) and 204) as slow:
        hanging, prompt = hook(club, slow), hook(club, receiver)
        hosted_match(club)
        wait_until(lambda: done(prompt) and len(slow.posts) == 2)
        wait_until(deliveries.webhooks_with_work, what="the return of the one that had no turn")
        assert [each["attempts"] for each in listed(club, hanging)] == [[]] * 3
        released.set()
        wait_until(lambda: done(hanging))
    assert len(slow.posts) == len(receiver.posts) == 3


def test_what_a_killed_worker_claimed_is_sent_by_another(club, receiver, deliver, clock):
    webhook = hook(club, receiver)
    cause_notice(club)
    Reader(club).read()
    with direct.writing():
        [claim] = deliveries.claim(webhook["id"], 10)
    assert list(tasks.due()) == []
    clock.serve(deliveries.LEASE / 1000)
    deliver()
    deliveries.record([deliveries.Result(claim, None, clock.now)])
    assert [each["status"] for each in listed(club, webhook)] == ["delivered"]
    assert [post.body for post in receiver.posts] == [claim.body]


def test_a_notice_that_is_owed_outlives_its_week_and_its_delivery_goes_with_it(
    club, receiver, deliver, clock
):
    webhook = hook(club, receiver)
    receiver.answer = lambda _: 500
    cause_notice(club)
    deliver()
    receiver.answer = lambda _: 200
    cause_notice(club)
    clock.serve(8 * DAY)
    tidying.tidy()
    deliver()
    assert [each["status"] for each in listed(club, webhook)] == ["delivered"] * 2
    tidying.tidy()
    assert listed(club, webhook) == Reader(club).read() == []


def test_a_retry_is_not_put_off_by_a_clock_that_was_ahead(
    club, receiver, deliver, clock, monkeypatch
):
    monkeypatch.setattr(time_of_day, "wakers", [deliveries.wake_all])
    hook(club, receiver)
    receiver.answer = lambda _: 500
    cause_notice(club)
    with mock.patch.object(clock, "now", clock.now + 3_600_000):
        deliver()
    assert list(tasks.due()) == []
    time_of_day.wake_work_put_off(clock.now + 3_600_000)
    assert list(tasks.due()) == [tasks.deliver]
