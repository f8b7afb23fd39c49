"""The `--url` of the commands that print a link to the web table."""

from urllib.parse import urlsplit

from django.core.management import CommandError, CommandParser


def add_url(parser: CommandParser) -> None:
    parser.add_argument(
        "--url",
        default="http://127.0.0.1:8000",
        help="the server's address, as players reach it (default: %(default)s)",
    )


def table_at(url: str) -> str:
    """What the web table's addresses start with, on the server that `--url` names."""
    if not _is_a_root(url):
        raise CommandError("--url takes an address such as https://games.example.org")
    return f"{url.rstrip('/')}/#"


def _is_a_root(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.netloc) and not set(url) & set("?# ")
