"""Settings, all from the environment (docs/settings.md). Importing them touches no file."""

from pathlib import Path

from django.utils.functional import SimpleLazyObject, lazy

from config import environment as env
from config import logs, redis_url

DATA_DIR = Path(env.text("TURNLOG_DATA_DIR", "turnlog-data")).expanduser().resolve()
SIGNING_KEY = env.text("TURNLOG_SIGNING_KEY")
THREADS = env.number("TURNLOG_THREADS", 2)
HTTP2 = env.switch("TURNLOG_HTTP2", True)
PREPARE_STATEMENTS = env.switch("TURNLOG_PREPARED_STATEMENTS", True)

DATABASES = {"default": env.database(DATA_DIR, PREPARE_STATEMENTS)}
DATABASE_TIMEOUT = env.number("TURNLOG_DATABASE_TIMEOUT", 10)
REDIS_URL = env.redis_url()
REDIS = redis_url.parse(REDIS_URL) if REDIS_URL else {}


def _stored_secret_key() -> str:
    from events.proof.keyring import stored_secret

    return stored_secret(DATA_DIR / "secret.key")


def _probe_patterns() -> list[str]:
    from api.routes import ROUTES

    return ["^" + route.pattern.pattern.removeprefix("/") for route in ROUTES if route.probe]


SECRET_KEY = env.text("TURNLOG_SECRET_KEY") or lazy(_stored_secret_key, str)()

DEBUG = False
ALLOWED_HOSTS = env.hosts("TURNLOG_ALLOWED_HOSTS")
INSTALLED_APPS = ["config", "api", "events", "drf_spectacular_sidecar"]
STATIC_URL = "/static/"
ROOT_URLCONF = "api.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
PASSWORD_HASHERS = ["events.players.hashing.OneThreadArgon2"]
TIME_ZONE = "UTC"
USE_I18N = False

# Every action passes through these: sessions, CSRF and the like belong on the console's views.
MIDDLEWARE = ["api.http.middleware.cors_and_etags"]
if "*" not in ALLOWED_HOSTS:
    MIDDLEWARE += ["api.http.middleware.require_known_host"]

# Limits (docs/limits.md)
RATE_LIMITS = env.switch("TURNLOG_RATE_LIMITS", True)
RATES = {
    name: env.rate(f"TURNLOG_RATE_{name}", default)
    for name, default in {
        "SIGN_UPS": "2000/hour",
        "SIGN_INS": "2000/hour",
        "WRONG_PASSWORDS": "30/hour",
        "WRONG_PASSWORDS_ANYWHERE": "120/hour",
        "WRONG_PASSWORDS_UNDER_SIEGE": "3/hour",
        "ACCOUNT_CHANGES": "60/hour",
        "NEW_MATCHES": "2000/hour",
        "SEAT_CHANGES": "4000/hour",
        "ACTIONS": "12000/minute",
        "CHAT": "120/minute",
        "BLOCKS": "600/hour",
        "PUSH_SUBSCRIPTIONS": "120/hour",
        "REPORTS": "60/hour",
        "DISPUTES": "60/hour",
        "SANCTIONS": "2000/hour",
        "REPLAY_SECONDS": "600/hour",
        "RECORDINGS": "300/hour",
        "FORK_EVENTS": "2000000/hour",
        "FORK_EVENTS_PER_ADDRESS": "10000000/hour",
        "BOT_EVENTS": "100000/hour",
        "BOT_EVENTS_PER_ADDRESS": "300000/hour",
        "APP_PLAYERS": "100000/hour",
        "APP_TOKENS": "200000/hour",
        "APP_NEW_MATCHES": "100000/hour",
        "APP_SEAT_CHANGES": "100000/hour",
        "APP_REPLAY_SECONDS": "1800/hour",
        "APP_BOT_EVENTS": "3000000/hour",
        "APP_WEBHOOKS": "600/hour",
    }.items()
}
MAX_MATCHES_PER_PLAYER = env.number("TURNLOG_MAX_MATCHES_PER_PLAYER", 500)
MAX_MATCHES_PER_APP = env.number("TURNLOG_MAX_MATCHES_PER_APP", 50_000)
MAX_STREAMS_PER_APP = env.number("TURNLOG_MAX_STREAMS_PER_APP", 5000)
MAX_STREAMS_PER_PLAYER = env.number("TURNLOG_MAX_STREAMS_PER_PLAYER", 100)
MAX_STREAMS_PER_ADDRESS = env.number("TURNLOG_MAX_STREAMS_PER_ADDRESS", 2000)
MAX_FEED_WAITS_PER_APP = env.number("TURNLOG_MAX_FEED_WAITS_PER_APP", 100)
MAX_WEBHOOKS_PER_APP = env.number("TURNLOG_MAX_WEBHOOKS_PER_APP", 20)
MAX_STREAMS = env.number("TURNLOG_MAX_STREAMS", 15_000)
SLOW_CLIENT_SECONDS = env.number("TURNLOG_SLOW_CLIENT_SECONDS", 30)

# Webhooks and pushes (docs/webhooks.md)
OUTBOUND_ALLOW = env.networks("TURNLOG_OUTBOUND_ALLOW")

# Behind a proxy (docs/limits.md)
TLS = env.switch("TURNLOG_TLS", False)
TRUSTED_PROXIES = env.networks("TURNLOG_TRUSTED_PROXIES", "127.0.0.1,::1" if TLS else "")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = TLS
if TLS:
    MIDDLEWARE += [
        "django.middleware.security.SecurityMiddleware",
        "django.middleware.clickjacking.XFrameOptionsMiddleware",
    ]
    SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = SimpleLazyObject(_probe_patterns)
    SECURE_HSTS_SECONDS = env.number("TURNLOG_HSTS_SECONDS", 31_536_000, least=0)
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
# No CSRF middleware: only the console reads a cookie, and each of its views checks the token.
SILENCED_SYSTEM_CHECKS = ["security.W003"]
CSRF_COOKIE_NAME = "turnlog_csrf"
CSRF_COOKIE_PATH = "/console"
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "api.console.page.forged"

REST_FRAMEWORK = {"UNAUTHENTICATED_USER": None}

CORS_ALLOWED_ORIGINS = env.origins("TURNLOG_CORS_ORIGINS")
CORS_ALLOW_ALL_ORIGINS = not CORS_ALLOWED_ORIGINS
CORS_ALLOW_HEADERS = [
    "Accept-Language",
    "Authorization",
    "Cache-Control",
    "Content-Type",
    "Idempotency-Key",
    "If-None-Match",
    "Last-Event-ID",
    "X-Request-Id",
]
CORS_EXPOSE_HEADERS = [
    "Content-Disposition",
    "ETag",
    "Location",
    "Retry-After",
    "Turnlog-Now",
    "X-Request-Id",
]

# Monitoring (docs/monitoring.md)
LOGGING = logs.configuration(env.one_of("TURNLOG_LOG_LEVEL", "info", logs.LEVELS))
METRICS_TOKEN = env.text("TURNLOG_METRICS_TOKEN")
