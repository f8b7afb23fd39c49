"""Each choice in words."""

from games.faraway.actions import DraftRegion, KeepRegions, KeepSanctuary, PlayRegion
from games.faraway.edition import FarawayEdition
from games.kit import Action, Voice


def label(edition: FarawayEdition, action: Action, voice: Voice) -> str:
    regions = edition.region_words[voice.lang]
    match action:
        case PlayRegion(card):
            return voice("Play ", "Jouer ") + regions[card]
        case DraftRegion(card):
            return voice("Take ", "Prendre ") + regions[card]
        case KeepSanctuary(card):
            return voice("Keep ", "Garder ") + edition.sanctuary_words[voice.lang][card]
        case KeepRegions(cards):
            return voice("Keep ", "Garder ") + voice.join(regions[card] for card in cards)
    raise TypeError(f"{action!r} is not an action of Faraway")
