"""The OpenAPI operations for studying a match."""

from api.http.operation import INVITE, Answer, Operation
from api.replay.opening import OpenedLog
from api.replay.views import LARGEST_LOG, MIB, Timeline
from events.replay.timeline import MOST_POINTS

_LIMIT = f"The export may be {LARGEST_LOG // MIB} MiB at most."

GET_TIMELINE = Operation(
    "getTimeline",
    "Read each seat's score through a finished match",
    {200: Answer(f"At most {MOST_POINTS} points.", Timeline)},
    parameters=[INVITE],
    codes=["forbidden", "wrong_status"],
)

GET_REPLAY_FILE = Operation(
    "getReplayFile",
    "Download the replay of a match that is over, as one HTML file",
    {200: Answer("It needs no network.", None, ["Content-Disposition"], "text/html")},
    parameters=[INVITE],
    codes=["forbidden", "wrong_status", "too_large"],
    description=_LIMIT,
)

OPEN_LOG = Operation(
    "openLog",
    "Verify and replay an export from any server",
    {200: Answer("Its verdict, sound or not, and its replay.", OpenedLog)},
    body="Export",
    description=f"Nothing is stored. {_LIMIT}",
    while_suspended=True,
)
