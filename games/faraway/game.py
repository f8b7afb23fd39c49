"""Faraway as the kit sees it: who owes what, and which phase answers each action."""

import random
from collections.abc import Iterator, Mapping, Sequence

from games.faraway import bot, laws
from games.faraway.actions import DraftRegion, KeepRegions, KeepSanctuary, PlayRegion
from games.faraway.components import MAX_SEATS, Cards
from games.faraway.edition import FarawayEdition
from games.faraway.events import EVENTS, RegionDrafted, RegionPlayed, RegionsKept, SanctuaryKept
from games.faraway.rules import dealing, drafting, exploring, scoring
from games.faraway.rules.scoring import Sheet, Tableau
from games.faraway.state import Explorer, Options, State
from games.faraway.view import View, view_of
from games.faraway.words import labels, questions, results, story
from games.faraway.words.refusals import refusal
from games.kit import (
    Action,
    Catalog,
    Choice,
    Dice,
    Event,
    Game,
    Illegal,
    Json,
    Label,
    Prompt,
    SheetLine,
    Standing,
    Viewer,
    Voice,
    action_of,
)

_ = Catalog(__file__)


class Faraway(Game[State]):
    slug = "faraway"
    name = "Faraway"
    summary = _("Lay eight regions from left to right, then score them on the way back.")
    min_seats = 2
    max_seats = MAX_SEATS

    state_type = State
    view_type = View
    options_type = Options
    sheet_type = Sheet
    pad_type = Tableau
    edition_type = Cards
    prompt_names = {
        "keep_regions": _.context("prompt", "starting hand"),
        "play_region": _.context("prompt", "region to play"),
        "draft_region": _.context("prompt", "region to take"),
        "keep_sanctuary": _.context("prompt", "sanctuary to keep"),
    }
    editions = ("base",)
    actions = (KeepRegions, PlayRegion, DraftRegion, KeepSanctuary)
    events = EVENTS
    undoable = actions

    def read_edition(self, document: Json) -> FarawayEdition:
        return FarawayEdition(document)

    def initial(self, edition: FarawayEdition, options: Options, seats: int) -> State:
        return State(
            edition,
            options.advanced_setup,
            seats=[Explorer() for _ in range(seats)],
            region_deck=sorted(edition.regions),
            sanctuary_deck=sorted(edition.sanctuaries),
        )

    def setup(self, state: State, dice: Dice) -> Iterator[Event]:
        return dealing.deal(state, dice)

    def prompts(self, state: State) -> Mapping[int, Prompt]:
        if state.phase == "exploring":
            prompt = Prompt("play_region", state.round)
            return {seat: prompt for seat, each in enumerate(state.seats) if each.face_down is None}
        if state.phase == "setup":
            return dict.fromkeys(dealing.yet_to_keep(state), Prompt("keep_regions"))
        seat = drafting.whose_turn(state)
        if seat is None:
            return {}
        drafts = drafting.must_draft(state, state.seats[seat])
        return {seat: Prompt("draft_region" if drafts else "keep_sanctuary", state.round)}

    def choices(self, state: State, seat: int) -> Sequence[Choice]:
        edition, explorer = state.edition, state.seats[seat]
        if state.phase == "exploring":
            return [edition.plays[card] for card in explorer.hand]
        if state.phase == "setup":
            return dealing.ways_to_keep(explorer.hand)
        if drafting.must_draft(state, explorer):
            return [edition.drafts[card] for card in state.river]
        return [edition.keeps[card] for card in explorer.candidates]

    def decide(self, state: State, seat: int, action: Action, dice: Dice) -> Iterator[Event]:
        match action:
            case PlayRegion():
                return exploring.play_region(state, seat, action.card)
            case DraftRegion():
                return drafting.draft_region(state, seat, action.card)
            case KeepSanctuary():
                return drafting.keep_sanctuary(state, seat, action.card)
            case KeepRegions():
                return dealing.keep_regions(state, seat, action.cards, dice)
        raise TypeError(f"{action!r} is not an action of Faraway")

    def explain(self, state: State, seat: int, action: Action) -> Illegal:
        return refusal(state, self.prompts(state)[seat].kind, action)

    def bars_undo(self, event: Event, seat: int) -> bool:
        """F13: anything but the seat's own choice turns up a card, or comes with one that does."""
        own = RegionsKept | RegionPlayed | RegionDrafted | SanctuaryKept
        return not (isinstance(event, own) and event.seat == seat)

    def ending(self, state: State) -> str | None:
        return "completed" if state.phase == "over" else None

    def score(self, state: State) -> list[Standing]:
        return scoring.standings(state)

    def score_pad(self, edition: FarawayEdition, request: Tableau) -> tuple[int, Sheet]:
        sheet = scoring.score_tableau(edition, request)
        return sheet.fame, sheet

    def view(self, state: State, viewer: Viewer) -> View:
        return view_of(state, viewer)

    def ask(self, state: State, seat: int, voice: Voice) -> str:
        return voice.say(questions.ask(state, seat, self.prompts(state)[seat].kind))

    def label(self, state: State, seat: int, choice: Choice, voice: Voice) -> Label:
        return Label(voice.say(labels.label(state.edition, action_of(choice), voice.lang)))

    def tell(self, edition: FarawayEdition, event: Event, voice: Voice) -> str:
        return voice.say(story.tell(edition, event, voice))

    def tell_sheet(self, edition: FarawayEdition, sheet: Sheet, voice: Voice) -> list[SheetLine]:
        return results.tell_sheet(edition, sheet, voice)

    def bot(
        self,
        edition: FarawayEdition,
        view: View,
        seat: int,
        choices: Sequence[Choice],
        rng: random.Random,
    ) -> Action:
        return bot.choose(edition, view.seats[seat], choices)

    def check(self, state: State) -> None:
        laws.check(state)

    def disguise(self, state: State, viewer: Viewer, rng: random.Random) -> None:
        laws.disguise(state, viewer, rng)


game = Faraway()
