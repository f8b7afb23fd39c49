"""Adding an entry to the tree for each `match.over` notice. Any number of workers may try."""

import time
from collections.abc import Sequence

from django.db.models import Max

from events.engine import outbox
from events.match.records import LAST_TYPES
from events.storage import direct, log_reads, writes
from events.storage.models import Notice
from events.transparency import entries, origin, stored_tree
from events.transparency.models import TreeEntry, TreeHash, TreeHead

_AT_ONCE = 256
_ENDINGS = tuple(f'"type":"{name}"}}' for name in LAST_TYPES)
"""How the stored text of an event ends, if the match is over there."""

_PENDING = """
    SELECT EXISTS (SELECT 1 FROM outbox WHERE topic = %s AND position IS NULL)
        OR coalesce((SELECT max(position) FROM outbox WHERE topic = %s), 0)
            > coalesce((SELECT position FROM tlog_head), 0)
        OR EXISTS (SELECT 1 FROM tlog_head WHERE published < size)
"""
_REACH_THE_DISK = """
    SELECT set_config('synchronous_commit', 'local', true)
    WHERE current_setting('synchronous_commit') = 'off'
"""


def any_pending() -> bool:
    return bool(direct.fetch(_PENDING, (outbox.MATCH_OVER, outbox.MATCH_OVER))[0][0])


def catch_up(seconds: float) -> None:
    """Append for about this long at most, and publish.

    A size is published only after its entries are on disk and on any synchronous standby. So
    nothing is ever signed that a crash or a failover could replace.
    """
    until = time.monotonic() + seconds
    size, more = _append()
    while more and time.monotonic() < until:
        direct.let_others_write()
        size, more = _append()
    root = stored_tree.tree().root(size)
    writes.wait_for_standbys()
    with direct.writing():
        head = _locked_head()
        # The database may have moved to another host since that root was read.
        if head.published < size <= head.size and stored_tree.tree().root(size) == root:
            head.published, head.root = size, root
            head.save()


def _append() -> tuple[int, bool]:
    """Append some entries. Gives the tree's size, and whether more notices may be waiting."""
    with direct.writing():
        head = _locked_head()
        notices = outbox.read([outbox.MATCH_OVER], head.position, _AT_ONCE)
        if notices:
            new = [(head.size + n, *row) for n, row in enumerate(_new_entries(notices))]
            direct.insert('INSERT INTO tlog_entry (number, "match", seq, text)', new)
            for level, number, hash_ in stored_tree.tree().completed(
                head.size, head.size + len(new)
            ):
                TreeHash.objects.create(level=level, number=number, hash=hash_)
            head.size += len(new)
            head.position = notices[-1].position or 0
            head.save()
    return head.size, len(notices) == _AT_ONCE


def _locked_head() -> TreeHead:
    direct.lock(origin.LOCK)
    origin.settle()
    if direct.on_postgresql():
        direct.fetch(_REACH_THE_DISK)
    return TreeHead.objects.first() or TreeHead()


def _new_entries(notices: Sequence[Notice]) -> list[tuple[str, int, str]]:
    """The match, `seq` and text of each entry that these notices call for.

    One notice stands for several when a match was imported or upgraded with its amendments.
    """
    last_seqs = {notice.match: notice.seq for notice in notices}
    logged = TreeEntry.objects.filter(match__in=last_seqs).values_list("match")
    reached = dict(logged.annotate(Max("seq")))
    tails = log_reads.read_events_of_many({id_: (seq - 2, seq) for id_, seq in last_seqs.items()})
    return [
        (match_id, entry.seq, bytes(entry).decode())
        for match_id, seq in last_seqs.items()
        for entry in entries.for_endings(match_id, _endings(match_id, seq, tails[match_id]))
        if entry.seq > reached.get(match_id, 0)
    ]


def _endings(match_id: str, seq: int, tail: list[tuple[str, bytes]]) -> list[tuple[int, str]]:
    """The `seq` and hash of each event at which a match was over, given its last few to `seq`."""
    while 0 < len(tail) < seq and tail[0][0].endswith(_ENDINGS):
        longer = log_reads.read_events(match_id, max(seq - 2 * len(tail), 0), seq)
        if len(longer) == len(tail):  # The log has lost events.
            break
        tail = longer
    numbered = enumerate(tail, seq - len(tail) + 1)
    return [(n, hash_.hex()) for n, (body, hash_) in numbered if body.endswith(_ENDINGS)]
