"""The keys of an installation, wherever it keeps them."""

import contextlib
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from config import environment
from events.proof import keyring

VARIABLES = {"signing.key": "TURNLOG_SIGNING_KEY", "secret.key": "TURNLOG_SECRET_KEY"}


def collect(folder: Path) -> tuple[dict[str, Path], list[str]]:
    """Copy the keys that are in use. Gives the copies, and what to tell the operator."""
    copies, notes = {}, []
    for name, variable in VARIABLES.items():
        if key := environment.text(variable):
            notes.append(f"It holds the key that {variable} gives.")
        elif not (key := _read(settings.DATA_DIR / name)):
            continue
        copies[name] = folder / name
        copies[name].touch(mode=0o600)
        copies[name].write_text(key + "\n", encoding="utf-8", errors="replace")
    if "signing.key" not in copies:
        notes.append(
            f"It holds NO signing key: there is none in {settings.DATA_DIR}, and "
            "TURNLOG_SIGNING_KEY is not set. Run this where a server runs, or keep the key apart."
        )
    return copies, notes


def plan(folder: Path) -> tuple[list[str], list[str]]:
    """Which of the unpacked keys must go in the data directory, and what to tell the operator."""
    names, notes = [], []
    for name, variable in VARIABLES.items():
        key, given = _read(folder / name), environment.text(variable)
        if not key or key == given:
            continue
        if key != _read(settings.DATA_DIR / name):
            names.append(name)
        if given:
            notes.append(
                f"{variable} is set to another key than the backup's, and wins. "
                f"Unset it to use {settings.DATA_DIR / name}."
            )
    if not (folder / "signing.key").exists():
        notes.append("The backup has no signing key. Earlier receipts hold under any new one.")
    return names, notes


def on_file() -> str:
    """The signing key in the data directory, or an empty text."""
    return _read(keyring.key_file())


def retire(earlier: str) -> list[str]:
    """List the signing key that a restore has replaced, so that its receipts still count."""
    if earlier in ("", on_file()):
        return []
    with contextlib.suppress(ImproperlyConfigured):  # It was no key, and has signed nothing.
        keyring.enlist(earlier)
    return [
        "The backup's signing key has replaced the one that was here, which stays listed. "
        "If the backup's was ever retired, run `turnlog rotate-key`."
    ]


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig", errors="replace").strip()
    except FileNotFoundError:
        return ""
