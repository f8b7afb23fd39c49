"""How `turnlog worker` ends when nobody asked it to."""

import sys

import pytest

BROKEN_CONSUMER = """
from celery.worker.consumer import Consumer
from config.command import main
Consumer.start = lambda self: 1 / 0
main()
"""


@pytest.mark.full_stack
def test_a_worker_whose_celery_gives_up_exits_with_1(site):
    site.program = [sys.executable, "-c", BROKEN_CONSUMER]
    done = site.run("worker")
    assert done.returncode == 1
    assert "ZeroDivisionError" in done.stderr and "stopped by itself" in done.stderr
