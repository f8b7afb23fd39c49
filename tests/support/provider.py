"""An identity provider on loopback: it signs JWTs, and serves its public keys."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler

import jwt
from cryptography.hazmat.primitives.asymmetric import ec

from events.log import times
from tests.support.handlers import served

ISSUER, AUDIENCE = "https://id.example", "club"


class Provider:
    def __init__(self):
        self.keys = {}
        """By `kid`: the algorithm and the private key."""
        self.fetches, self.status = 0, 200
        self.asked, self.answering = threading.Event(), threading.Event()
        self.answering.set()
        self.add("first")

    def add(self, kid, algorithm="ES256", key=None):
        self.keys[kid] = algorithm, key or ec.generate_private_key(ec.SECP256R1())

    def key_set(self):
        return {
            "keys": [
                jwt.get_algorithm_by_name(algorithm).to_jwk(key.public_key(), True) | {"kid": kid}
                for kid, (algorithm, key) in self.keys.items()
            ]
        }

    def claims(self, **changed):
        """One that is None is left out."""
        usual = {"iss": ISSUER, "aud": AUDIENCE, "sub": "auth0|7", "exp": times.now() // 1000 + 900}
        return {name: value for name, value in (usual | changed).items() if value is not None}

    def sign(self, kid="first", header=None, **changed):
        algorithm, key = self.keys[kid]
        payload = json.dumps(self.claims(**changed)).encode()
        return jwt.PyJWS().encode(
            payload, key, algorithm, {"kid": kid} if header is None else header
        )

    @contextmanager
    def serving(self):
        """Gives the URL of its key set."""
        provider = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                provider.fetches += 1
                provider.asked.set()
                provider.answering.wait(20)
                self.send_response_only(provider.status)
                self.end_headers()
                self.wfile.write(json.dumps(provider.key_set()).encode())

        with served(Handler) as url:
            try:
                yield f"{url}/jwks"
            finally:
                self.answering.set()
