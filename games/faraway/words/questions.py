"""The text of each prompt."""

from games.faraway.components import ROUNDS
from games.faraway.state import State
from games.kit import Catalog, Message

_ = Catalog(__file__)


def ask(state: State, seat: int, kind: str) -> Message:
    if kind == "keep_regions":
        return _("Keep three of your five regions.")
    if kind == "draft_region":
        return _("Take a region from the river.")
    if kind == "keep_sanctuary":
        return _("Keep one of the sanctuaries drawn.")
    if row := state.seats[seat].regions:
        return _(
            "Round {round} of {rounds}: play a region face down. "
            "A number above {last} finds a sanctuary.",
            round=state.round,
            rounds=ROUNDS,
            last=row[-1],
        )
    return _(
        "Round {round} of {rounds}: play a region face down.", round=state.round, rounds=ROUNDS
    )
