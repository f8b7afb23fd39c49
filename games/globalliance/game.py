"""Globalliance as the kit's `Game`."""

import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from games.globalliance import events, laws
from games.globalliance.actions import ACTIONS, ACTIONS_2
from games.globalliance.bots import look_ahead, one_move
from games.globalliance.components import Box
from games.globalliance.edition import GloballianceEdition
from games.globalliance.events import EVENTS, EVENTS_2
from games.globalliance.options import Options, Options2
from games.globalliance.pricing import GloballiancePricing
from games.globalliance.rules import choices, scoring, setup, timeouts, turn
from games.globalliance.state import State, State2, initial
from games.globalliance.view import View, view_of
from games.globalliance.words import labels, questions, refusals, results, statement, story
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
)

_ = Catalog(__file__)

_DICE = (
    *(events.RolledOff, events.DiceRolled, events.BetRolled, events.LotteryDrawn),
    *(events.CardsShuffled, events.CharactersShuffled),
)
_REVEALS = (events.PicksRevealed, events.CardDrawn, events.CharacterDrawn)


class Globalliance(Game[State]):
    slug = "globalliance"
    name = "Globalliance"
    summary = _("Travel the world, buy shares in its hotels, staff them, and retire the richest.")
    min_seats = 2
    max_seats = 8

    state_type: type[State] = State
    view_type = View
    options_type: type[Options] = Options
    sheet_type = scoring.Sheet
    actions: Sequence[type[Action]] = ACTIONS
    events: Sequence[type[Event]] = EVENTS
    undoable: Sequence[type[Action]] = ACTIONS
    editions = ("house",)
    edition_type = Box
    pricing = GloballiancePricing()
    prompt_names = statement.PROMPT_NAMES

    def read_edition(self, document: Json) -> GloballianceEdition:
        return GloballianceEdition(document)

    def complete_options(self, options: Options, seats: int, turn_seconds: int | None) -> Options:
        return options.completed(seats)

    def initial(self, edition: GloballianceEdition, options: Options, seats: int) -> State:
        return initial(self.state_type, edition, options, seats)

    def setup(self, state: State, dice: Dice) -> Iterator[Event]:
        return setup.open_table(state, dice)

    def prompts(self, state: State) -> Mapping[int, Prompt]:
        return choices.prompts(state)

    def choices(self, state: State, seat: int) -> Sequence[Choice]:
        return choices.choices(state, seat)

    def decide(self, state: State, seat: int, action: Action, dice: Dice) -> Iterator[Event]:
        return turn.decide(state, seat, action, dice)

    def explain(self, state: State, seat: int, action: Action) -> Illegal:
        return refusals.explain(state, seat, action)

    def default(self, state: State, seat: int, dice: Dice) -> Action:
        return timeouts.default(state, seat, dice)

    def bars_undo(self, event: Event, seat: int) -> bool:
        return isinstance(event, _DICE + _REVEALS)

    def ending(self, state: State) -> str | None:
        return state.ending if state.over else None

    def score(self, state: State) -> list[Standing]:
        return scoring.score(state)

    def turn_order(self, state: State) -> Sequence[int] | None:
        return state.order or None

    def view(self, state: State, viewer: Viewer) -> View:
        return view_of(state, viewer)

    def ask(self, state: State, seat: int, voice: Voice) -> str:
        return questions.ask(state, seat, voice)

    def label(self, state: State, seat: int, choice: Choice, voice: Voice) -> Label:
        return labels.label(state, seat, choice, voice)

    def tell(self, edition: GloballianceEdition, event: Event, voice: Voice) -> str:
        return story.tell(edition, event, voice)

    def rule_of(self, state: State, payment: Any, earlier: Sequence[Event]) -> str:
        return statement.rule_of(state, payment, earlier)

    def tell_ending(self, ending: str, voice: Voice) -> str:
        return results.tell_ending(ending, voice)

    def tell_sheet(
        self, edition: GloballianceEdition, sheet: scoring.Sheet, voice: Voice
    ) -> list[SheetLine]:
        return results.tell_sheet(edition, sheet, voice)

    def bot(
        self,
        edition: GloballianceEdition,
        view: View,
        seat: int,
        choices: Sequence[Choice],
        rng: random.Random,
    ) -> Action:
        return one_move.choose(edition, view, seat, choices, rng)

    def check(self, state: State) -> None:
        laws.check(state)

    def disguise(self, state: State, viewer: Viewer, rng: random.Random) -> None:
        laws.disguise(state, viewer, rng)


class Globalliance2(Globalliance):
    """Version 2 of the rules. Where they differ, the shared rules ask the state for its version."""

    rules_version = 2
    state_type = State2
    options_type = Options2
    actions = ACTIONS_2
    events = EVENTS_2
    undoable = ACTIONS_2

    def bot(
        self,
        edition: GloballianceEdition,
        view: View,
        seat: int,
        choices: Sequence[Choice],
        rng: random.Random,
    ) -> Action:
        return look_ahead.choose(edition, view, seat, choices, rng)


game = Globalliance()
game.later_versions = (Globalliance2(),)
