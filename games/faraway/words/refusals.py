"""Why an action is not legal. No refusal says where a card really is (F13)."""

from games.faraway.actions import DraftRegion, KeepRegions, KeepSanctuary, PlayRegion
from games.faraway.components import ROUNDS
from games.faraway.state import State
from games.kit import Action, Catalog, Illegal

_ = Catalog(__file__)

_OWED = {
    "keep_regions": (
        "F3",
        _("First keep three of your five regions."),
    ),
    "play_region": (
        "F4",
        _("It is time to play a region from your hand."),
    ),
    "draft_region": (
        "F6",
        _("First take a region from the river."),
    ),
    "keep_sanctuary": (
        "F6",
        _("First keep one of the sanctuaries that you drew."),
    ),
}


def refusal(state: State, kind: str, action: Action) -> Illegal:
    """`kind` is that of the seat's prompt."""
    match kind, action:
        case "keep_regions", KeepRegions():
            return Illegal("F3", _("Keep three different regions from your hand."))
        case "play_region", PlayRegion(card):
            return Illegal("F4", _("Region {card} is not in your hand.", card=card))
        case "draft_region", DraftRegion(card):
            return Illegal("F6", _("Region {card} is not in the river.", card=card))
        case "keep_sanctuary", KeepSanctuary(card):
            return Illegal("F6", _("Sanctuary {card} is not among those that you drew.", card=card))
        case _kind, DraftRegion() if state.round == ROUNDS:
            return Illegal("F8", _("The last round has no river."))
    return Illegal(*_OWED[kind])
