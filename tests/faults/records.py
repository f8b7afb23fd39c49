"""What the clients and the harness noted during a run, and the log that it is held against."""

from collections import Counter
from typing import Any

import msgspec
from msgspec import field


class Request(msgspec.Struct):
    """One write, with the final answer to each time that it was sent."""

    kind: str
    """`create`, `join`, `quick play`, `action`, `undo` or `chat`."""
    match: str | None = None
    seat: int | None = None
    body: dict[str, Any] = {}
    receipts: list[dict[str, Any]] = []
    refusals: list[str] = []
    player: str | None = None
    answers: list[dict[str, Any]] = []
    """For chat, each line that came back. For quick play, each Match's `id` and `you`."""
    before_the_end: bool = False
    """For chat: a later action of its seat was acknowledged, so every stream owes this line."""


class Stream(msgspec.Struct):
    """What one seat was sent, over all its connections."""

    match: str
    seat: int
    events: list[tuple[int, str]] = []
    """Each one's `seq` and hash."""
    deadlines: dict[int, str] = {}
    """By prompt, the latest that the seat was shown."""
    result: dict[str, Any] | None = None
    chat: list[tuple[int, int, str]] = []
    """Each line's id, seat and text."""


class Event(msgspec.Struct, gc=False):
    seq: int
    at: str
    type: str
    data: dict[str, Any]
    hash: str = ""


class Records(msgspec.Struct):
    requests: list[Request] = []
    streams: list[Stream] = []
    surprises: list[str] = []
    """Answers that no fault excuses, such as a 500."""
    signatures: dict[tuple[str, int], str] = {}
    """Those in the database, by match and `seq`."""
    tally: Counter = field(default_factory=Counter)

    faults: Counter = field(default_factory=Counter)
    seconds: Counter = field(default_factory=Counter)
    """How long the faults of each kind lasted, in all."""
    blackouts: list[tuple[str, str]] = []
    """From when until when no server could answer, for long enough to be an outage."""
    span: tuple[str, str] = ("", "")
    """When the run began and ended, by the true clock."""
    last_scored_at: str = ""
    """The time of the latest score that a seat was sent."""
    patience: float = 120
    """Seconds that a process is given to recover."""
    lapses: list[str] = []
    """What running processes got wrong when they were asked after a fault."""
    mishaps: list[str] = []
    """Processes that fell over by themselves, or stopped badly."""

    members: dict[str, str] = {}
    """The external id of each of the app's players."""
    feed: list[dict[str, Any]] = []
    """The notices that the app read, in order."""
    expired_cursors: list[str] = []
    delivered: list[dict[str, Any]] = []
    """The notices that its receiver accepted."""
    unsigned: list[str] = []
    """The `webhook-id` of each post whose signature was wrong."""

    checkpoints: set[str] = field(default_factory=set)
    entries: list[bytes] = []
    """The transparency log's, at the end."""

    log: dict[str, list[Event]] = {}
    chat: dict[str, list[tuple[int, int, str]]] = {}
    keys: list[str] = []
    outputs: dict[str, str] = {}
    """What each process printed."""
    commands: dict[str, tuple[int, str]] = {}
    """The exit code and output of each closing command."""
