"""Reading an identity provider's public keys, a JWK Set, from a URL or a file."""

import asyncio
from pathlib import Path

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


def is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def read(source: str) -> list[Json]:
    """The public parts of the keys that can check a signature. A URL has `SECONDS` to answer."""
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
    for_signing = [key for key in listed if isinstance(key, dict) and key.get("use") != "enc"]
    keys = [key for key in map(_public_part, for_signing[:_MOST_KEYS]) if _is_usable(key)]
    if not keys:
        raise Unreadable(
            "it has no RSA, EC or EdDSA public key for signatures"
            f" (one of RSA needs {_FEWEST_RSA_BITS} bits or more)"
        )
    return keys


def _public_part(key: dict[str, Json]) -> Json:
    return {name: key[name] for name in _KEPT if isinstance(key.get(name), str)}


def _is_usable(key: Json) -> bool:
    import jwt

    try:
        parsed = jwt.PyJWK(key)
    except (jwt.PyJWTError, LookupError, NotImplementedError):  # A secret key lacks its `k`.
        return False
    is_short = parsed.key_type == "RSA" and parsed.key.key_size < _FEWEST_RSA_BITS
    return parsed.algorithm_name in ALGORITHMS and not is_short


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
