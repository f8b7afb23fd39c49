"""The ending and the score sheet in words."""

from games.globalliance.components import Theme
from games.globalliance.edition import GloballianceEdition
from games.globalliance.rules.scoring import Sheet
from games.globalliance.words.names import Names
from games.kit import SheetLine, Text, Voice

_ENDINGS = {
    "home_complete": Text(
        "A seat has a share in all eight hotels of its home.",
        "Un joueur a une part dans les huit hôtels de son territoire.",
    ),
    "last_hotel": Text("Every hotel has a shareholder.", "Tous les hôtels ont un actionnaire."),
    "last_character": Text("The last character is drawn.", "Le dernier personnage est pigé."),
    "max_rounds": Text("The last round is played.", "La dernière manche est jouée."),
    "retirement_age": Text(
        "A pioneer has reached retirement age.", "Un pionnier a atteint l'âge de la retraite."
    ),
}
_OTHER_ENDING = Text("The game is over.", "La partie est terminée.")

_LINES = {
    "cash": Text("Cash", "Argent"),
    "shares": Text("Shares, at their price", "Parts, à leur prix"),
    "insurance": Text("Insurance cards", "Cartes d'assurance"),
    "immunity": Text("Immunity cards", "Cartes d'immunité"),
    "communities": Text("Eight of one origin", "Huit de même origine"),
    "lottery": Text("Lottery", "Loto"),
    "banker": Text("Banker's bonus", "Bonus du banquier"),
    "loans": Text("Loans repaid", "Emprunts remboursés"),
    "first_million": Text("First million repaid", "Million de départ"),
}
_THEMES: dict[Theme, Text] = {
    "power": Text("Power", "Pouvoir"),
    "conscience": Text("Conscience", "Conscience"),
    "love": Text("Love", "Amour"),
    "reality": Text("Reality", "Réalité"),
    "energy": Text("Energy", "Énergie"),
    "expansion": Text("Expansion", "Expansion"),
    "security": Text("Security", "Sécurité"),
    "creativity": Text("Creativity", "Créativité"),
    "intuition": Text("Intuition", "Intuition"),
}


def tell_ending(ending: str, voice: Voice) -> str:
    return voice.say(_ENDINGS.get(ending, _OTHER_ENDING))


def tell_sheet(edition: GloballianceEdition, sheet: Sheet, voice: Voice) -> list[SheetLine]:
    """The lines add up to the score. Astrology's have no points."""
    names = Names(edition, voice)
    lines = [SheetLine(voice.say(text), getattr(sheet, line)) for line, text in _LINES.items()]
    for bank, part in sheet.alliances.items():
        alliance = names.alliance(bank)
        lines.append(SheetLine(voice(f"{alliance} bank", f"Banque {alliance}"), part))
    for reading in sheet.astrology or ():
        if reading.character is not None and reading.traits is not None:
            theme = voice.say(_THEMES[reading.theme]) + voice(":", " :")
            traits, name = voice.say(reading.traits), names.character(reading.character)
            lines.append(SheetLine(f"{theme} {traits} ({name})"))
    return lines
