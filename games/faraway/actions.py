"""What a seat may do."""

from games.kit import Action, Public


class KeepRegions(Action):
    """F3: keep three of the five regions dealt, in any order."""

    cards: tuple[int, int, int]


class PlayRegion(Action):
    """F4: play a region from the hand, face down."""

    card: int


class DraftRegion(Action):
    """F6: take a region from the river."""

    card: Public[int]


class KeepSanctuary(Action):
    """F6: keep one of the sanctuaries drawn."""

    card: Public[int]
