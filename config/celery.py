"""The Celery app: on Redis, or on a broker in memory for the embedded stack."""

from celery import Celery, signals
from django.conf import settings

app = Celery("turnlog", include=["events.clocks.tasks"], fixups=[])
app.conf.update(
    task_ignore_result=True,
    task_default_queue="turnlog",
    worker_hijack_root_logger=False,
    worker_enable_remote_control=False,
    worker_cancel_long_running_tasks_on_connection_loss=True,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    # A task that can't be sent at once is dropped: the sweep does its work instead.
    task_publish_retry=False,
)
if settings.REDIS_URL:
    app.conf.update(
        broker_url=settings.REDIS_URL,
        broker_transport_options={
            "max_retries": 0,
            "socket_timeout": settings.REDIS_TIMEOUT,
            "socket_connect_timeout": settings.REDIS_TIMEOUT,
            "ack_emulation": False,
        },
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
