"""Reading an identity provider's public keys, a JWK Set, from a URL or a file."""

import asyncio
from pathlib import Path
from typing import NamedTuple

from events.proof.wording import quote
from games.kit import BadDocument, Json
from games.kit.documents import read_json

ALGORITHMS = {
    **dict.fromkeys(("RS256", "RS384", "RS512", "PS256", "PS384", "PS512"), "RSA"),
    **dict.fromkeys(("ES256", "ES384", "ES512"), "EC"),
    "EdDSA": "OKP",
}
"""Each with its `kty`. None is symmetric, or whoever read a key could sign with it."""

SECONDS = 5
_LARGEST = 256 * 1024
_MOST_KEYS = 100
_FEWEST_RSA_BITS = 2048  # RFC 7518, 3.3.
_KEPT = ("kty", "kid", "alg", "n", "e", "crv", "x", "y")


class Unreadable(Exception):
    """A key set can't be read. The text says why, for an operator."""


class KeySet(NamedTuple):
    keys: list[Json]
    """The public parts of those that can check a signature. There may be none."""
    left_out: list[str]
    """A sentence on each of the others, for an operator."""


def is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def read(source: str) -> KeySet:
    """A URL has `SECONDS` to answer."""
    data = asyncio.run(_download(source)) if is_url(source) else _from_file(source)
    if len(data) > _LARGEST:
        raise Unreadable(f"it is larger than {_LARGEST // 1024} KiB")
    try:
        document = read_json(data)
    except BadDocument as error:
        raise Unreadable(str(error)) from None
    listed = document.get("keys") if isinstance(document, dict) else None
    if not isinstance(listed, list):
        raise Unreadable('a key set is {"keys": [...]}: a provider gives its address as `jwks_uri`')
    found = KeySet([], [])
    for number, key in enumerate(listed[:_MOST_KEYS], 1):
        parts = key if isinstance(key, dict) else {}
        public = {name: parts[name] for name in _KEPT if isinstance(parts.get(name), str)}
        if flaw := "it is for encryption" if parts.get("use") == "enc" else _flaw(public):
            name = quote(public["kid"]) if "kid" in public else number
            found.left_out.append(f"Key {name} is left out: {flaw}.")
        else:
            found.keys.append(public)
    if len(listed) > _MOST_KEYS:
        found.left_out.append(f"All but the first {_MOST_KEYS} keys are left out.")
    return found


def _flaw(key: Json) -> str | None:
    import jwt

    try:
        parsed = jwt.PyJWK(key)
    except (jwt.PyJWTError, LookupError, NotImplementedError):  # A secret key lacks its `k`.
        return "it is not a whole RSA, EC or EdDSA public key"
    if parsed.algorithm_name not in ALGORITHMS:
        return f"its algorithm is {parsed.algorithm_name}"
    if parsed.key_type == "RSA" and parsed.key.key_size < _FEWEST_RSA_BITS:
        return f"it has {parsed.key.key_size} bits, and RSA needs {_FEWEST_RSA_BITS}"
    return None


def _from_file(path: str) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(_LARGEST + 1)
    except OSError as error:
        raise Unreadable(error.strerror) from None


async def _download(url: str) -> bytes:
    """The answer to a GET. An operator chose the URL, so it may be on their own network."""
    import aiohttp

    data = b""
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(SECONDS)) as session,
            session.get(url, allow_redirects=False) as response,
        ):
            if response.status != 200:
                raise Unreadable(f"it answered {response.status}, not 200")
            while len(data) <= _LARGEST and (more := await response.content.readany()):
                data += more
    except TimeoutError:
        raise Unreadable(f"it did not answer in {SECONDS} s") from None
    except (aiohttp.ClientError, ValueError) as error:
        raise Unreadable(str(error)) from None
    return data
