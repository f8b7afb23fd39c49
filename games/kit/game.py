"""What a game must provide, and what it gets for nothing."""

import inspect
import random
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from games.kit.dice import Dice
from games.kit.documents import Json, read_json
from games.kit.edition import Edition, Strict
from games.kit.messages import Action, Event, type_of
from games.kit.pricing import Pricing
from games.kit.prompts import Choice, Illegal, Prompt, action_of, random_action
from games.kit.visibility import Viewer, data_of
from games.kit.words import Catalog, Label, Message, SheetLine, Text, Voice

_ = Catalog(__file__)

S = TypeVar("S", bound=msgspec.Struct)


class NoOptions(Strict):
    """The options of a game that has none."""


class Standing(msgspec.Struct, frozen=True):
    seat: int
    rank: int
    score: int
    sheet: Any


def ranked(keys: Sequence[Any]) -> list[int]:
    """Each seat's rank, the highest key first. Equal keys share a rank: 1, 1, 3."""
    return [1 + sum(other > key for other in keys) for key in keys]


class Game(ABC, Generic[S]):
    """One version of one game's rules, over a state `S` that is exactly the fold of its events.

    A game holds no state of its own, does no I/O, and knows neither the time nor the players.
    """

    slug: str
    name: str
    summary: Text | Message | str = Text("")
    min_seats: int
    max_seats: int

    rules_version: int = 1
    earlier: Sequence["Game[Any]"] = ()
    """The same game under each older `rules_version`. Their matches go on under them."""
    later_versions: Sequence["Game[Any]"] = ()
    """The same game under newer rules, which a match gets only if its creator asks for them."""

    state_type: type[S]
    view_type: type[msgspec.Struct]
    options_type: type[msgspec.Struct] = NoOptions
    sheet_type: type[msgspec.Struct] | None = None
    actions: Sequence[type[Action]]
    events: Sequence[type[Event]]

    editions: Sequence[str] = ()
    """Built-in editions, the default first. Each is `editions/NAME.json` in the game's package."""
    edition_type: type[msgspec.Struct] | None = None
    """The shape of an edition's document, for its JSON Schema."""

    pad_type: type[msgspec.Struct] | None = None
    """What `score_pad` takes, if the game has one."""

    pricing: Pricing | None = None
    """Set by a game that keeps `state.ledger`, to have each choice shown with its exact price."""
    ranks_by_elimination: bool = True
    """False for rules that were released without `elimination_order`, whose ranks must stand."""

    undoable: Sequence[type[Action]] = ()
    """The actions that a seat may take back, unless `bars_undo` says otherwise."""

    prompt_names: Mapping[str, Message] = {}
    """What the console calls each kind of prompt. It shows any other by its `kind`."""

    # Setting a match up

    def builtin_edition(self, name: str) -> Json:
        folder = Path(inspect.getfile(type(self))).parent
        return read_json((folder / "editions" / f"{name}.json").read_bytes())

    def read_edition(self, document: Json) -> Edition:
        """Check a document. Raises `BadDocument`, naming the card and the field."""
        return Edition(document)

    def complete_options(self, options: Any, seats: int, turn_seconds: int | None) -> Any:
        """Fill in defaults that depend on the match; twice is as once. Raises `BadDocument`."""
        return options

    @abstractmethod
    def initial(self, edition: Any, options: Any, seats: int) -> S:
        """The state before any event. `view` and `score` must work on it."""

    def setup(self, state: S, dice: Dice) -> Iterator[Event]:
        """Shuffle and deal. As in `decide`, each event is applied as it is yielded."""
        return iter(())

    # Playing

    @abstractmethod
    def prompts(self, state: S) -> Mapping[int, Prompt]:
        """Who owes which decision; empty at the end. Replay calls it: keep it cheap."""

    @abstractmethod
    def choices(self, state: S, seat: int) -> Sequence[Choice]:
        """All that a prompted seat may do, and never empty. Nothing else is legal."""

    @abstractmethod
    def decide(self, state: S, seat: int, action: Any, dice: Dice) -> Iterator[Event]:
        """What follows from an action that a choice admits, up to the next prompt or the end.

        Each event is applied as it is yielded, so a rule sees what the last one did. Nothing but
        an event may change the state.
        """

    def explain(self, state: S, seat: int, action: Any) -> Illegal:
        """Why no choice admits this action. It may say nothing that the seat can't see."""
        return Illegal(
            None,
            _("That is not one of your choices."),
        )

    def default(self, state: S, seat: int, dice: Dice) -> Action:
        """What a timeout plays."""
        return action_of(dice.roll(self.choices(state, seat)))

    def bars_undo(self, event: Event, seat: int) -> bool:
        """Whether this event makes final the action of `seat` that led to it.

        It must if it records dice, shows that seat anything that was hidden from it, or deals
        anyone a card. Replay asks it too, so the answer depends on the event alone.
        """
        return False

    @abstractmethod
    def ending(self, state: S) -> str | None:
        """How the game ended, or None while it goes on."""

    @abstractmethod
    def score(self, state: S) -> list[Standing]:
        """A standing for each seat, in seat order. Resignations can call it at any prompt."""

    def elimination_order(self, state: S) -> Sequence[int]:
        """The seats that are out, the earliest first. Under any ending they rank below the rest."""
        return ()

    def score_pad(self, edition: Any, request: Any) -> tuple[int, Any]:
        """The score and sheet of a position, with no match. Raises `BadDocument`."""
        raise LookupError(f"{self.slug} has no score pad")

    def turn_order(self, state: S) -> Sequence[int] | None:
        """The seats from first to last, if the game has a first player."""
        return None

    # Showing

    @abstractmethod
    def view(self, state: S, viewer: Viewer) -> msgspec.Struct:
        """The table as this viewer may see it. It must work after any event, mid-action too."""

    def ask(self, state: S, seat: int, voice: Voice) -> str:
        """A prompt's text."""
        return self.prompts(state)[seat].kind.replace("_", " ").capitalize()

    def label(self, state: S, seat: int, choice: Choice, voice: Voice) -> Label:
        """A choice in words, for its button."""
        action = action_of(choice)
        words = [type_of(action).replace("_", " ").capitalize()]
        return Label(" ".join(words + [str(v) for v in msgspec.structs.astuple(action)]))

    def tell(self, edition: Any, event: Any, voice: Voice) -> str:
        """An event in words. It comes masked for the listener: test its fields with `hidden`."""
        facts = ", ".join(f"{field} {value}" for field, value in data_of(event).items())
        return f"{type_of(event)}: {facts}" if facts else type_of(event)

    def rule_of(self, state: S, payment: Any, earlier: Sequence[Event]) -> str | None:
        """The numbered rule behind a `Payment`, for the statements of the seats at its two ends.

        `earlier` are the events of the same action, and `state` is what they have left. The answer
        may depend on nothing that those seats can't see.
        """
        return None

    def tell_ending(self, ending: str, voice: Voice) -> str:
        """One of `ending`'s answers in words."""
        return voice.say(_("The game is over."))

    def tell_sheet(self, edition: Any, sheet: Any, voice: Voice) -> list[SheetLine]:
        """A `sheet_type` in words, line by line."""
        return []

    def bot(
        self, edition: Any, view: Any, seat: int, choices: Sequence[Choice], rng: random.Random
    ) -> Action:
        """Play a seat from what that seat sees."""
        return random_action(choices, rng)

    # What the shared tests need

    def check(self, state: S) -> None:
        """Assert the game's own laws. The harness calls it after every action."""

    def disguise(self, state: S, viewer: Viewer, rng: random.Random) -> None:
        """Shuffle, in place, all that this viewer can't see. The harness then looks for leaks."""
