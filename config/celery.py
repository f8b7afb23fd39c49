"""The Celery app: on Redis, or on a broker in memory for the embedded stack."""

import os

from celery import Celery, signals
from django.conf import settings

# They are another program's, yet Celery would let them override the settings below.
for name in [name for name in os.environ if name.startswith("CELERY_")]:
    del os.environ[name]

_WITH_TASKS = "clocks", "push", "ratings", "transparency", "webhooks"

app = Celery("turnlog", include=[f"events.{name}.tasks" for name in _WITH_TASKS], fixups=[])
app.conf.update(
    task_ignore_result=True,
    task_default_queue="turnlog",
    worker_hijack_root_logger=False,
    worker_enable_remote_control=False,
    worker_cancel_long_running_tasks_on_connection_loss=True,
    broker_connection_retry_on_startup=True,
    broker_channel_error_retry=True,  # As when Redis becomes a replica.
    broker_connection_max_retries=None,
    # A task that can't be sent at once is dropped: the sweep does its work instead.
    task_publish_retry=False,
)
if settings.REDIS_URL:
    host = settings.REDIS["host"]
    host = f"[{host}]" if ":" in host else host
    app.conf.update(
        broker_transport="config.celery_transport:Transport",
        # Only for Celery's messages: the transport's connections know the whole of REDIS_URL.
        broker_url=f"redis://{host}:{settings.REDIS['port']}/{settings.REDIS['db']}",
        broker_transport_options={"max_retries": 0, "ack_emulation": False},
    )
else:
    app.conf.update(
        broker_url="memory://localhost",
        broker_transport_options={"polling_interval": 0.02},
        worker_prefetch_multiplier=0,
    )


@signals.setup_logging.connect
def _keep_our_logging(**_: object) -> None:
    """With any receiver here, Celery sets up no handlers of its own."""


app.set_default()  # Or other threads would resolve a shared task to an app with no settings.
