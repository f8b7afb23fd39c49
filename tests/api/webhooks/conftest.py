"""An app that may post to loopback, and a worker in the test's hands."""

from ipaddress import ip_network

import pytest

from tests.support.receiver import Receiver
from tests.support.servers import wait_until


@pytest.fixture
def club(api, names, settings):
    from tests.support.apps import make_app

    settings.OUTBOUND_ALLOW = [ip_network("127.0.0.1")]
    return make_app(api)


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def deliver(clock):
    """Run the task, and wait until each attempt that it began is recorded."""
    from events.webhooks import deliveries, tasks
    from events.webhooks.models import Delivery

    def attempts():
        return {each.pk: each.attempts for each in Delivery.objects.all()}

    def run():
        before = attempts()
        tasks.deliver()
        leased = Delivery.objects.filter(due_at=clock.now + deliveries.LEASE)
        wait_until(lambda: all(e.attempts != before.get(e.pk, "[]") for e in leased.all()))

    return run
