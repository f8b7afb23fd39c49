"""What a match's creator may choose: endings, length, retirement, banker and astrology."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from games.kit import BadDocument, Strict

OptionalEnding = Literal["home_complete", "last_hotel", "last_character"]
Ending = Literal["home_complete", "last_hotel", "last_character", "max_rounds", "retirement_age"]


class Options(Strict):
    endings: Annotated[
        tuple[OptionalEnding, ...], Meta(description="What ends the match before its last round.")
    ] = ("last_character", "last_hotel")
    max_rounds: Annotated[
        int, Meta(ge=1, le=1_000, description="The most turns that each seat plays.")
    ] = 60
    retirement_age: (
        Annotated[
            int, Meta(ge=22, le=1_000, description="The match ends when a pioneer is this old.")
        ]
        | None
    ) = None
    banker_seat: (
        Annotated[int, Meta(ge=0, description="The seat that gets the banker's end bonus.")] | None
    ) = None
    astrology: Annotated[bool, Meta(description="Add a reading to each score sheet.")] = False

    def completed(self, seats: int) -> "Options":
        if self.banker_seat is not None and self.banker_seat >= seats:
            raise BadDocument(
                f"banker_seat: must be a seat of this match, from 0 to {seats - 1}",
                f"banker_seat : il faut un siège de cette partie, de 0 à {seats - 1}",
            )
        return msgspec.structs.replace(self, endings=tuple(sorted(set(self.endings))))
