"""The score sheet in words."""

from games.faraway.components import Face
from games.faraway.descriptions import amounts, reward
from games.faraway.edition import FarawayEdition
from games.faraway.rules.scoring import Line, Sheet
from games.kit import Catalog, Message, SheetLine, Voice

_ = Catalog(__file__)


def tell_sheet(edition: FarawayEdition, sheet: Sheet, voice: Voice) -> list[SheetLine]:
    """In the order of scoring: the regions from the right, then the sanctuaries."""
    lines = []
    for line in reversed(sheet.regions):
        why = _why(line, edition.regions[line.card])
        text = _("Region {card}: {why}", card=line.card, why=why)
        lines.append(SheetLine(voice.say(text), line.fame))
    for line in sheet.sanctuaries:
        why = _why(line, edition.sanctuaries[line.card])
        text = _("Sanctuary {card}: {why}", card=line.card, why=why)
        lines.append(SheetLine(voice.say(text), line.fame))
    return lines


def _why(line: Line, face: Face) -> Message:
    if line.missing:
        return _("lacks {things:list}", things=amounts(line.missing))
    if line.per:
        return _("{reward} × {times}", reward=reward(face.fame, line.per), times=line.count)
    return reward(line.fame, ()) if line.fame else _("gives no fame")
