"""Settings, all from the environment (docs/settings.md). Importing them touches no file."""

from pathlib import Path

from django.utils.functional import lazy

from config import environment as env

DATA_DIR = Path(env.text("TURNLOG_DATA_DIR", "turnlog-data")).expanduser().resolve()
SIGNING_KEY = env.text("TURNLOG_SIGNING_KEY")
THREADS = env.number("TURNLOG_THREADS", 2)
PREPARE_STATEMENTS = env.switch("TURNLOG_PREPARED_STATEMENTS", True)

DATABASES = {"default": env.database(DATA_DIR, PREPARE_STATEMENTS)}
REDIS_URL = env.redis_url()
REDIS_TIMEOUT = 0.25


def _stored_secret_key() -> str:
    from events.keyring import stored_secret  # It needs the apps, which need these settings.

    return stored_secret(DATA_DIR / "secret.key")


SECRET_KEY = env.text("TURNLOG_SECRET_KEY") or lazy(_stored_secret_key, str)()

DEBUG = False
ALLOWED_HOSTS = env.items("TURNLOG_ALLOWED_HOSTS", "*")
INSTALLED_APPS = ["config", "api", "events"]
STATIC_URL = "/static/"
ROOT_URLCONF = "api.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
TIME_ZONE = "UTC"
USE_I18N = False

# Every action passes through these: sessions, CSRF and the like belong on the console's views.
MIDDLEWARE = [
    "api.http.middleware.stamp",
    "corsheaders.middleware.CorsMiddleware",
]

REST_FRAMEWORK = {"UNAUTHENTICATED_USER": None}

CORS_ALLOWED_ORIGINS = env.items("TURNLOG_CORS_ORIGINS")
CORS_ALLOW_ALL_ORIGINS = not CORS_ALLOWED_ORIGINS
CORS_URLS_REGEX = r"^/(?!console)"
CORS_ALLOW_HEADERS = [
    "Accept-Language",
    "Authorization",
    "Cache-Control",
    "Content-Type",
    "Idempotency-Key",
    "If-None-Match",
    "Last-Event-ID",
]
CORS_EXPOSE_HEADERS = ["Content-Disposition", "ETag", "Location", "Retry-After", "Turnlog-Now"]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django.request": {"level": "ERROR"}},
}
