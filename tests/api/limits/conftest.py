"""Limits that are switched on, in this process and in real servers."""

import pytest

from events.limits import rates
from events.limits.allowances import Allowances
from events.runtime import broker
from tests.support.people import Visitors


@pytest.fixture
def limit(api, clock, settings, monkeypatch):
    """Turns the limits on, with nothing spent. Call it to allow so many uses in a minute."""
    settings.RATE_LIMITS = True
    monkeypatch.setattr(rates, "allowances", Allowances())
    if settings.REDIS_URL:
        broker.client().flushdb()

    def allow(**uses):
        settings.RATES = settings.RATES | {name: (count, 60_000) for name, count in uses.items()}

    return allow


@pytest.fixture
def at(api, front):
    """Those who come from an address."""

    def visitors(address):
        return Visitors(transport=front.from_address(address), base_url="http://testserver")

    return visitors
