"""Endings and score sheets in words."""

from games.american_dictator.rules.endings import Sheet
from games.kit import Catalog, SheetLine, Voice

_ = Catalog(__file__)

ENDINGS = {
    "cities": _("The winner controls enough cities to rule."),
    "bankruptcy": _("Everyone else is bankrupt."),
    "round_limit": _("The last round is over: most cities wins, then the highest net worth."),
}


def tell_sheet(sheet: Sheet, voice: Voice) -> list[SheetLine]:
    """Only cities are points. Money, which breaks ties, is told in the text."""
    if sheet.bankrupt:
        notes = [_("Bankrupt (number {order} to leave)", order=sheet.bankrupt)]
    else:
        notes = [
            _("Cash: {sum:money}", sum=sheet.cash),
            _("Cities, at their price: {sum:money}", sum=sheet.city_value),
            _("Improvements, at half cost: {sum:money}", sum=sheet.improvement_value),
            _("Net worth, which breaks ties: {sum:money}", sum=sheet.net_worth),
        ]
    points = SheetLine(voice.say(_("Cities")), sheet.cities)
    return [points, *(SheetLine(voice.say(note)) for note in notes)]
