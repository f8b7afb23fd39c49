"""A push service and the browsers behind it. It decrypts by RFC 8291, with no push library."""

import json
import os
from base64 import urlsafe_b64decode, urlsafe_b64encode

import jwt
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF


def _encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


def _derive(length, salt, info, secret):
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)


class Device:
    """One browser's subscription at a `Receiver`, made for the server whose key is given."""

    def __init__(self, service, server_key, seed=None):
        self.service, self.server_key = service, server_key
        seed = seed or os.urandom(32)
        self.private = ec.derive_private_key(int.from_bytes(seed[:16]), ec.SECP256R1())
        self.auth = seed[16:]
        form = serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        self.public = self.private.public_key().public_bytes(*form)
        self.subscription = {
            "endpoint": f"{service.url}/{self.auth.hex()}",
            "expirationTime": None,
            "keys": {"p256dh": _encoded(self.public), "auth": _encoded(self.auth)},
        }

    @property
    def posts(self):
        return [post for post in self.service.posts if post.path.endswith(self.auth.hex())]

    @property
    def pushes(self):
        return [self._open(post) for post in self.posts]

    def _open(self, post):
        scheme, _, fields = post.headers["authorization"].partition(" ")
        vapid = dict(field.strip().split("=", 1) for field in fields.split(","))
        assert (scheme, vapid["k"]) == ("vapid", self.server_key)
        signer = _point(urlsafe_b64decode(self.server_key + "="))
        origin = self.service.url.removesuffix("/hook")
        jwt.decode(vapid["t"], signer, ["ES256"], {"require": ["exp", "sub"]}, audience=origin)
        assert post.headers["content-encoding"] == "aes128gcm"

        salt, sender, sealed = post.body[:16], post.body[21:86], post.body[86:]
        shared = self.private.exchange(ec.ECDH(), _point(sender))
        secret = _derive(32, self.auth, b"WebPush: info\0" + self.public + sender, shared)
        key = _derive(16, salt, b"Content-Encoding: aes128gcm\0", secret)
        nonce = _derive(12, salt, b"Content-Encoding: nonce\0", secret)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1])
