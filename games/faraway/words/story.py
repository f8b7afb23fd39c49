"""Each event in words."""

from games.faraway import events
from games.faraway.edition import FarawayEdition
from games.kit import Catalog, Event, Message, Voice, hidden

_ = Catalog(__file__)


def tell(edition: FarawayEdition, event: Event, voice: Voice) -> Message:
    regions = edition.region_words[voice.lang]
    match event:
        case events.RegionPlayed(seat, card):
            if hidden(card):
                return _("{who:seat} plays a region face down.", who=seat)
            return _("{who:seat} plays {card} face down.", who=seat, card=regions[card])
        case events.RegionDrafted(seat, card):
            return _("{who:seat} takes {card}.", who=seat, card=regions[card])
        case events.SanctuariesDrawn(seat=seat, short=0):
            return _("{who:seat} {draws}.", who=seat, draws=_draw(event, voice))
        case events.SanctuariesDrawn(seat=seat, short=short):
            return _(
                "{who:seat} {draws}; the deck is {short} short.",
                who=seat,
                draws=_draw(event, voice),
                short=short,
            )
        case events.SanctuaryKept(seat, card):
            kept = edition.sanctuary_words[voice.lang][card]
            return _("{who:seat} keeps {card}.", who=seat, card=kept)
        case events.RegionsRevealed(cards, order):
            shown = [_("{card} for {who:seat}", card=cards[seat], who=seat) for seat in order]
            return _("The regions are revealed: {cards:list}.", cards=shown)
        case events.RoundStarted(number, []):
            return _("Round {number} begins, with no river.", number=number)
        case events.RoundStarted(number, river):
            return _(
                "Round {number} begins. The river shows {cards:list}.", number=number, cards=river
            )
        case events.RegionDiscarded(card):
            return _("Region {card} leaves the game.", card=card)
        case events.RegionsDealt(seat, count, cards):
            return _.plural(
                "{who:seat} is dealt {count} region{aside}.",
                "{who:seat} is dealt {count} regions{aside}.",
                count,
                who=seat,
                aside=_aside(cards, voice),
            )
        case events.RegionsKept(seat, cards):
            return _("{who:seat} keeps three regions{aside}.", who=seat, aside=_aside(cards, voice))
        case events.DecksShuffled():
            return _("Both decks are shuffled.")
        case events.RegionsReshuffled():
            return _("The regions given back are shuffled into the deck.")
        case events.JourneyEnded():
            return _("The last round is over.")
    raise TypeError(f"{event!r} is not an event of Faraway")


def _draw(event: events.SanctuariesDrawn, voice: Voice) -> Message:
    aside = _aside(event.cards, voice)
    if isinstance(event, events.DrawToppedUp):
        return _.plural(
            "tops up the draw with {count} sanctuary{aside}",
            "tops up the draw with {count} sanctuaries{aside}",
            event.count,
            aside=aside,
        )
    return _.plural(
        "draws {count} sanctuary{aside}",
        "draws {count} sanctuaries{aside}",
        event.count,
        aside=aside,
    )


def _aside(cards: list[int], voice: Voice) -> str:
    """The cards' numbers in brackets, for a listener who may see them."""
    return "" if hidden(cards) or not cards else f" ({voice.join(cards)})"
