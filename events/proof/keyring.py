"""The key that signs receipts. It lives in the environment or in a file, never in the database."""

import os
import secrets
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from events.log import times
from events.log.receipts import Signer
from events.proof.models import ReceiptKey

_LOOK_AGAIN_SECONDS = 1.0
_current: tuple[float, str, Signer] | None = None


def signer() -> Signer:
    """The current key. A running server picks up a rotation within a second."""
    global _current
    if _current and time.monotonic() < _current[0]:
        return _current[2]
    text = settings.SIGNING_KEY or stored_secret(key_file())
    found = _current[2] if _current and _current[1] == text else enlist(text)
    _current = time.monotonic() + _LOOK_AGAIN_SECONDS, text, found
    return found


def key_file() -> Path:
    return Path(settings.DATA_DIR) / "signing.key"


def public_keys() -> list[ReceiptKey]:
    """Every key that has signed here, the newest first."""
    signer()
    return list(ReceiptKey.objects.order_by("-since", "key"))


def rotate() -> str:
    """Replace the key file in one step, and give the new public key. The old one stays listed."""
    path, text = key_file(), secrets.token_hex(32)
    with suppress(ImproperlyConfigured):  # A damaged file is a good reason to rotate.
        enlist(stored_secret(path))
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft, old = Path(folder) / path.name, path.stat()
        draft.touch(mode=0o600)
        with draft.open("w") as file:
            file.write(text + "\n")
            file.flush()
            os.fsync(file.fileno())
        if draft.stat().st_uid != old.st_uid:  # Run as root: the server must still read it.
            os.chown(draft, old.st_uid, old.st_gid)
        draft.replace(path)
    directory = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(directory)
    finally:
        os.close(directory)
    forget()
    return enlist(text).public_key


def forget() -> None:
    """Read the key again at its next use."""
    global _current
    _current = None


def stored_secret(path: Path) -> str:
    """32 random bytes in hex, made on first use with mode 600. Racing processes agree on them."""
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_hex(32) + "\n")
            draft.flush()
            os.fsync(draft.fileno())
            try:
                os.link(draft.name, path)
            except FileExistsError:
                return stored_secret(path)
    return path.read_text(encoding="utf-8-sig", errors="replace").strip()


def enlist(text: str) -> Signer:
    """The signer for a private key in hex. Its public key is added to the server's list."""
    try:
        found = Signer(bytes.fromhex(text))
    except ValueError:
        source = "TURNLOG_SIGNING_KEY" if settings.SIGNING_KEY else key_file()
        raise ImproperlyConfigured(f"{source} must hold 64 hex digits") from None
    row = ReceiptKey(key=found.public_key, since=times.now())
    ReceiptKey.objects.bulk_create([row], ignore_conflicts=True)
    return found
