"""The OpenAPI operation that gives many matches' logs at once."""

from api.bulk.views import MEDIA_TYPE
from api.http.operation import Answer, Operation, Parameter, any_game, flag

_A_TIME = "A date or a time in ISO 8601; in UTC unless it says otherwise."

LIST_EXPORTS = Operation(
    "listExports",
    "Download the logs of the matches that are over",
    {
        200: Answer(
            "JSON Lines. Each line is an `Export` that also has a `cursor`.",
            headers=["Content-Disposition"],
            media_type=MEDIA_TYPE,
        )
    },
    parameters=[
        Parameter("game", "Only this game's.", any_game),
        Parameter("player", "Only those in which the player with this id sits."),
        Parameter("since", f"Only those whose last event is at or after this. {_A_TIME}"),
        Parameter("until", f"Only those whose last event is before this. {_A_TIME}"),
        Parameter("after", "The `cursor` of the last whole line that you have."),
        flag("forks", "Add other people's forks."),
    ],
    codes=["cursor_expired"],
    description="The public matches and your own, in the order that they came to be over. A match "
    "comes again when it is amended or voided. An answer that can't be finished is cut off within "
    "a line: ask again with `after`.",
)
