"""The metrics in Prometheus's text format."""

from collections.abc import Iterator
from itertools import accumulate

from django.db import Error as DatabaseError
from django.db.models import Count, Min
from prometheus_client import generate_latest
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)
from prometheus_client.registry import Collector

from events.clocks import heartbeat, stand_in
from events.log import times
from events.metrics import pool
from events.metrics.tally import BUCKETS, Series
from events.storage import flags
from events.storage.models import MatchRow
from events.webhooks import deliveries
from games.kit import registry

_LIVE = ("open", "playing", "paused", "scoring")


def text() -> bytes:
    return generate_latest(_Installation())


class _Installation(Collector):
    def collect(self) -> Iterator[Metric]:
        totals = pool.totals()
        try:
            stored = list(_from_database())
        except DatabaseError:
            stored = []
        yield _gauge("database_up", "1 if the database answers.", bool(stored))
        yield _gauge("broker_up", "1 if Redis answers, or none is used.", totals is not None)
        yield _gauge("standing_in", "1 if servers do the workers' work.", stand_in.active.is_set())
        yield from stored
        if totals is not None:
            yield from _from_processes(totals)


def _from_processes(totals: dict[Series, float]) -> Iterator[Metric]:
    # Series that start at zero let Prometheus see their first increase.
    bys = ("player", "timeout", "bot")
    zeros: list[Series] = [("actions", game, by) for game in registry.slugs() for by in bys]
    zeros += [("clock_lag_seconds", game, "sum") for game in registry.slugs()]
    zeros += [("processes", "server"), ("processes", "worker"), ("streams",)]
    zeros += [("webhook_attempts", "accepted"), ("webhook_attempts", "refused")]
    totals = dict.fromkeys(zeros, 0.0) | totals
    for kind, name, about, labels in (
        (CounterMetricFamily, "actions", "Actions committed.", ["game", "by"]),
        (CounterMetricFamily, "requests", "Requests answered.", ["route", "method", "status"]),
        (CounterMetricFamily, "webhook_attempts", "Posts to webhooks.", ["outcome"]),
        (GaugeMetricFamily, "streams", "Open streams.", []),
        (GaugeMetricFamily, "processes", "Running processes.", ["role"]),
    ):
        family = kind(f"turnlog_{name}", about, labels=labels)
        for series in sorted(series for series in totals if series[0] == name):
            family.add_metric(series[1:], totals[series])
        yield family
    yield _histogram(totals, "request_seconds", "From a request's arrival to its answer.", "route")
    yield _histogram(totals, "clock_lag_seconds", "From a deadline to its timeout.", "game")


def _from_database() -> Iterator[Metric]:
    now = times.now()
    backlog = GaugeMetricFamily("turnlog_backlog", "Matches due for a worker.", labels=["kind"])
    age = GaugeMetricFamily("turnlog_backlog_seconds", "The longest wait in it.", labels=["kind"])
    for kind, unattended in (("attended", False), ("unattended", True)):
        due = MatchRow.objects.filter(unattended__in=[unattended], due_at__lte=now)
        found = due.aggregate(count=Count("*"), since=Min("due_at"))
        backlog.add_metric([kind], found["count"])
        age.add_metric([kind], (now - (found["since"] or now)) / times.SECOND)
    yield from (backlog, age)
    matches = GaugeMetricFamily("turnlog_matches", "Matches that are not over.", labels=["status"])
    for status in _LIVE:
        matches.add_metric([status], MatchRow.objects.filter(status=status).count())
    yield matches
    pending, first_due = deliveries.backlog()
    yield _gauge("webhook_pending", "Deliveries that are yet to be accepted.", pending)
    late = max(0, now - (first_due or now)) / times.SECOND
    yield _gauge("webhook_backlog_seconds", "The longest that one has been due.", late)
    yield _gauge("flagged_matches", "Matches that raised and are stuck.", flags.flagged().count())
    silence = (now - (heartbeat.last(heartbeat.CLOCK) or 0)) / times.SECOND
    yield _gauge("clock_silence_seconds", "Since a worker's clock last beat.", max(silence, 0))


def _gauge(name: str, about: str, value: float) -> Metric:
    return GaugeMetricFamily(f"turnlog_{name}", about, value=value)


def _histogram(totals: dict[Series, float], name: str, about: str, label: str) -> Metric:
    family = HistogramMetricFamily(f"turnlog_{name}", about, labels=[label])
    for value in sorted({series[1] for series in totals if series[0] == name}):
        below = accumulate(totals.get((name, value, bucket), 0) for bucket in BUCKETS)
        buckets = list(zip(BUCKETS, below, strict=True))
        family.add_metric([value], buckets, totals.get((name, value, "sum"), 0))
    return family
