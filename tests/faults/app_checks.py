"""The checks of an app's feed and webhook. Each yields its violations."""

from collections import Counter, defaultdict


def feed(records):
    """The feed gave each start and result of the app's matches, each notice once, and in order."""
    for cursor in records.expired_cursors:
        yield f"the cursor {cursor!r} was refused"
    for notice_id, count in Counter(notice["id"] for notice in records.feed).items():
        if count > 1:
            yield f"notice {notice_id} was read {count} times"
    yield from _wrong_results(records, records.feed)
    for match_id, notices in _by_match(records.feed).items():
        types, times = ([notice[key] for notice in notices] for key in ("type", "timestamp"))
        started = types[0] == "match.started" and "match.started" not in types[1:]
        if not started or "match.finished" in types[:-1] or times != sorted(times):
            yield f"match {match_id}: its notices were out of order"


def webhooks(records):
    """The receiver accepted each result, as the feed has it, and every signature was right."""
    for notice_id in records.unsigned:
        yield f"notice {notice_id} came with a wrong signature"
    read = {notice["id"]: notice for notice in records.feed}
    for notice in records.delivered:
        if notice != read.get(notice["id"]):
            yield f"notice {notice['id']} is not as the feed has it"
    yield from _wrong_results(records, {each["id"]: each for each in records.delivered}.values())


def _by_match(notices):
    found = defaultdict(list)
    for notice in notices:
        found[notice["data"]["match"]].append(notice)
    return found


def _wrong_results(records, notices):
    told = _by_match(notice for notice in notices if notice["type"] == "match.finished")
    for match_id in records.log.keys() | told.keys():
        logged = _results(records, records.log.get(match_id, []))
        given = [notice["data"]["standings"] for notice in told[match_id]]
        if len(given) != len(logged):
            yield f"match {match_id}: the app has {len(given)} results, and is owed {len(logged)}"
        elif given != logged:
            yield f"match {match_id}: the app has other standings than the log"


def _results(records, events):
    """The standings that the app is owed for this log."""
    seats = {e.data["seat"]: e.data["player"] for e in events if e.type == "seat.taken"}
    own = {s: {"external_id": records.members[p]} for s, p in seats.items() if p in records.members}
    return [
        [
            each | {"player": seats[each["seat"]]} | own.get(each["seat"], {})
            for each in event.data["standings"]
        ]
        for event in events
        if own and event.type == "match.scored"
    ]
