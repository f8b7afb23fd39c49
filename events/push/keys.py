"""The server's VAPID key (RFC 8292), made on first use."""

from base64 import urlsafe_b64encode

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from events.push.models import PushKey
from events.storage import direct


def private_key() -> ec.EllipticCurvePrivateKey:
    if not (row := PushKey.objects.first()):
        made = ec.generate_private_key(ec.SECP256R1()).private_bytes(
            serialization.Encoding.DER,
            serialization.PrivateFormat.PKCS8,
            serialization.NoEncryption(),
        )
        with direct.writing():
            PushKey.objects.bulk_create([PushKey(private=made)], ignore_conflicts=True)
        row = PushKey.objects.get()
    key = serialization.load_der_private_key(bytes(row.private), None)
    assert isinstance(key, ec.EllipticCurvePrivateKey)
    return key


def public_key() -> str:
    """The public key, as a browser takes it for `applicationServerKey`."""
    form = serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    return urlsafe_b64encode(private_key().public_key().public_bytes(*form)).decode().rstrip("=")
