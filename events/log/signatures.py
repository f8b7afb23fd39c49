"""What a player signs, and the check of a signature under a seat's key (docs/log.md)."""

import re

from games.kit.documents import Json, canonical

HEX_32 = re.compile(r"[0-9a-f]{64}")
"""A key, a hash or a secret."""
HEX_64 = re.compile(r"[0-9a-f]{128}")
"""A signature."""

_PRIME = 2**255 - 19
_Y_OF_ORDER_8 = 0x05FC536D880238B13933C6D305ACDFD5F098EFF289F4C345B027B2C28F95E826
_YS_OF_SMALL_ORDER = {0, 1, _PRIME - 1, _Y_OF_ORDER_8, _PRIME - _Y_OF_ORDER_8}


def move(match: str, seat: int, prompt: int, hash_: bytes, action: Json) -> bytes:
    """The message for an action. `hash_` is that of the event whose `seq` is `prompt`."""
    named = {"match": match, "seat": seat, "prompt": prompt, "hash": hash_.hex(), "action": action}
    return b"turnlog/1 move" + canonical(named)


def undo(match: str, seat: int, seq: int, hash_: bytes) -> bytes:
    """The message that takes back the action which has this `seq` and hash."""
    return b"turnlog/1 undo" + _naming(match, seat, seq, hash_)


def resignation(match: str, seat: int, first_hash: bytes) -> bytes:
    return b"turnlog/1 resign" + _naming(match, seat, 1, first_hash)


def _naming(match: str, seat: int, seq: int, hash_: bytes) -> bytes:
    return canonical({"match": match, "seat": seat, "seq": seq, "hash": hash_.hex()})


def key_in(entropy: Json) -> str | None:
    """The key that a seat's entropy is, if any. Anyone could sign for a point of small order."""
    if type(entropy) is not str or not HEX_32.fullmatch(entropy):
        return None
    y = int.from_bytes(bytes.fromhex(entropy), "little") % 2**255
    return entropy if y < _PRIME and y not in _YS_OF_SMALL_ORDER else None


def is_right(signature: Json, key: str, message: bytes) -> bool:
    """Whether this is the key's signature of the message. Other threads run meanwhile."""
    # libsodium takes half the time of OpenSSL. It is loaded by the first signed move.
    from nacl.bindings import crypto_sign_open
    from nacl.exceptions import BadSignatureError

    if type(signature) is not str or not HEX_64.fullmatch(signature):
        return False
    try:
        crypto_sign_open(bytes.fromhex(signature) + message, bytes.fromhex(key))
    except BadSignatureError:
        return False
    return True
