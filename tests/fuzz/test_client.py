"""The Python client, given spoilt webhooks and streams that are cut and split anywhere."""

import json
from itertools import pairwise

import httpx

from events.log import times
from events.webhooks import signatures
from tests.fuzz.mutation import TEXTS, odd
from turnlog_client import Turnlog, TurnlogError, connection, verify_webhook

NOTICE = {"id": "1-a", "type": "match.over", "data": {"name": "Zoé"}}


def test_a_webhook_is_taken_only_if_it_is_unchanged(fuzz):
    secret, real = signatures.new_secret(), json.dumps(NOTICE)

    def attempt(rng):
        headers = signatures.headers(secret, "1-a", times.now(), real.encode())
        name = rng.choice(list(headers))
        # As frameworks decode headers: WSGI's way, and aiohttp's.
        encoding = rng.choice(["latin-1", "utf-8"])
        headers[name] = odd(headers[name], rng).decode(encoding, "surrogateescape")
        try:
            assert verify_webhook(secret, odd(real, rng), headers) == NOTICE
        except TurnlogError as error:
            return error.code
        return "taken"

    assert fuzz(attempt, rounds=100).keys() == {"taken", "bad_signature"}


def test_a_stream_gives_each_event_once_wherever_it_is_cut(fuzz, monkeypatch):
    monkeypatch.setattr(connection, "sleep", lambda _: None)

    def attempt(rng):
        texts = [*TEXTS, "\u2028", "\x85", "\n\ndata: {}"]
        events = [
            {"seq": seq, "text": rng.choice(texts).replace("\ud800", "")} for seq in (1, 2, 3)
        ]

        def answer(request):
            messages = [("event", each) for each in events[int(request.url.params["after"]) :]]
            text = "".join(
                f": ping\n\nevent: {kind}\ndata: {json.dumps(data, ensure_ascii=False)}\n\n"
                for kind, data in [*messages, ("match", {"seq": 3, "status": "finished"})]
            )
            data = text.replace("\n", rng.choice(["\n", "\r\n"])).encode()
            end = rng.choice([len(data), rng.randrange(len(data))])
            edges = [0, *sorted(rng.randint(0, end) for _ in range(9)), end]
            return httpx.Response(200, content=(data[a:b] for a, b in pairwise(edges)))

        with httpx.Client(transport=httpx.MockTransport(answer)) as http:
            updates = Turnlog("http://127.0.0.1", http=http).follow("m", after=0)
            assert [update.events for update in updates] == [events]
        return "whole"

    fuzz(attempt, rounds=20)
