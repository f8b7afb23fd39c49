"""The metrics: what they count, and that they add up across processes."""

from contextlib import ExitStack

import pytest
from django.db import OperationalError
from django.db.backends.utils import CursorWrapper
from prometheus_client.parser import text_string_to_metric_families

from events.engine import commit
from events.metrics import pool, tally
from events.runtime import broker
from events.storage import flags
from tests.support.people import refused
from tests.support.servers import wait_until

SCRAPER = {"Authorization": "Bearer scraper"}


class Scrape:
    def __init__(self, server):
        answer = server.http.get("/metrics", headers=SCRAPER)
        assert answer.status_code == 200, answer.text
        families = text_string_to_metric_families(answer.text)
        self.samples = [sample for family in families for sample in family.samples]

    def __call__(self, name, **labels):
        """The sum of the samples that have these labels; None if there is none."""
        found = [
            sample.value
            for sample in self.samples
            if sample.name == f"turnlog_{name}" and labels.items() <= sample.labels.items()
        ]
        return sum(found) if found else None


@pytest.fixture
def counting(api, clock, settings, monkeypatch):
    """This process counts as a server does, from zero."""
    settings.METRICS_TOKEN = "scraper"
    monkeypatch.setattr(commit, "listeners", [tally.count_actions])
    monkeypatch.setattr(tally, "_counts", {})
    monkeypatch.setattr(pool, "reporter", pool.Reporter())
    if settings.REDIS_URL:
        broker.client().flushdb()


@pytest.mark.one_stack
def test_the_scrapers_token_opens_the_metrics_and_nothing_else(api, settings):
    for configured, sent in (("", "Bearer"), ("scraper", "Bearer other"), ("scraper", "scraper")):
        settings.METRICS_TOKEN = configured
        answer = api.http.get("/metrics", headers={"Authorization": sent.encode()})
        assert "TURNLOG_METRICS_TOKEN" in refused(answer, 401, "unauthenticated")["detail"]
    assert Scrape(api)("database_up") == 1
    refused(api.anonymous.get("/me", SCRAPER), 401, "unauthenticated")


@pytest.mark.one_stack
def test_the_scraper_is_answered_while_the_database_is_away(api, counting, monkeypatch):
    def away(*_, **__):
        raise OperationalError

    with monkeypatch.context() as patch:
        patch.setattr(CursorWrapper, "execute", away)
        scrape = Scrape(api)
    assert (scrape("database_up"), scrape("backlog"), scrape("actions_total")) == (0, None, 0)


def test_actions_lag_backlog_and_flags(api, clock, counting):
    match_id, (ada, _) = api.table(seats=3, bots=1, turn_seconds=10)
    ada.move(match_id)
    ada.act(match_id, {"type": "nonsense"})
    clock.work()
    clock.serve(10.4)
    before = Scrape(api)
    assert (before("backlog", kind="attended"), before("backlog_seconds")) == (1, 0.4)
    assert (before("matches", status="playing"), before("flagged_matches")) == (1, 0)
    clock.work()
    flags.raise_flag(match_id, RuntimeError())
    after = Scrape(api)
    bys = [event["data"]["by"] for event in ada.events(match_id) if event["type"] == "action"]
    for by in ("player", "timeout", "bot"):
        assert after("actions_total", game="faraway", by=by) == bys.count(by) > 0
    assert after("clock_lag_seconds_sum") == 0.4
    assert [after("clock_lag_seconds_bucket", le=le) for le in ("0.25", "0.5", "+Inf")] == [0, 1, 1]
    assert (after("backlog"), after("flagged_matches")) == (0, 1)


@pytest.mark.full_stack
def test_a_report_whose_answer_is_lost_is_added_once(api, counting, monkeypatch):
    tally.count("actions", "faraway", "player")
    with monkeypatch.context() as patch:
        patch.setattr(broker, "attempt", lambda call, *arguments: call(*arguments) and None)
        assert not pool.reporter.report()
    tally.count("actions", "faraway", "player")
    assert Scrape(api)("actions_total") == 2


@pytest.mark.full_stack
def test_any_server_answers_for_all_processes_and_the_dead_leave_no_gauge(site):
    site.env["TURNLOG_METRICS_TOKEN"] = "scraper"
    site.add_worker()
    first, second = site.add_server("--workers", "2"), site.add_server()
    match_id, (ada, bob) = first.table(seats=3, bots=1, turn_seconds=None)
    ada.move(match_id)
    wait_until(lambda: len(ada.match(match_id)["waiting_on"]) == 1)

    def shows(name, value, **labels):
        wait_until(lambda: Scrape(first)(name, **labels) == value, what=f"{name} at {value}")

    with ExitStack() as streams:
        people = ada, bob, bob.at(second)
        held = [streams.enter_context(person.stream("/me/stream")) for person in people]
        shows("streams", len(held))
        shows("processes", 3, role="server")
        shows("processes", 1, role="worker")
        shows("actions_total", 1, by="bot")
        bob.at(second).move(match_id)
        shows("actions_total", 2, by="player")
        second.kill()
        shows("processes", 2, role="server")
        shows("streams", 2)
    scrape, route = Scrape(first), "/api/v1/matches/{match_id}/actions"
    assert scrape("requests_total", route=route, method="POST", status="200") == 2
    assert scrape("request_seconds_count", route=route) == scrape("actions_total", by="player") == 2

    site.redis.freeze()
    first.player()
    scrape = Scrape(first)
    assert (scrape("broker_up"), scrape("actions_total"), scrape("matches")) == (0, None, 1)
    site.redis.thaw()
    shows("requests_total", 3, route="/api/v1/players")


@pytest.mark.one_stack
def test_clients_cannot_invent_labels(live_site, live):
    token = live_site.run("operator", "watcher").stdout.split()[-1]
    live.http.request("BREW", "/made-up")
    text = live.http.get("/metrics", headers={"Authorization": f"Bearer {token}"}).text
    assert 'turnlog_requests_total{method="other",route="other",status="404"}' in text
    assert "made-up" not in text and "BREW" not in text
    assert 'turnlog_processes{role="server"} 1.0' in text
