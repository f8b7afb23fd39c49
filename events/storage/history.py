"""Reading the log: its events, and the match as it stood after any of them."""

from collections.abc import Iterator
from contextlib import closing
from functools import lru_cache
from typing import Any

from django.db.models import Max

from events.match import fold
from events.match.fold import Entry
from events.match.positions import Position
from events.match.state import Match, Origin
from events.storage import ancestry, editions, log_reads
from events.storage.models import StoredEvent
from games.kit import Edition, Game
from games.kit.registry import find

PAGE = 2000


def last_seq(match_id: str) -> int:
    return StoredEvent.objects.filter(match=match_id).aggregate(last=Max("seq"))["last"] or 0


def count() -> int:
    return StoredEvent.objects.filter(seq=1).count()


def match_ids() -> Iterator[str]:
    """Every match in the log, in flat memory."""
    firsts = StoredEvent.objects.filter(seq=1).order_by("match").values_list("match", flat=True)
    last = ""
    while page := list(firsts.filter(match__gt=last)[:PAGE]):
        yield from page
        last = page[-1]


def rows(match_id: str, until: int, after: int = 0) -> Iterator[list[tuple[str, bytes]]]:
    """The stored text and hash of each event, a page at a time."""
    for start in range(after, until, PAGE):
        yield log_reads.read_events(match_id, start, min(start + PAGE, until))


def hash_of(match_id: str, seq: int) -> bytes:
    [(_, hash_)] = log_reads.read_events(match_id, seq - 1, seq)
    return hash_


def add_prompt_hashes(match: Match) -> None:
    """Look up the hashes that open prompts lack after a fold, or in a snapshot of 1.0.0."""
    hashes = {match.seq: match.hash}
    for waiting in match.waiting.values():
        if not waiting.hash:
            if waiting.id not in hashes:
                hashes[waiting.id] = hash_of(match.id, waiting.id)
            waiting.hash = hashes[waiting.id]


def entries(match: Match, after: int, until: int) -> list[Entry]:
    return read(match, log_reads.read_events(match.id, after, until))


def latest_entries(behind: list[tuple[Match, int]]) -> list[list[Entry]]:
    """Each match's events after that `seq`, in one read."""
    stored = log_reads.read_events_of_many({m.id: (after, m.seq) for m, after in behind})
    return [read(match, stored[match.id]) for match, _ in behind]


def read(match: Match, stored: list[tuple[str, bytes]]) -> list[Entry]:
    """Entries from the stored text and hash of each event."""
    found = fold.read_entries(match.game, [body for body, _ in stored])
    for entry, (_, hash_) in zip(found, stored, strict=True):
        entry.hash = hash_
    return found


def blank(match_id: str) -> Match:
    """The match before its first event. A fork's table has its parent's position."""
    [(body, _)] = log_reads.read_events(match_id, 0, 1)
    return _announced_by(body)


def replay(match_id: str, until: int) -> Match:
    """The match after event `until`, from the log alone."""
    if not until:
        return blank(match_id)
    run = log_reads.read_run(match_id, until, PAGE)
    match = _announced_by(run.first)
    with closing(run.pages) as pages:
        for page in pages:
            fold.fold(match, fold.read_entries(match.game, [page]))
    following = fold.read_entries(match.game, [run.following])[0] if run.following else None
    fold.finish(match, run.last_hash, following)
    add_prompt_hashes(match)
    return match


@lru_cache(maxsize=256)
def position(game: Game[Any], edition: Edition, origin: Origin) -> Position:
    """Where a fork begins, from its ancestors' logs. The hash in `origin` stands for them all."""
    reached = None
    for ancestor in ancestry.ancestors(origin):
        match = fold.blank(ancestor.created, game, edition, reached)
        for page in ancestor.pages(PAGE):
            fold.fold(match, fold.read_entries(game, [body for body, _ in page]))
        fold.finish(match, bytes.fromhex(ancestor.until.hash))
        reached = Position.of(match)
    assert reached
    return reached


def _announced_by(first_body: str) -> Match:
    created = fold.read_created(first_body)
    game = find(created.game, created.rules_version)
    edition, origin = editions.load(game, created.edition), created.forked_from
    return fold.blank(created, game, edition, position(game, edition, origin) if origin else None)
