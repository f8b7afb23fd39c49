"""The OpenAPI operation of an app's feed."""

from api.feed.views import LONGEST_WAIT
from api.http.operation import Answer, Operation, Parameter, whole
from events.feed.reading import MOST, FeedPage

READ_FEED = Operation(
    "readFeed",
    "Read your app's notices",
    {200: Answer(f"The next {MOST:,} at most, in order.", FeedPage)},
    who="app",
    parameters=[
        Parameter("after", "The last `cursor`, or a notice's `id`. With none, the oldest kept."),
        Parameter(
            "wait",
            "Seconds to hold an empty answer back.",
            whole() | {"maximum": LONGEST_WAIT},
        ),
    ],
    codes=["cursor_expired", "rate_limited"],
    description="A reader that keeps its cursor gets each notice once. They are kept seven days.",
)
