"""The text of each prompt."""

from games.faraway.components import ROUNDS
from games.faraway.state import State
from games.kit import Voice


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
