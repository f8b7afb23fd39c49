"""D1–D3: the shape of an edition's document."""

from typing import Annotated

from msgspec import Meta

from games.kit import Strict, Text, named

Id = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9_-]*$", max_length=40)]
Amount = Annotated[int, Meta(ge=5, le=100_000, multiple_of=5)]


class Place(Strict, tag_field="kind", tag=named()):
    id: Id
    name: Text


class City(Place):
    price: Amount
    improvement_cost: Annotated[int, Meta(ge=10, le=100_000, multiple_of=10)]
    rents: tuple[Amount, Amount, Amount, Amount]
    """Bare, then with a golf course, a resort and a tower."""

    @property
    def refund(self) -> int:
        """D20: what the Treasury gives for one improvement."""
        return self.improvement_cost // 2


class GetElected(Place):
    pass


class Casino(Place):
    pass


class OnIce(Place):
    pass


class QuestionableDecisions(Place):
    pass


class SupremeCourt(Place):
    pass


Square = City | GetElected | Casino | OnIce | QuestionableDecisions | SupremeCourt


class Decision(Strict, tag_field="effect", tag=named(), kw_only=True):
    id: Id
    text: Text
    """The story. The game words the effect itself, so the two can't disagree."""
    copies: Annotated[int, Meta(ge=1, le=10)] = 1


class Gain(Decision):
    amount: Amount


class Pay(Decision):
    amount: Amount


class CollectFromEach(Decision):
    amount: Amount


class PayEach(Decision):
    amount: Amount


class PayPerImprovement(Decision):
    amount: Amount


class MoveTo(Decision):
    to: Id


class MoveBy(Decision):
    steps: Annotated[int, Meta(ge=-99, le=99)]


class GoOnIce(Decision):
    pass


class SendOnIce(Decision):
    pass


class FreeImprovement(Decision):
    pass


class LoseImprovement(Decision):
    pass


class FreeConquest(Decision):
    pass


class TakeJustice(Decision):
    pass


class Pardoned(Decision):
    pass


Card = (
    Gain
    | Pay
    | CollectFromEach
    | PayEach
    | PayPerImprovement
    | MoveTo
    | MoveBy
    | GoOnIce
    | SendOnIce
    | FreeImprovement
    | LoseImprovement
    | FreeConquest
    | TakeJustice
    | Pardoned
)


class Box(Strict):
    """A board, clockwise from Get Elected, and a deck of Questionable Decisions."""

    name: Text
    about: Text
    corners: tuple[int, int, int, int, int]
    """The squares at the pentagon's corners, for drawing it."""
    squares: Annotated[list[Square], Meta(max_length=100)]
    cards: Annotated[list[Card], Meta(min_length=1, max_length=200)]
