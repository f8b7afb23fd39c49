"""Laws of display: views, scores and texts work at every moment, for everyone."""

from typing import Any

import msgspec

from games.kit.documents import canonical
from games.kit.game import Game
from games.kit.harness.record import loggable
from games.kit.harness.verdict import require, require_same
from games.kit.messages import Event
from games.kit.prompts import OneOf, Template
from games.kit.table import Table
from games.kit.visibility import EVERYTHING, SPECTATOR, hidden, mask
from games.kit.words import LANGUAGES, Label, Message, Text, Voice

# These names break any sentence that is formatted a second time.
VOICES = [Voice(lang, ["Zoé {name}", "100%s {", None]) for lang in LANGUAGES]


def check_text(text: object, about: object) -> None:
    require(not isinstance(text, Message | Text), "a text must go through `voice.say`", text, about)
    require(isinstance(text, str), "a text is not a string", text, about)
    require(str(text).strip(), "a text is empty", about)
    require("UNSET" not in str(text), "a text shows a hidden field", text, about)


def check_views(game: Game[Any], state: Any, seats: int) -> None:
    for viewer in (*range(seats), SPECTATOR, EVERYTHING):
        view = game.view(state, viewer)
        require(isinstance(view, game.view_type), "a view is not a view_type", view)
        try:
            msgspec.json.decode(msgspec.json.encode(view), type=game.view_type)
        except msgspec.ValidationError as error:
            require(False, "a view does not fit view_type", str(error), viewer)


def check_told(table: Table[Any], event: Event) -> None:
    for viewer in (*range(table.seats), SPECTATOR, EVERYTHING):
        if viewer in (SPECTATOR, EVERYTHING, getattr(event, "seat", None)):
            for voice in VOICES:
                check_text(told(table, mask(event, viewer), voice), event)


def told(table: Table[Any], masked: Event, voice: Voice) -> str:
    """A masked event in words. If `tell` raises, a note names the fields that it was not shown."""
    try:
        return table.game.tell(table.edition, masked, voice)
    except Exception as error:
        if withheld := [name for name in masked.__struct_fields__ if hidden(getattr(masked, name))]:
            error.add_note(f"`tell` was not shown {', '.join(withheld)}: test with `hidden`")
        raise


def check_prompt_words(game: Game[Any], state: Any, seat: int) -> None:
    for voice in VOICES:
        check_text(game.ask(state, seat, voice), game.prompts(state)[seat])
        for choice in game.choices(state, seat):
            label = game.label(state, seat, choice, voice)
            require(isinstance(label, Label), "`label` must return a Label", label, choice)
            check_text(label.text, choice)
            for field, labelled in (label.values or {}).items():
                param = choice.params.get(field) if isinstance(choice, Template) else None
                values = list(param.values) if isinstance(param, OneOf) else None
                law = f"the labels of `{field}` do not follow its OneOf"
                require_same([each.value for each in labelled], values, law)
                for each in labelled:
                    check_text(each.label, each.value)


def check_score(table: Table[Any], state: Any) -> None:
    game = table.game
    standings = game.score(state)
    seats = [standing.seat for standing in standings]
    require(seats == list(range(table.seats)), "the standings are not in seat order", seats)
    ranks = sorted(standing.rank for standing in standings)
    require(all(rank == 1 + ranks.index(rank) for rank in ranks), "ranks go 1, 1, 3", ranks)
    loggable(standings)
    out = game.elimination_order(state)
    last = [standings[seat].rank for seat in out]
    law = "seats that are out do not rank last, the earliest lowest"
    require(last == [table.seats - place for place in range(len(out))], law, out, last)
    if game.sheet_type is None:
        return
    for standing in standings:
        sheet = msgspec.json.decode(canonical(standing.sheet), type=game.sheet_type)
        require_same(standing.sheet, sheet, "a score sheet does not survive JSON")
        for voice in VOICES:
            for line in game.tell_sheet(table.edition, sheet, voice):
                check_text(line.text, sheet)
