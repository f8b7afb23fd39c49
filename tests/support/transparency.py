"""A log that signs whatever its owner likes, written from RFC 6962 alone."""

import hashlib
import json
from base64 import b64encode
from http.server import BaseHTTPRequestHandler

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from tests.support.handlers import served


def sha256(*parts):
    return hashlib.sha256(b"".join(parts)).digest()


def _split(entries):
    left = 1
    while left * 2 < len(entries):
        left *= 2
    return entries[:left], entries[left:]


def root(entries):
    if len(entries) < 2:
        return sha256(b"\0", entries[0]) if entries else sha256()
    return sha256(b"\1", *map(root, _split(entries)))


def path(entries, index):
    if len(entries) == 1:
        return []
    left, right = _split(entries)
    if index < len(left):
        return [*path(left, index), root(right)]
    return [*path(right, index - len(left)), root(left)]


def entry(match_id, event, previous=None):
    fields = {"hash": event["hash"], "match": sha256(match_id.encode()).hex()}
    fields |= {"previous": previous["hash"]} if previous else {}
    return json.dumps(fields | {"seq": event["seq"]}, separators=(",", ":")).encode()


def strangers(count, start=0):
    """The entries of other matches."""
    return [entry(f"other{n}", {"hash": "ab" * 32, "seq": 9}) for n in range(start, start + count)]


class ForgedLog:
    """Set `entries` to anything. As a context manager it serves them at `url`, on loopback."""

    def __init__(self, entries=(), origin="log.test", seed=1):
        self.entries, self.origin = list(entries), origin
        self.private = Ed25519PrivateKey.from_private_bytes(bytes([seed]) * 32)
        self.answers = {}
        """By path under /tlog/, what to give in place of the truth. None is a 404."""

    @property
    def key(self):
        public = b"\1" + self.private.public_key().public_bytes_raw()
        key_id = sha256(f"{self.origin}\n".encode(), public)[:4]
        return f"{self.origin}+{key_id.hex()}+{b64encode(public).decode()}"

    def checkpoint(self):
        text = f"{self.origin}\n{len(self.entries)}\n{b64encode(root(self.entries)).decode()}\n"
        signature = bytes.fromhex(self.key.split("+")[1]) + self.private.sign(text.encode())
        return f"{text}\n— {self.origin} {b64encode(signature).decode()}\n"

    def proof(self, index=-1, extra=True):
        index %= len(self.entries)
        lines = ["c2sp.org/tlog-proof@v1"]
        lines += [f"extra {b64encode(self.entries[index]).decode()}"] * extra
        lines += [f"index {index}", *(b64encode(h).decode() for h in path(self.entries, index))]
        return "\n".join([*lines, "", self.checkpoint()])

    def _answer(self, name):
        if name in self.answers:
            return self.answers[name]
        if name in ("key", "checkpoint"):
            return (self.key if name == "key" else self.checkpoint()).encode()
        number, _, width = name.removeprefix("tile/entries/").partition(".p/")
        some = self.entries[int(number) * 256 :][: int(width or 256)]
        return b"".join(len(each).to_bytes(2) + each for each in some)

    def __enter__(self):
        answer = self._answer

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                body = answer(self.path.removeprefix("/tlog/"))
                self.send_response(404 if body is None else 200)
                self.end_headers()
                self.wfile.write(body or b"")

            def log_message(self, *_):
                pass

        self._serving = served(Handler)
        self.url = self._serving.__enter__()
        return self

    def __exit__(self, *error):
        self._serving.__exit__(*error)
