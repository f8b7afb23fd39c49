"""Settings, the Celery app, the server and the command."""
