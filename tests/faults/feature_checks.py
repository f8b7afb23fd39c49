"""The checks of undo, time banks, chat and quick play. Each yields its violations."""

from collections import Counter

from events.log import times


def undos(records):
    """Each acknowledged undo is in the log once, as asked, and gained its seat no time."""
    asked = {(r.match, r.seat, r.body["seq"]): r for r in records.requests if r.kind == "undo"}
    done = Counter()
    for match_id, events in records.log.items():
        deadline = None
        for event in events:
            if event.type in ("action", "undo.renewed"):
                deadline = event.data["deadline"]
            elif event.type == "action.undone":
                where = f"match {match_id}, event {event.seq}"
                done[undo := (match_id, event.data["seat"], event.data["seq"])] += 1
                if undo not in asked or done[undo] > 1:
                    yield f"{where}: nobody asked for this undo"
                if event.data["deadline"] != deadline:
                    yield f"{where}: its deadline moved from {deadline} to {event.data['deadline']}"
    for (match_id, seat, seq), request in asked.items():
        if request.receipts and not done[match_id, seat, seq]:
            yield f"match {match_id}, event {seq}: its undo was acknowledged, and is not in the log"


def banks(records):
    """In Faraway, each deadline is a turn and what the log leaves of the seat's bank."""
    for match_id, events in records.log.items():
        terms = events[0].data if events else {}
        if terms.get("game") == "faraway" and terms.get("bank_seconds"):
            yield from _wrong_deadlines(match_id, events)


def _wrong_deadlines(match_id, events):
    terms = events[0].data
    left = dict.fromkeys(range(terms["seats"]), 1000 * terms["bank_seconds"])
    before_last, renewed_at = {}, {}
    for event in events:
        seat = event.data.get("seat")
        if event.type in ("seat.autopiloted", "seat.resigned"):
            left.pop(seat, None)
        elif event.type == "clock.renewed":
            renewed_at[seat] = event.seq
        elif event.type == "action.undone" and seat in left:
            left[seat] = before_last[seat]
        elif event.type == "action" and event.data["by"] != "bot" and seat in left:
            opened, deadline = events[event.data["prompt"] - 1], times.parse(event.data["deadline"])
            moved = opened.type == "action.undone" or renewed_at.get(seat, 0) > opened.seq
            granted = deadline - times.parse(opened.at) - 1000 * terms["turn_seconds"]
            if not moved and granted != left[seat]:
                where = f"match {match_id}, event {event.seq}"
                yield f"{where}: it had {granted} ms of bank, with {left[seat]} ms left"
            before_last[seat] = left[seat]
            left[seat] = max(0, min(left[seat], deadline - times.parse(event.at)))


def chat(records):
    """Each acknowledged line is stored once, and each seat was sent the lines in order, once."""
    told = {}
    for request in records.requests:
        if request.kind != "chat":
            continue
        for line in request.answers:
            said = line["id"], request.seat, request.body["text"]
            told.setdefault(request.match, {})[said] = request.before_the_end
        if len({line["id"] for line in request.answers}) > 1:
            yield f"match {request.match}: one line of chat was given several ids"
    for match_id in told.keys() | records.chat.keys():
        stored, said = set(records.chat.get(match_id, ())), set(told.get(match_id, ()))
        for line in said - stored:
            yield f"match {match_id}: line {line[0]} was acknowledged, and is not stored"
        for line in stored - said:
            yield f"match {match_id}: line {line[0]} is stored, and no client was told"
    for stream in records.streams:
        stored = records.chat.get(stream.match, [])
        due = {line for line, in_time in told.get(stream.match, {}).items() if in_time}
        if stream.chat != stored[: len(stream.chat)] or due - set(stream.chat):
            sent, written = ([line[0] for line in lines] for lines in (stream.chat, stored))
            yield f"match {stream.match}, seat {stream.seat}: it was sent lines {sent} of {written}"


def quick_play(records):
    """Each request for quick play took one seat, and no seat was taken without one."""
    told = Counter()
    for request in records.requests:
        if request.kind == "quick play":
            seats = {(match["id"], match["you"], request.player) for match in request.answers}
            told.update(seats)
            if len(seats) > 1:
                yield f"one request for quick play was given several seats: {sorted(seats)}"
    hosted = {each["match"] for r in records.requests if r.kind == "create" for each in r.receipts}
    taken = Counter(
        (match_id, event.data["seat"], event.data["player"])
        for match_id, events in records.log.items()
        if match_id not in hosted
        for event in events
        if event.type == "seat.taken" and event.data["player"]
    )
    for match_id, seat, _ in told - taken:
        yield f"match {match_id}, seat {seat}: it was given, and the log has no such seat"
    for match_id, seat, _ in taken - told:
        yield f"match {match_id}, seat {seat}: it was taken, and no client was told"
