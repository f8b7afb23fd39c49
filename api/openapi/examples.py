"""Examples that are real: the start of a match of each game, played in memory on fixed dice."""

import logging
import random
from collections.abc import Sequence
from typing import Any

import msgspec

from api.http.paging import Page
from api.matches.audience import Audience
from api.matches.shapes import Acted, Acting
from api.openapi.games import GameTypes
from api.players.views import SignIn, SignUp
from events.engine.results import Committed
from events.log import times
from events.log.receipts import Click, Signer
from events.match import play, seating, standings
from events.match.access import Caller, Listing
from events.match.batch import Batch
from games.kit import Game, Json, convert, registry
from games.kit.prompts import random_action

logger = logging.getLogger(__name__)

_MOMENT = times.parse("2026-01-01T12:00:00Z")
_MATCH = "0695661405d1c7e0b3a9f42"
_TURN_SECONDS = 120
_ACTIONS = 8
_NAMES = ("Ada", "Blaise")


def add(paths: dict[str, Json], versions: Sequence[GameTypes]) -> None:
    operations = {spelt["operationId"]: spelt for item in paths.values() for spelt in item.values()}

    def attach(name: str, found: dict[str, Any]) -> None:
        for place, value in found.items():
            operation_id, _, status = place.partition(" ")
            operation = operations[operation_id]
            holder = operation["responses"][status] if status else operation["requestBody"]
            examples = holder["content"]["application/json"].setdefault("examples", {})
            examples[name] = {"value": msgspec.json.decode(msgspec.json.encode(value))}

    attach("guest", {"signUp": {"name": _NAMES[0]}})
    password = "correct horse battery"
    attach(
        "account", {"signUp": SignUp(_NAMES[1], password), "signIn": SignIn(_NAMES[1], password)}
    )
    for game in [one.game for one in versions if one.latest]:
        try:
            attach(game.slug, _of_game(game))
        except Exception:  # One faulty game must not take the others' contract with it.
            logger.exception("%s has no examples in the schema", game.slug)


def _of_game(game: Game[Any]) -> dict[str, Any]:
    """By operation, a request's body; by operation and status, an answer's."""
    seats = max(game.min_seats, min(2, game.max_seats))
    options = game.complete_options(convert({}, game.options_type), seats, _TURN_SECONDS)
    edition = registry.default_edition(game)
    terms = seating.Terms(game, edition, msgspec.to_builtins(options), seats, _TURN_SECONDS)
    batch = seating.create(_MATCH, bytes(range(32)), terms, _MOMENT)
    for seat in range(seats):
        seating.take_seat(batch, seat, _player(seat))
    found: dict[str, Any] = {
        "createMatch": {
            "game": game.slug,
            "seats": seats,
            "bots": seats - 1,
            "rules_version": "latest",
        },
        "listEvents 200": Page(_audience(batch, 0).events(batch.entries[:8])),
    }
    match, rng = batch.match, random.Random(0)
    while match.status == "playing" and match.actions < _ACTIONS:
        seat, waiting = min(match.waiting.items())
        found["getMatch 200"] = _still(_audience(batch, seat).match())
        action = random_action(game.choices(match.table, seat), rng)
        batch = Batch(match, _MOMENT)
        play.act(batch, seat, action)
        click = Click(batch.entries[0].seq, seat, msgspec.to_builtins(action))
        receipt = Signer(bytes(32)).receipt(match.id, match.seq, match.hash, action=click)
        audience = _audience(batch, seat)
        found["act"] = Acting(click.action, waiting.id)
        found["act 200"] = Acted(_still(audience.match()), audience.events(batch.entries), receipt)
    for seat in range(seats):
        if match.status == "playing":
            seating.resign(batch, seat)
    standings.score(batch)
    found["listMatches 200"] = Page([_still(_audience(batch, 0).summary())])
    return found


def _player(seat: int) -> str:
    return f"06956613c{seat:014x}"


def _audience(batch: Batch, seat: int) -> Audience:
    names = [*_NAMES, *[None] * len(batch.match.seats)]
    return Audience(
        Committed(batch.match, Listing()), Caller(_player(seat)), "en", seat_names=names
    )


def _still(shown: Any) -> Any:
    """Encoded at once: a view may share lists with the state, which moves on."""
    shown.now = times.spell(_MOMENT)
    return msgspec.Raw(msgspec.json.encode(shown))
