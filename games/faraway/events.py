"""What can happen in Faraway, and what each fact does to the state."""

from bisect import insort

from games.faraway.state import State
from games.kit import Event, Private, Public, named


class FarawayEvent(Event, tag=named("faraway.")):
    """F13: a field is seen by all (`Public`), by its seat (`Private`), or by nobody."""


class DecksShuffled(FarawayEvent):
    """F2: the order of both decks, top card first."""

    regions: list[int]
    sanctuaries: list[int]

    def apply(self, state: State) -> None:
        state.region_deck = self.regions.copy()
        state.sanctuary_deck = self.sanctuaries.copy()


class RegionsDealt(FarawayEvent):
    """F2, F3: a seat's first hand."""

    seat: Public[int]
    count: Public[int]
    cards: Private[list[int]]

    def apply(self, state: State) -> None:
        del state.region_deck[: self.count]
        state.seats[self.seat].hand = sorted(self.cards)


class RegionsKept(FarawayEvent):
    """F3: a seat kept three regions and gave the others back."""

    seat: Public[int]
    cards: Private[list[int]]
    returned: Private[list[int]]

    def apply(self, state: State) -> None:
        state.seats[self.seat].hand = self.cards.copy()
        state.region_deck += self.returned


class RegionsReshuffled(FarawayEvent):
    """F3: the new order of the region deck."""

    regions: list[int]

    def apply(self, state: State) -> None:
        state.region_deck = self.regions.copy()


class RoundStarted(FarawayEvent):
    """F2, F8: a round, with its river. The last has none."""

    round: Public[int]
    river: Public[list[int]]

    def apply(self, state: State) -> None:
        del state.region_deck[: len(self.river)]
        state.river = self.river.copy()
        state.round = self.round
        state.phase = "exploring"
        state.order = []
        for explorer in state.seats:
            explorer.short = 0


class RegionPlayed(FarawayEvent):
    """F4: a seat laid a region face down."""

    seat: Public[int]
    card: Private[int]

    def apply(self, state: State) -> None:
        explorer = state.seats[self.seat]
        explorer.hand.remove(self.card)
        explorer.face_down = self.card


class RegionsRevealed(FarawayEvent):
    """F4: each seat's card, and the order of turns that they give."""

    cards: Public[list[int]]
    order: Public[list[int]]

    def apply(self, state: State) -> None:
        for explorer, card in zip(state.seats, self.cards, strict=True):
            explorer.regions.append(card)
            explorer.face_down = None
        state.order = self.order.copy()
        state.phase = "drafting"


class SanctuariesDrawn(FarawayEvent):
    """F5: a seat drew `count` sanctuaries, which is `short` fewer than its due (F7)."""

    seat: Public[int]
    count: Public[int]
    short: Public[int]
    cards: Private[list[int]]

    def apply(self, state: State) -> None:
        del state.sanctuary_deck[: self.count]
        explorer = state.seats[self.seat]
        explorer.candidates += self.cards
        explorer.short = self.short


class DrawToppedUp(SanctuariesDrawn):
    """F7: a seat whose draw was short drew from the sanctuaries returned since."""


class RegionDrafted(FarawayEvent):
    """F6: a seat took a region from the river."""

    seat: Public[int]
    card: Public[int]

    def apply(self, state: State) -> None:
        explorer = state.seats[self.seat]
        state.river.remove(self.card)
        insort(explorer.hand, self.card)
        explorer.drafted.append(self.card)


class SanctuaryKept(FarawayEvent):
    """F6: a seat kept a sanctuary, and the others went under the deck."""

    seat: Public[int]
    card: Public[int]
    returned: Private[list[int]]

    def apply(self, state: State) -> None:
        explorer = state.seats[self.seat]
        explorer.sanctuaries.append(self.card)
        explorer.candidates = []
        state.sanctuary_deck += self.returned


class RegionDiscarded(FarawayEvent):
    """F8: the river's last card left the game."""

    card: Public[int]

    def apply(self, state: State) -> None:
        state.river.remove(self.card)
        state.discarded.append(self.card)


class JourneyEnded(FarawayEvent):
    """The eighth round is over."""

    def apply(self, state: State) -> None:
        state.phase = "over"
        state.order = []


EVENTS = (
    DecksShuffled,
    RegionsDealt,
    RegionsKept,
    RegionsReshuffled,
    RoundStarted,
    RegionPlayed,
    RegionsRevealed,
    SanctuariesDrawn,
    DrawToppedUp,
    RegionDrafted,
    SanctuaryKept,
    RegionDiscarded,
    JourneyEnded,
)
