"""A card's face in words, so that a match can be played without pictures."""

from collections.abc import Mapping, Sequence

from games.faraway.components import BIOMES, Region, Sanctuary
from games.kit import Text, Voice

_COLOURS = {
    "red": Text("red", "rouge"),
    "green": Text("green", "vert"),
    "blue": Text("blue", "bleu"),
    "yellow": Text("yellow", "jaune"),
}
_THINGS = {
    "stone": Text("stone", "pierre"),
    "chimera": Text("chimera", "chimère"),
    "thistle": Text("thistle", "chardon"),
    "clue": Text("clue", "indice"),
    "night": Text("night card", "carte de nuit"),
    "biome_set": Text("set of four colours", "série de quatre couleurs"),
}


def plural(count: int, noun: str, voice: Voice) -> str:
    """French keeps the singular for zero."""
    return f"{count} {noun}{'s' if count > 1 or not (count or voice.french) else ''}"


def amounts(counts: Mapping[str, int], voice: Voice) -> str:
    """`2 stones and 1 thistle`."""
    return voice.join(plural(n, voice.say(_THINGS[thing]), voice) for thing, n in counts.items())


def reward(fame: int, per: Sequence[str], voice: Voice) -> str:
    """`2 fame per green or yellow card`."""
    points = voice(f"{fame} fame", f"{fame} de renommée")
    if not per:
        return points
    if per[0] in BIOMES:
        colours = voice(" or ", " ou ").join(voice.say(_COLOURS[biome]) for biome in per)
        return voice(f"{points} per {colours} card", f"{points} par biome {colours}")
    return f"{points} {voice('per', 'par')} {voice.say(_THINGS[per[0]])}"


def describe(card: Region | Sanctuary, voice: Voice) -> str:
    """`region 17 (blue; shows 1 stone; needs 2 chimeras; 3 fame per stone)`."""
    kind = [voice.say(_COLOURS[card.biome]) if card.biome else voice("no colour", "sans couleur")]
    if card.night:
        kind.append(voice("night", "nuit"))
    parts = [", ".join(kind)]
    if shown := card.symbols.counts() | ({"clue": card.clues} if card.clues else {}):
        parts.append(f"{voice('shows', 'montre')} {amounts(shown, voice)}")
    if isinstance(card, Region) and (needs := card.needs.counts()):
        parts.append(f"{voice('needs', 'exige')} {amounts(needs, voice)}")
    if card.fame:
        parts.append(reward(card.fame, card.per, voice))
    if isinstance(card, Region):
        name = voice("region", "la région")
    else:
        name = voice("sanctuary", "le sanctuaire")
    face = voice("; ", "\u00a0; ").join(parts)
    return f"{name} {card.number} ({face})"
