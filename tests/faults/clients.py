"""A player's connections: requests that are retried anywhere, and a stream that is resumed."""

import asyncio
import itertools
import time
import uuid

import msgspec

from tests.faults.records import Request
from tests.faults.wire import BROKEN, Wire

OVERTAKEN = {"stale_prompt", "not_your_turn", "wrong_status", "cannot_undo"}
"""The refusals of a move that lost a race with a timeout, a rival or the end of the match."""

_WITHOUT_A_KEY = ("join", "undo")
_SHUNNED_SECONDS = 2.0
_FIRST_PATIENCE = 1.0
"""Short, so that a retry often overtakes a request that a frozen server still holds."""


class _Seen(msgspec.Struct):
    seq: int
    hash: str
    at: str
    type: str


_read_event = msgspec.json.Decoder(_Seen).decode


class Client:
    """It tries any of `ports`. `nginx` is the one, if any, that may answer for a dead server."""

    def __init__(self, ports, records, rng, nginx=None):
        self.ports, self.records, self.rng, self._nginx = ports, records, rng, nginx
        self.id, self._headers = None, {}
        self._shunned_until = dict.fromkeys(ports, 0)
        self._idle = {port: [] for port in ports}

    async def sign_up(self):
        answer = await self.post("/players", {"name": uuid.uuid4().hex[:16]})
        self.sign_in(answer["id"], answer["token"])

    def sign_in(self, id_, token):
        self.id, self._headers = id_, {"Authorization": f"Bearer {token}"}

    async def write(self, path, request: Request):
        """Send a write until it is answered. Some are sent twice, at once or in turn."""
        self.records.requests.append(request)
        request.player = self.id
        keyed = {} if request.kind in _WITHOUT_A_KEY else {"Idempotency-Key": uuid.uuid4().hex}

        async def send():
            answer = await self.post(path, request.body, keyed)
            if "code" in answer:
                request.refusals.append(answer["code"])
            elif request.kind == "chat":
                request.answers.append(answer)
            else:
                request.receipts.append(answer["receipt"])
                if request.kind == "quick play":
                    request.answers.append({"id": answer["id"], "you": answer["you"]})
            return answer

        luck = self.rng.random()
        if not keyed or luck > 0.06:
            return await send()
        self.records.tally["requests sent twice on purpose"] += 1
        answers = await asyncio.gather(send(), send()) if luck < 0.03 else [await send()]
        if len(answers) == 1:
            await send()
        return answers[0]

    async def post(self, path, body, headers=None):
        return await self.ask("POST", path, body, headers)

    async def ask(self, method, path, body=None, headers=None, held=0):
        """The first answer that settles it, from any server. It may be `held` for some seconds."""
        headers = self._headers | (headers or {})
        attempt = 0
        while True:
            attempt += 1
            port = self._any_port()
            wire = self._idle[port].pop() if self._idle[port] else Wire(port)
            try:
                async with asyncio.timeout(held + min(_FIRST_PATIENCE * attempt, 10)):
                    status, content = await wire.ask(method, path, headers, body)
            except BROKEN:
                self.records.tally["retries after no answer"] += 1
                self._shunned_until[port] = time.monotonic() + _SHUNNED_SECONDS
            else:
                self._idle[port].append(wire)
                if status < 500:
                    answer = msgspec.json.decode(content)
                    if status >= 400 and answer["code"] not in {*OVERTAKEN, "cursor_expired"}:
                        self._note(port, status, path, content)
                    return answer
                self._note(port, status, path, content)
            await asyncio.sleep(min(0.02 * attempt, 0.25))

    async def follow(self, stream, show):
        """Note every event and line of chat from the first to the last, and `show` each Match."""
        last_id = "0"
        while not last_id.endswith(".end"):
            last_line = stream.chat[-1][0] if stream.chat else 0
            path = f"/matches/{stream.match}/stream?chat=true&chat_after={last_line}"
            wire = Wire(self._any_port())
            self.records.tally["stream connections"] += 1
            try:
                headers = self._headers | {"Last-Event-ID": last_id}
                async with asyncio.timeout(5):
                    status, fields = await wire.begin("GET", path, headers)
                if status != 200:
                    content = b"".join([part async for part in wire.body(fields)])
                    self._note(wire.port, status, path, content)
                    raise ConnectionRefusedError
                async for id_, kind, data in wire.messages(fields):
                    last_id = id_ or last_id
                    if kind == "chat":
                        line = msgspec.json.decode(data)
                        stream.chat.append((line["id"], line["seat"], line["text"]))
                    elif kind == "event":
                        seen = _read_event(data)
                        stream.events.append((seen.seq, seen.hash))
                        if seen.type == "match.scored":
                            self.records.last_scored_at = max(self.records.last_scored_at, seen.at)
                    else:
                        match = msgspec.json.decode(data)
                        stream.result = match["result"]
                        show(match)
                    if self.rng.random() < 0.005:  # A phone goes through a tunnel.
                        break
            except BROKEN:
                await asyncio.sleep(0.2)
            finally:
                wire.close()

    def close(self):
        for wire in itertools.chain(*self._idle.values()):
            wire.close()

    def _any_port(self):
        sound = [port for port, until in self._shunned_until.items() if until < time.monotonic()]
        return self.rng.choice(sound or self.ports)

    def _note(self, port, status, path, content):
        if status == 503:
            self.records.tally["retries after a 503"] += 1
        elif port == self._nginx and status in (502, 504):
            self.records.tally["retries after nginx's 502 or 504"] += 1
        else:
            self.records.surprises.append(f"{status} from {path}: {content[:200]!r}")
