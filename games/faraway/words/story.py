"""Each event in words."""

from games.faraway import events
from games.faraway.edition import FarawayEdition
from games.faraway.words.cards import plural
from games.kit import Event, Voice, hidden


def tell(edition: FarawayEdition, event: Event, voice: Voice) -> str:
    if (seat := getattr(event, "seat", None)) is not None:
        return f"{voice.seat(seat)} {_deed(edition, event, voice)}."
    match event:
        case events.DecksShuffled():
            return voice("Both decks are shuffled.", "Les deux pioches sont mélangées.")
        case events.RegionsReshuffled():
            return voice(
                "The regions given back are shuffled into the deck.",
                "Les régions rendues sont mélangées à la pioche.",
            )
        case events.RoundStarted(number, []):
            return voice(
                f"Round {number} begins, with no river.",
                f"La manche {number} commence, sans rivière.",
            )
        case events.RoundStarted(number, river):
            return voice(
                f"Round {number} begins. The river shows {voice.join(river)}.",
                f"La manche {number} commence. La rivière montre {voice.join(river)}.",
            )
        case events.RegionsRevealed(cards, order):
            shown = voice.join(
                f"{cards[seat]} {voice('for', 'pour')} {voice.seat(seat)}" for seat in order
            )
            return voice(
                f"The regions are revealed: {shown}.", f"Les régions sont révélées\u00a0: {shown}."
            )
        case events.RegionDiscarded(card):
            return voice(f"Region {card} leaves the game.", f"La région {card} quitte le jeu.")
        case events.JourneyEnded():
            return voice("The last round is over.", "La dernière manche est finie.")
    raise TypeError(f"{event!r} is not an event of Faraway")


def _deed(edition: FarawayEdition, event: Event, voice: Voice) -> str:
    """What a seat did, to follow its name."""
    regions = edition.region_words[voice.lang]
    match event:
        case events.RegionsDealt(_, count, cards):
            dealt = voice(f"is dealt {count} regions", f"reçoit {count} régions")
            return dealt + _aside(cards, voice)
        case events.RegionsKept(_, cards):
            return voice("keeps three regions", "garde trois régions") + _aside(cards, voice)
        case events.RegionPlayed(_, card):
            played = voice("a region", "une région") if hidden(card) else regions[card]
            return voice(f"plays {played} face down", f"joue {played} face cachée")
        case events.SanctuariesDrawn():
            return _draw(event, voice)
        case events.RegionDrafted(_, card):
            return voice("takes ", "prend ") + regions[card]
        case events.SanctuaryKept(_, card):
            return voice("keeps ", "garde ") + edition.sanctuary_words[voice.lang][card]
    raise TypeError(f"{event!r} is not an event of Faraway")


def _draw(event: events.SanctuariesDrawn, voice: Voice) -> str:
    drawn = voice(
        f"{event.count} {'sanctuary' if event.count == 1 else 'sanctuaries'}",
        plural(event.count, "sanctuaire", voice),
    )
    if isinstance(event, events.DrawToppedUp):
        text = voice(f"tops up the draw with {drawn}", f"complète son tirage avec {drawn}")
    else:
        text = voice(f"draws {drawn}", f"pioche {drawn}")
    text += _aside(event.cards, voice)
    if event.short:
        text += voice(
            f"; the deck is {event.short} short", f"\u00a0; il en manque {event.short} à la pioche"
        )
    return text


def _aside(cards: list[int], voice: Voice) -> str:
    return "" if hidden(cards) or not cards else f" ({voice.join(cards)})"
