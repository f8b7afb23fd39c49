"""Each client has a call for every operation, and sends a key wherever one is taken."""

import inspect
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from tests.support import programs
from tests.support.contract import checked_in
from tests.support.install import run
from turnlog_client import Turnlog, TurnlogError
from turnlog_client.connection import Connection

FOR_OTHER_TOOLS = {
    *("getSchema", "getTypes", "getClientTypes", "getDocs", "getClient"),
    *("getMetrics", "getHealth", "getReadiness"),
    *("getLogCheckpoint", "getLogKey"),
}
ARGUMENTS = {"match": {"id": "x", "prompt": {"id": 1}, "can_undo": 1}, "action": {"type": "x"}}


def sent_by_javascript():
    return json.loads(run(programs.need("node"), Path(__file__).with_name("call_everything.mjs")))


def sent_by_python():
    sent = []

    def refuse(request):
        sent.append((request.method, request.url.path, "Idempotency-Key" in request.headers))
        return httpx.Response(400)

    api = Turnlog(
        "http://turnlog.invalid", http=httpx.Client(transport=httpx.MockTransport(refuse))
    )
    for name, call in inspect.getmembers(api, inspect.ismethod):
        if name.startswith("_") or hasattr(Connection, name):
            continue
        arguments = {
            one.name: ARGUMENTS.get(one.name, "x")
            for one in inspect.signature(call).parameters.values()
            if one.default is one.empty and one.kind is not one.VAR_KEYWORD
        }
        arguments |= {"game": "x", "seats": 2} if name == "create_match" else {}
        with suppress(TurnlogError):
            if isinstance(answer := call(**arguments), Iterator):
                next(answer)
    return sent


@pytest.mark.parametrize("sent", [sent_by_javascript, sent_by_python])
def test_every_operation_has_a_call(sent):
    contract, called = checked_in(), set()
    for method, path, has_key in sent():
        operation = contract.item(path)[method.lower()]
        takes_key = any(one.get("name") == "Idempotency-Key" for one in operation["parameters"])
        assert has_key == takes_key, operation["operationId"]
        called.add(operation["operationId"])
    every = {one["operationId"] for item in contract.paths.values() for one in item.values()}
    assert every - called == FOR_OTHER_TOOLS
