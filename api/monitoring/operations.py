"""The OpenAPI operations of health checks and metrics."""

from api.http.operation import (
    Answer,
    Operation,
)
from api.monitoring.health import Alive, Ready

GET_METRICS = Operation(
    "getMetrics",
    "Scrape the metrics",
    {200: Answer("In Prometheus's text format.", media_type="text/plain")},
    who="operator",
    description="`TURNLOG_METRICS_TOKEN` may stand in for an operator's token.",
)

GET_HEALTH = Operation(
    "getHealth", "Is the process alive?", {200: Answer("It is.", Alive)}, who="ignored"
)

GET_READINESS = Operation(
    "getReadiness", "Can it serve?", {200: Answer("The database answers.", Ready)}, who="ignored"
)
