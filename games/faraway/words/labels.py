"""Each choice in words."""

from games.faraway.actions import DraftRegion, KeepRegions, KeepSanctuary, PlayRegion
from games.faraway.edition import FarawayEdition
from games.kit import Action, Catalog, Message

_ = Catalog(__file__)


def label(edition: FarawayEdition, action: Action, lang: str) -> Message:
    regions = edition.region_words[lang]
    match action:
        case PlayRegion(card):
            return _("Play {card}", card=regions[card])
        case DraftRegion(card):
            return _("Take {card}", card=regions[card])
        case KeepSanctuary(card):
            return _("Keep {card}", card=edition.sanctuary_words[lang][card])
        case KeepRegions(cards):
            return _("Keep {cards:list}", cards=[regions[card] for card in cards])
    raise TypeError(f"{action!r} is not an action of Faraway")
