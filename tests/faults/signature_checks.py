"""The promise that a signature commits with its event."""


def signatures(records):
    """The stored signatures are those sent with the log's actions and undos, and no others."""
    sent = {
        (request.match, seq): signature
        for request in records.requests
        if (signature := request.body.get("signature"))
        for seq in _events_of(request, records.log.get(request.match, ()))
    }
    for place in sorted(sent.keys() | records.signatures.keys()):
        if sent.get(place) != records.signatures.get(place):
            yield f"match {place[0]}, event {place[1]}: its stored signature is not the one sent"


def _events_of(request, log):
    """An undo is looked up in the log: its answer may be lost, and its retry then refused."""
    if request.kind == "action":
        return [receipt["action"]["seq"] for receipt in request.receipts]
    undos = (event for event in log if event.type == "action.undone")
    return [event.seq for event in undos if event.data["seq"] == request.body["seq"]]
