"""A seat's key, and its signatures of moves. Only a client that signs imports `cryptography`."""

import json
from functools import cached_property
from itertools import takewhile
from typing import Any

from turnlog_client.connection import Connection, path
from turnlog_client.types import Match


class Signing(Connection):
    """The store has each private key under its public key, and that under `match/seat`."""

    def signing_key(self, match: Match) -> str | None:
        """The public key with which this client signs for your seat, if it holds one."""
        if self._keys is None or match["you"] is None:
            return None
        seat = f"{match['id']}/{match['you']}"
        if seat in self._keys:
            return self._keys[seat]
        if seat in self._keyless:
            return None
        events = self.results(path("/matches/{}/events", match["id"]), {})
        seating = takewhile(lambda event: event["type"] != "match.started", events)
        taken = [event["data"] for event in seating if event["type"] == "seat.taken"]
        entropy: str = {data["seat"]: data["entropy"] for data in taken}[match["you"]]
        held = entropy in self._keys
        if match["status"] != "open":  # Until then, the seat can change hands.
            if held:
                self._keys[seat] = entropy
            else:
                self._keyless.add(seat)
        return entropy if held else None

    @cached_property
    def _keyless(self) -> set[str]:
        return set()

    def _entropy(self, chosen: str | None, key: str | None = None) -> str | None:
        """What was `chosen`, else a fresh public key, if this client signs.

        A request that is repeated under its idempotency `key` gets the same one.
        """
        if chosen is not None or self._keys is None:
            return chosen
        if key and f"request/{key}" in self._keys:
            return self._keys[f"request/{key}"]
        private = _private_keys().generate()
        public: str = private.public_key().public_bytes_raw().hex()
        self._keys[public] = private.private_bytes_raw().hex()
        if key:
            self._keys[f"request/{key}"] = public
        return public

    def _sign_move(self, match: Match, action: dict[str, Any]) -> str | None:
        prompt = match["prompt"]
        if prompt is None or not (key := self.signing_key(match)):
            return None
        offered: list[Any] = [choice["action"] for choice in prompt["choices"]]
        # The log has every field, and one that was left out is null there.
        alike = [one for one in offered if one["type"] == action.get("type")]
        nulls = {field: None for one in alike for field in one}
        named = {"prompt": prompt["id"], "hash": prompt["hash"], "action": nulls | action}
        return self._sign(key, "move", match, named)

    def _sign_event(self, kind: str, match: Match, seq: int) -> str | None:
        if not (key := self.signing_key(match)):
            return None
        route, query = path("/matches/{}/events", match["id"]), {"after": seq - 1, "limit": 1}
        [event] = self.request("GET", route, query=query)["results"]
        return self._sign(key, kind, match, {"seq": seq, "hash": event["hash"]})

    def _sign(self, key: str, kind: str, match: Match, named: dict[str, Any]) -> str:
        assert self._keys is not None
        named = named | {"match": match["id"], "seat": match["you"]}
        text = json.dumps(named, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        private = _private_keys().from_private_bytes(bytes.fromhex(self._keys[key]))
        signature: bytes = private.sign(f"turnlog/1 {kind}{text}".encode())
        return signature.hex()


def _private_keys() -> Any:
    try:
        from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
    except ImportError as error:
        raise ImportError("To sign moves: pip install 'turnlog-client[signing]'") from error
    return Ed25519PrivateKey
