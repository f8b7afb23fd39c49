"""Endings and score sheets in words."""

from games.american_dictator.rules.endings import Sheet
from games.kit import SheetLine, Text, Voice

ENDINGS = {
    "cities": Text(
        "The winner controls enough cities to rule.",
        "Le vainqueur contrôle assez de villes pour régner.",
    ),
    "bankruptcy": Text("Everyone else is bankrupt.", "Tous les autres ont fait faillite."),
    "round_limit": Text(
        "The last round is over: most cities wins, then the highest net worth.",
        "La dernière manche est jouée : le nombre de villes l'emporte, puis la fortune.",
    ),
}


def tell_sheet(sheet: Sheet, v: Voice) -> list[SheetLine]:
    """Only cities are points. Money, which breaks ties, is told in the text."""
    lines = [SheetLine(v("Cities", "Villes"), sheet.cities)]
    if sheet.bankrupt:
        order = sheet.bankrupt
        text = v(f"Bankrupt (number {order} to leave)", f"Faillite (départ numéro {order})")
        return [*lines, SheetLine(text)]
    sums = (
        (v("Cash:", "Argent :"), sheet.cash),
        (v("Cities, at their price:", "Villes, à leur prix :"), sheet.city_value),
        (
            v("Improvements, at half cost:", "Améliorations, à moitié prix :"),
            sheet.improvement_value,
        ),
        (v("Net worth, which breaks ties:", "Fortune, qui départage :"), sheet.net_worth),
    )
    return lines + [SheetLine(f"{words} {v.money(dollars)}") for words, dollars in sums]
