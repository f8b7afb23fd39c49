"""Prompts, choices, events and score sheets in English and French."""

from games.faraway import events
from games.faraway.actions import DraftRegion, KeepRegions, KeepSanctuary, PlayRegion
from games.faraway.card_words import amounts, plural, reward
from games.faraway.cards import ROUNDS, Face
from games.faraway.edition import FarawayEdition
from games.faraway.scoring import Line, Sheet
from games.faraway.state import State
from games.kit import Action, Event, SheetLine, Voice, hidden


def ask(state: State, seat: int, kind: str, voice: Voice) -> str:
    if kind == "keep_regions":
        return voice("Keep three of your five regions.", "Gardez trois de vos cinq régions.")
    if kind == "draft_region":
        return voice("Take a region from the river.", "Prenez une région dans la rivière.")
    if kind == "keep_sanctuary":
        return voice("Keep one of the sanctuaries drawn.", "Gardez un des sanctuaires piochés.")
    text = voice(
        f"Round {state.round} of {ROUNDS}: play a region face down.",
        f"Manche {state.round} sur {ROUNDS}\u00a0: jouez une région face cachée.",
    )
    if row := state.seats[seat].regions:
        text += voice(
            f" A number above {row[-1]} finds a sanctuary.",
            f" Un numéro supérieur à {row[-1]} donne un sanctuaire.",
        )
    return text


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


def tell_sheet(edition: FarawayEdition, sheet: Sheet, voice: Voice) -> list[SheetLine]:
    """In the order of scoring: the regions from the right, then the sanctuaries."""
    region, sanctuary = voice("Region", "Région"), voice("Sanctuary", "Sanctuaire")
    return [
        _sheet_line(region, line, edition.regions[line.card], voice) for line in sheet.regions[::-1]
    ] + [
        _sheet_line(sanctuary, line, edition.sanctuaries[line.card], voice)
        for line in sheet.sanctuaries
    ]


def _sheet_line(kind: str, line: Line, face: Face, voice: Voice) -> SheetLine:
    if line.missing:
        why = voice("lacks ", "il manque ") + amounts(line.missing, voice)
    elif line.per:
        why = f"{reward(face.fame, line.per, voice)} × {line.count}"
    elif line.fame:
        why = reward(line.fame, (), voice)
    else:
        why = voice("gives no fame", "ne donne pas de renommée")
    colon = voice(":", "\u00a0:")
    return SheetLine(f"{kind} {line.card}{colon} {why}", line.fame)
