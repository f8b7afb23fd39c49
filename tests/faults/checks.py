"""The promises, each checked against what the clients noted. A check yields its violations."""

from collections import Counter

from events.log.receipts import is_signed
from tests.faults.app_checks import feed, webhooks
from tests.faults.feature_checks import banks, chat, quick_play, undos
from tests.faults.signature_checks import signatures
from tests.faults.trees import trees


def receipts(records):
    """Every receipt is signed by this installation, and the log holds what it says."""
    for request in records.requests:
        for receipt in request.receipts:
            where = f"match {receipt['match']}, event {receipt['seq']}"
            if not is_signed(receipt) or receipt["key"] not in records.keys:
                yield f"{where}: its receipt is not signed by a published key"
            event = _event(records, receipt["match"], receipt["seq"])
            if event is None or event.hash != receipt["hash"]:
                yield f"{where}: it has a receipt, and is not in the log"
            elif request.kind == "action" and not _holds_the_click(records, request, receipt):
                yield f"{where}: the log holds another action than was sent"


def once(records):
    """A request has one effect and one answer, and the log has no effect that nobody asked for."""
    acknowledged = Counter()
    for request in records.requests:
        effects = {_effect(request, receipt) for receipt in request.receipts}
        if len(effects) > 1 or (effects and request.refusals):
            answers = [*sorted(effects), *request.refusals]
            yield f"one {request.kind} request had different answers: {answers}"
        if request.kind in ("create", "action"):
            acknowledged.update(effects)
        elif request.kind == "quick play":  # Its table is one effect, however many sit there.
            acknowledged |= Counter({(match_id, 1) for match_id, _ in effects})
    for (match_id, seq), count in acknowledged.items():
        if count > 1:
            yield f"match {match_id}, event {seq}: it answered {count} different requests"
    for match_id, events in records.log.items():
        for event in events:
            asked_for = event.type == "match.created" or _is_action(event, "player")
            if asked_for and (match_id, event.seq) not in acknowledged:
                yield f"match {match_id}, event {event.seq}: no client was told of this effect"


def streams(records):
    """Each seat was sent the whole log, in order, once."""
    for stream in records.streams:
        logged = [(event.seq, event.hash) for event in records.log.get(stream.match, [])]
        if stream.events != logged:
            sent, due = Counter(stream.events), Counter(logged)
            missed, extra = ([seq for seq, _ in odd][:5] for odd in (due - sent, sent - due))
            what = f"missed {missed}, and repeated or invented {extra}"
            yield f"match {stream.match}, seat {stream.seat}: its stream " + (
                what if missed or extra else "was out of order"
            )


def timeouts(records):
    """None came before its deadline, on an answered prompt, or for time lost to an outage."""
    shown = {(stream.match, stream.seat): stream.deadlines for stream in records.streams}
    for match_id, events in records.log.items():
        answered = set()
        for event in events:
            if event.type != "action":
                continue
            seat, prompt, deadline = (event.data[name] for name in ("seat", "prompt", "deadline"))
            where = f"match {match_id}, event {event.seq}"
            if (seat, prompt) in answered:
                yield f"{where}: prompt {prompt} was answered twice"
            answered.add((seat, prompt))
            if event.data["by"] != "timeout":
                continue
            told = shown.get((match_id, seat), {}).get(prompt, "")
            if deadline is None or event.at < max(deadline, told):
                yield f"{where}: it timed out early, at {event.at} for {told or deadline}"
            elif any(start < deadline < end for start, end in records.blackouts):
                yield f"{where}: its time ran out at {deadline}, while no server answered"


def scores(records):
    """Every match was scored once, and each of its seats was told that score."""
    scored = {}
    for match_id, events in records.log.items():
        found = [event.data["standings"] for event in events if event.type == "match.scored"]
        if len(found) == 1:
            scored[match_id] = found[0]
        else:
            yield f"match {match_id}: it was scored {len(found)} times"
    for stream in records.streams:
        told = stream.result and stream.result["standings"]
        if stream.match in scored and told != scored[stream.match]:
            yield f"match {stream.match}, seat {stream.seat}: it was not told the score"


def clocks(records):
    """Whatever a host's clock read, every time in the log is a true one."""
    began, ended = records.span
    for match_id, events in records.log.items():
        for event in events:
            renewed = event.type in ("clock.renewed", "undo.renewed")
            outage = [event.data["from"], event.data["to"]] if renewed else []
            if wrong := [time for time in (event.at, *outage) if not began <= time <= ended]:
                yield f"match {match_id}, event {event.seq}: {wrong[0]} lies outside the run"


def recovery(records):
    """Servers and workers followed each failover, and servers stood in for absent workers."""
    yield from records.lapses


def errors(records):
    """No 500, no traceback, and no process that ended by itself or stopped badly."""
    yield from records.surprises
    yield from records.mishaps
    for name, output in records.outputs.items():
        for sign in ("Traceback (most recent call last)", "panicked at"):
            if sign in output:
                yield f"{name}: {output[output.index(sign) :][:3000]}"


def commands(records):
    """`verify --all` and `rebuild --check` pass."""
    for command, (code, output) in records.commands.items():
        if code:
            yield f"`{command}` gave {code}: {output[-2000:]}"


CHECKS = (
    *(receipts, once, streams, timeouts, scores, clocks),
    *(undos, banks, chat, quick_play, signatures, feed, webhooks, trees),
    *(recovery, errors, commands),
)


def violations(records):
    """By the name of each check that failed."""
    return {check.__name__: found for check in CHECKS if (found := list(check(records)))}


def _event(records, match_id, seq):
    events = records.log.get(match_id, [])
    return events[seq - 1] if seq <= len(events) and events[seq - 1].seq == seq else None


def _is_action(event, by):
    return event.type == "action" and event.data["by"] == by


def _effect(request, receipt):
    """The match, and the event that this request is."""
    if request.kind == "action":
        return receipt["match"], receipt["action"]["seq"]
    return receipt["match"], 1 if request.kind == "create" else receipt["seq"]


def _holds_the_click(records, request, receipt):
    event = _event(records, request.match, receipt["action"]["seq"])
    if event is None or not _is_action(event, "player"):
        return False
    logged = event.data["seat"], event.data["prompt"], event.data["action"]
    return logged == (request.seat, request.body["prompt"], request.body["action"])
