"""The ending and the score sheet in words."""

from games.globalliance.components import Theme
from games.globalliance.edition import GloballianceEdition
from games.globalliance.rules.scoring import Sheet
from games.globalliance.words.names import Names
from games.kit import Catalog, Message, SheetLine, Voice

_ = Catalog(__file__)

ENDINGS = {
    "home_complete": _("A player has a share in all eight hotels of their home."),
    "last_hotel": _("Every hotel has a shareholder."),
    "last_character": _("The last character is drawn."),
    "max_rounds": _("The last round is played."),
    "retirement_age": _("A pioneer has reached retirement age."),
}
_OTHER_ENDING = _("The game is over.")

_LINES = {
    "cash": _("Cash"),
    "shares": _("Shares, at their price"),
    "insurance": _("Insurance cards"),
    "immunity": _("Immunity cards"),
    "communities": _("Eight of one origin"),
    "lottery": _("Lottery"),
    "banker": _("Banker's bonus"),
    "loans": _("Loans repaid"),
    "first_million": _("First million repaid"),
}
_THEMES: dict[Theme, Message] = {
    "power": _("Power"),
    "conscience": _("Conscience"),
    "love": _("Love"),
    "reality": _("Reality"),
    "energy": _("Energy"),
    "expansion": _("Expansion"),
    "security": _("Security"),
    "creativity": _("Creativity"),
    "intuition": _("Intuition"),
}


def tell_ending(ending: str, voice: Voice) -> str:
    return voice.say(ENDINGS.get(ending, _OTHER_ENDING))


def tell_sheet(edition: GloballianceEdition, sheet: Sheet, voice: Voice) -> list[SheetLine]:
    """The lines add up to the score. Astrology's have no points."""
    names = Names(edition, voice)
    lines = [SheetLine(voice.say(text), getattr(sheet, line)) for line, text in _LINES.items()]
    for bank, part in sheet.alliances.items():
        alliance = names.alliance(bank)
        lines.append(SheetLine(voice.say(_("{name} bank", name=alliance)), part))
    for reading in sheet.astrology or ():
        if reading.character is not None and reading.traits is not None:
            words = _(
                "{theme}: {traits} ({name})",
                theme=_THEMES[reading.theme],
                traits=reading.traits,
                name=names.character(reading.character),
            )
            lines.append(SheetLine(voice.say(words)))
    return lines
