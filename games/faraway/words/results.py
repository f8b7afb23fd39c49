"""The score sheet in words."""

from games.faraway.components import Face
from games.faraway.edition import FarawayEdition
from games.faraway.rules.scoring import Line, Sheet
from games.faraway.words.cards import amounts, reward
from games.kit import SheetLine, Voice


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
