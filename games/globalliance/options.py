"""What a match's creator may choose: endings, length, retirement, banker, astrology, pace."""

from typing import Annotated, Literal, Self

import msgspec
from msgspec import Meta

from games.kit import BadDocument, Catalog, Strict

_ = Catalog(__file__)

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

    def completed(self, seats: int) -> Self:
        if self.banker_seat is not None and self.banker_seat >= seats:
            raise BadDocument(
                _("banker_seat: must be a seat of this match, from 0 to {last}", last=seats - 1)
            )
        return msgspec.structs.replace(self, endings=tuple(sorted(set(self.endings))))


class Options2(Options):
    quick_turns: Annotated[
        bool,
        Meta(description="A turn ends by itself, unless the seat could place an immunity card."),
    ] = False
