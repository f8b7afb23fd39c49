"""The game as the kit sees it."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

from games.american_dictator import laws
from games.american_dictator.actions import ACTIONS, ACTIONS_2
from games.american_dictator.bot import Bot
from games.american_dictator.components import Box
from games.american_dictator.edition import DictatorEdition
from games.american_dictator.events import EVENTS, EVENTS_2, CardDrawn, DeckShuffled, Events, Rolled
from games.american_dictator.options import Options, Options2, completed
from games.american_dictator.pricing import DictatorPricing
from games.american_dictator.rules import choices, endings, flow
from games.american_dictator.rules.setup import set_up
from games.american_dictator.state import State, State2
from games.american_dictator.view import DictatorView, DictatorView2, view, view_2
from games.american_dictator.words import labels, questions, refusals, results, statement, story
from games.kit import (
    EVERYTHING,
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
)

_ = Catalog(__file__)


class AmericanDictator(Game[State]):
    slug = "american-dictator"
    name = "American Dictator"
    summary = _(
        "Buy, build up and conquer cities until you rule enough of them, or ruin everyone else."
    )
    min_seats = 2
    max_seats = 6

    state_type: type[State] = State
    view_type: type[DictatorView] = DictatorView
    options_type: type[Options] = Options
    sheet_type = endings.Sheet
    actions: Sequence[type[Action]] = ACTIONS
    events = EVENTS
    undoable: Sequence[type[Action]] = ACTIONS
    editions = ("house",)
    edition_type = Box
    pricing = DictatorPricing()
    ranks_by_elimination = False
    prompt_names = statement.PROMPT_NAMES

    def read_edition(self, document: Json) -> DictatorEdition:
        return DictatorEdition(document)

    def complete_options(self, options: Options, seats: int, turn_seconds: int | None) -> Options:
        return completed(options, turn_seconds)

    def initial(self, edition: DictatorEdition, options: Options, seats: int) -> State:
        return self.state_type.empty(edition, options, seats)

    def setup(self, state: State, dice: Dice) -> Events:
        return set_up(state, dice)

    def prompts(self, state: State) -> Mapping[int, Prompt]:
        return choices.prompts(state)

    def choices(self, state: State, seat: int) -> Sequence[Choice]:
        return choices.choices(state, seat)

    def decide(self, state: State, seat: int, action: Action, dice: Dice) -> Events:
        return flow.decide(state, seat, action, dice)

    def explain(self, state: State, seat: int, action: Action) -> Illegal:
        return refusals.explain(state, seat, action)

    def default(self, state: State, seat: int, dice: Dice) -> Action:
        return choices.default(state, seat)

    def bars_undo(self, event: Event, seat: int) -> bool:
        return isinstance(event, (Rolled, DeckShuffled, CardDrawn))

    def ending(self, state: State) -> str | None:
        return state.ending

    def score(self, state: State) -> list[Standing]:
        return endings.standings(state)

    def elimination_order(self, state: State) -> Sequence[int]:
        return state.bankrupt

    def turn_order(self, state: State) -> Sequence[int] | None:
        if state.first is None:
            return None
        return [*range(state.first, len(state.pawns)), *range(state.first)]

    def view(self, state: State, viewer: Viewer) -> DictatorView:
        return view(state, viewer, DictatorView)

    def ask(self, state: State, seat: int, voice: Voice) -> str:
        return questions.ask(state, seat, voice)

    def label(self, state: State, seat: int, choice: Choice, voice: Voice) -> Label:
        return labels.label(state, seat, choice, voice)

    def tell(self, edition: DictatorEdition, event: Any, voice: Voice) -> str:
        return story.tell(edition, event, voice)

    def rule_of(self, state: State, payment: Any, earlier: Sequence[Event]) -> str:
        return statement.rule_of(payment)

    def tell_ending(self, ending: str, voice: Voice) -> str:
        told = results.ENDINGS.get(ending)
        return voice.say(told) if told else super().tell_ending(ending, voice)

    def tell_sheet(
        self, edition: DictatorEdition, sheet: endings.Sheet, voice: Voice
    ) -> list[SheetLine]:
        return results.tell_sheet(sheet, voice)

    def bot(
        self,
        edition: DictatorEdition,
        view: DictatorView,
        seat: int,
        choices: Sequence[Choice],
        rng: random.Random,
    ) -> Action:
        return Bot(edition, view, seat, choices).action()

    def check(self, state: State) -> None:
        laws.check(state)

    def disguise(self, state: State, viewer: Viewer, rng: random.Random) -> None:
        if viewer != EVERYTHING:
            rng.shuffle(state.deck)


class AmericanDictator2(AmericanDictator):
    """Version 2. The rules are shared, and ask the state where the two versions differ."""

    rules_version = 2
    state_type = State2
    view_type = DictatorView2
    options_type = Options2
    actions = ACTIONS_2
    events = EVENTS_2
    undoable = ACTIONS_2
    ranks_by_elimination = True

    def view(self, state: State, viewer: Viewer) -> DictatorView2:
        assert isinstance(state, State2)
        return view_2(state, viewer)


game = AmericanDictator()
game.later_versions = (AmericanDictator2(),)
