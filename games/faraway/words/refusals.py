"""Why an action is not legal. No refusal says where a card really is (F13)."""

from games.faraway.actions import DraftRegion, KeepRegions, KeepSanctuary, PlayRegion
from games.faraway.components import ROUNDS
from games.faraway.state import State
from games.kit import Action, Illegal, Text

_OWED = {
    "keep_regions": (
        "F3",
        "First keep three of your five regions.",
        "Gardez d'abord trois de vos cinq régions.",
    ),
    "play_region": (
        "F4",
        "It is time to play a region from your hand.",
        "C'est le moment de jouer une région de votre main.",
    ),
    "draft_region": (
        "F6",
        "First take a region from the river.",
        "Prenez d'abord une région dans la rivière.",
    ),
    "keep_sanctuary": (
        "F6",
        "First keep one of the sanctuaries that you drew.",
        "Gardez d'abord un des sanctuaires que vous avez piochés.",
    ),
}


def refusal(state: State, kind: str, action: Action) -> Illegal:
    """`kind` is that of the seat's prompt."""
    match kind, action:
        case "keep_regions", KeepRegions():
            rule = "F3"
            en = "Keep three different regions from your hand."
            fr = "Gardez trois régions différentes de votre main."
        case "play_region", PlayRegion(card):
            rule = "F4"
            en = f"Region {card} is not in your hand."
            fr = f"La région {card} n'est pas dans votre main."
        case "draft_region", DraftRegion(card):
            rule = "F6"
            en = f"Region {card} is not in the river."
            fr = f"La région {card} n'est pas dans la rivière."
        case "keep_sanctuary", KeepSanctuary(card):
            rule = "F6"
            en = f"Sanctuary {card} is not among those that you drew."
            fr = f"Le sanctuaire {card} n'est pas de ceux que vous avez piochés."
        case _, DraftRegion() if state.round == ROUNDS:
            rule = "F8"
            en = "The last round has no river."
            fr = "La dernière manche n'a pas de rivière."
        case _:
            rule, en, fr = _OWED[kind]
    return Illegal(rule, Text(en, fr))
