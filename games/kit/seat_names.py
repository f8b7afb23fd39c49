"""What sentences call a seat: its player, its bot or its number, and never two seats alike."""

import unicodedata

BOT_NAMES = ("Astro", "Bolt", "Cosmo", "Dynamo", "Echo", "Flux", "Gizmo", "Helix")
_RIGHT_TO_LEFT = {"R", "AL", "AN"}


def bot_name(seat: int) -> str:
    return BOT_NAMES[seat] if seat < len(BOT_NAMES) else str(seat + 1)


def outline(name: str) -> str:
    """A name's bare letters in lower case, then `0` if it has digits: `siege0` for `Siège 12`."""
    plain = unicodedata.normalize("NFKD", name).casefold()
    return "".join(filter(str.isalpha, plain)) + "0" * any(map(str.isdigit, plain))


def isolated(name: str) -> str:
    """A right-to-left name between FSI and PDI, so that it can't reorder the words around it."""
    if _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, name)):
        return name
    return f"\u2068{name}\u2069"
