"""Each game's own Match, Event and Action, and the unions of them that the routes speak."""

from collections.abc import Sequence
from typing import Any

from api.catalog.uploads import NewEdition
from api.catalog.views import GameDescribed, PadScore
from api.disputes.views import DisputeShown
from api.http.paging import Page
from api.json_schema.components import (
    ANY_OBJECT,
    NULL,
    Components,
    holding,
    listed,
    narrowed,
    nullable,
    tagged,
)
from api.json_schema.messages import event_data, seen_action
from api.matches import shapes
from api.ratings.views import PlayerShown
from api.replay.changes import Change
from events.match import records
from events.match.sight import SeenEvent
from events.match.state import Origin
from games.kit import Event, Game, Json, Standing, registry
from games.kit.messages import type_of

NAMES: dict[Any, str] = {
    Change: "RecordedChange",
    DisputeShown: "Dispute",
    GameDescribed: "Game",
    Origin: "ForkOrigin",
    Page[DisputeShown]: "DisputePage",
    PlayerShown: "Player",
    Page[GameDescribed]: "GamePage",
    Page[SeenEvent]: "EventPage",
    SeenEvent: "Event",
    shapes.Acted: "Acted",
    shapes.ChoiceShown: "Choice",
    shapes.MatchShown: "Match",
    shapes.MatchSummary: "MatchSummary",
    shapes.NewMatch: "NewMatch",
    shapes.PromptShown: "Prompt",
    shapes.Result: "Result",
    shapes.SeatShown: "Seat",
    shapes.ValueShown: "ValueLabel",
    Standing: "Standing",
}
"""The API's own classes, by the names that clients know them by."""

RESERVED = ("Action", "AmendedResult", "Edition", "EditionUpload", "Export", "Pad", "View")

_ROLES = (
    *("Acted", "Action", "ActionSeen", "AgreedOptions", "AnyMatch", "AnyMatchSummary", "Choice"),
    "AnyNewMatch",
    *("Edition", "Event", "EventFrame", "Match", "MatchSummary", "NewMatch", "Options", "Pad"),
    *("Prompt", "Result", "Sheet", "Standing", "View"),
)
"""What every game's namespace calls its parts, whatever the game calls its classes."""


class GameTypes:
    """One version of one game's rules, under `SLUG.` if it is the default, else `SLUG.vN.`."""

    def __init__(self, api: Components, game: Game[Any], *, default: bool, latest: bool) -> None:
        self.api, self.game, self.default, self.latest = api, game, default, latest
        prefix = f"{game.slug}." if default else f"{game.slug}.v{game.rules_version}."
        given = {
            "Options": game.options_type,
            "Edition": game.edition_type,
            "Pad": game.pad_type,
            "Sheet": game.sheet_type,
            "View": game.view_type,
        }
        names = {shape: role for role, shape in given.items() if shape}
        self.own = own = Components(prefix, names=names, reserved=_ROLES)

        # What clients write comes first: a class that goes both ways keeps its optional fields.
        self.options = own.read(game.options_type)
        self.edition = own.read(game.edition_type) if game.edition_type else ANY_OBJECT
        self.pad = own.read(game.pad_type) if game.pad_type else None
        actions = {type_of(shape): own.read(shape) for shape in game.actions}
        self.action = own.put("Action", tagged("type", actions))
        self.view = own.sent(game.view_type)
        self.sheet = own.sent(game.sheet_type) if game.sheet_type else {}

        self._terms = {
            "game": {"enum": [game.slug]},
            "rules_version": {"enum": [game.rules_version]},
            "options": self._agreed_options(),
        }
        self._standings = listed(self._own(Standing, sheet=self.sheet))
        scored = self._own(shapes.Result, standings=self._standings, amended={"enum": [False]})
        result = {"anyOf": [scored, api.ref("AmendedResult"), NULL]}
        choices = listed(self._own(shapes.ChoiceShown, action=self.action))
        prompt = nullable(self._own(shapes.PromptShown, choices=choices))
        self._own(shapes.MatchSummary, **self._terms, result=result)
        match = self._own(
            shapes.MatchShown, **self._terms, result=result, prompt=prompt, view=self.view
        )
        self.event = self._events()
        self.acted = self._own(shapes.Acted, match=match, events=listed(self.event))
        self._new_match()

    def _own(self, shape: type, **fields: Json) -> Json:
        """One of the API's own types, narrowed to this game."""
        return self.own.put(NAMES[shape], narrowed(self.api.get(self.api.sent(shape)), **fields))

    def _agreed_options(self) -> Json:
        asked = self.own.get(self.options)
        agreed = {"description": "A match's options, with every default filled in."}
        if not self.game.options_type.__struct_config__.omit_defaults:
            agreed["required"] = list(asked["properties"])  # type: ignore[assignment]
        return self.own.put("AgreedOptions", asked | agreed)

    def _new_match(self) -> None:
        game = self.game
        bots = {"type": "integer", "minimum": 0, "maximum": game.max_seats, "default": 0}
        schema = narrowed(
            self.api.get(self.api.read(shapes.NewMatch)),
            game=self._terms["game"],
            seats={"type": "integer", "minimum": game.min_seats, "maximum": game.max_seats},
            bots=bots,
            options=self.options,
            rules_version={"enum": [game.rules_version, *(["latest"] if self.latest else [])]},
        )
        if not self.default:
            schema["required"] = [*schema["required"], "rules_version"]
        self.own.put("NewMatch", schema)

    def _events(self) -> Json:
        seen = narrowed(self.api.get(self.api.sent(SeenEvent)), view=self.view)
        varying = ("type", "data")
        frame = {
            "type": "object",
            "description": "What every event has, whatever its type.",
            "properties": {n: s for n, s in seen["properties"].items() if n not in varying},
            "required": [name for name in seen["required"] if name not in varying],
        }
        framed = self.own.put("EventFrame", frame)
        members = {}
        for shape in (*records.RECORDS, *self.game.events):
            typed = holding({"type": {"enum": [type_of(shape)]}, "data": self._data(shape)})
            members[type_of(shape)] = self.own.add(
                f"{shape.__name__}Event", {"allOf": [framed, typed]}
            )
        return self.own.put("Event", tagged("type", members))

    def _data(self, shape: type[Event]) -> Json:
        if not issubclass(shape, records.Record):
            return event_data(self.own, shape)
        shared = event_data(self.api, shape)
        match shape:
            case records.MatchCreated:
                secret = {"type": "string", "description": "Absent until the match is over."}
                fields = self._terms | {"secret": secret}
            case records.ActionTaken:
                seen = {type_of(one): seen_action(self.own, one) for one in self.game.actions}
                fields = {"action": self.own.put("ActionSeen", tagged("type", seen))}
            case records.MatchScored:
                fields = {"standings": self._standings}
            case _:
                return shared
        return self.own.add(shape.__name__, narrowed(self.api.get(shared), **fields))


