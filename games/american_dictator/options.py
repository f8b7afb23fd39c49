"""What a match's creator may choose."""

from typing import Annotated

import msgspec
from msgspec import Meta

from games.kit import Strict


class Options(Strict):
    long_game: Annotated[bool, Meta(description="No city target: the last solvent seat wins.")] = (
        False
    )
    max_rounds: Annotated[
        int, Meta(ge=1, le=2000, description="After this round, most cities wins.")
    ] = 200
    overrule_seconds: (
        Annotated[int, Meta(ge=1, le=604_800, description="The Justice's time to overrule.")] | None
    ) = None


class Options2(Options):
    free_trade: Annotated[
        bool, Meta(description="Cities may be sold to rivals in any turn, not only in debt.")
    ] = False
    quick_turns: Annotated[
        bool,
        Meta(
            description="Attacks are automatic, and so is a turn's end with nothing new to build."
        ),
    ] = False


def completed(options: Options, turn_seconds: int | None) -> Options:
    """D19: the Justice has a quarter of the turn clock, and at least 5 s."""
    if options.overrule_seconds is not None or turn_seconds is None:
        return options
    return msgspec.structs.replace(options, overrule_seconds=max(5, turn_seconds // 4))