def describe(api: Components, games: Sequence[Game[Any]]) -> list[GameTypes]:
    """Every version of these games. In `api`, what varies by game becomes a union of them."""
    amended = narrowed(api.get(api.sent(shapes.Result)), amended={"enum": [True]})
    api.put("AmendedResult", amended)
    versions = {game.slug: _versions(api, game) for game in games}
    every = [version for of_game in versions.values() for version in of_game]

    def replace(name: str, union: Json) -> None:
        text = api.get(api.ref(name)).get("description")
        api.put(name, ({"description": text} if text else {}) | union)

    for name in ("Match", "MatchSummary", "NewMatch"):
        by_game = {slug: _any_version(of_game, name) for slug, of_game in versions.items()}
        replace(name, tagged("game", by_game))
    # Two games may use one `type`, so only a game's own union has a discriminator.
    replace("Event", {"anyOf": [version.event for version in every]})
    replace("Acted", {"anyOf": [version.acted for version in every]})
    action = api.put("Action", {"anyOf": [version.action for version in every]})
    api.put("View", {"anyOf": [version.view for version in every]})
    edition = api.put("Edition", {"anyOf": [version.edition for version in every]})
    api.put("EditionUpload", {"anyOf": [api.read(NewEdition), edition]})

    pads = [version for version in every if version.pad]
    api.put("Pad", {"anyOf": [version.pad for version in pads]} if pads else {})
    sheet = {"anyOf": [version.sheet for version in pads]} if pads else {}
    for reference, fields in (
        (api.sent(shapes.ChoiceShown), {"action": action}),
        (api.read(shapes.Acting), {"action": action}),
        (api.read(NewEdition), {"edition": edition}),
        (api.sent(PadScore), {"sheet": sheet}),
    ):
        api.get(reference).update(narrowed(api.get(reference), **fields))
    return every


def _versions(api: Components, game: Game[Any]) -> list[GameTypes]:
    """The default first."""
    installed = registry.versions(game)
    return [
        GameTypes(api, one, default=one is game, latest=one is installed[-1])
        for one in sorted(installed, key=lambda one: one is not game)
    ]


def _any_version(versions: list[GameTypes], name: str) -> Json:
    members = [version.own.ref(name) for version in versions]
    if len(members) == 1:
        return members[0]
    union = {"description": "Under any version of the rules: see `rules_version`."}
    # The member of a union on `game` must itself be an object with that field.
    tag = holding({"game": {"enum": [versions[0].game.slug]}})
    return versions[0].own.put(f"Any{name}", union | tag | {"oneOf": members})
