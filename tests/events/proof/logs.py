"""Logs played in memory, and a forger who has the server's key and none of its code."""

import hashlib
import hmac
import json
import random
from functools import cache
from pathlib import Path

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from events.log import times
from events.match import formats, play, seating, standings, timing
from events.match.batch import Batch
from events.proof.exports import read_export, verify_export
from games.kit import convert, registry
from games.kit.prompts import random_action

RECORDED = Path(__file__).parents[2] / "fixtures/exports"
OPTIONS = {"faraway": {}, "american-dictator": {"max_rounds": 3}, "globalliance": {"max_rounds": 3}}
GAMES = list(OPTIONS)
SERVER, STRANGER = (Ed25519PrivateKey.from_private_bytes(bytes([n]) * 32) for n in (1, 2))
KEY = SERVER.public_key().public_bytes_raw().hex()
START = times.parse("2030-06-01T12:00:00.000Z")


def spelt(value):
    text = json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return text.encode(errors="surrogatepass")


def signed(key=SERVER, **claims):
    signature = key.sign(b"turnlog/1 receipt" + spelt(claims)).hex()
    return claims | {"key": key.public_key().public_bytes_raw().hex(), "signature": signature}


def reseal(log, key=SERVER):
    """Number, chain and sign it all again."""
    created = log["events"][0]["data"]
    chain_key, last = hmac.digest(bytes.fromhex(created["secret"]), b"chain", "sha256"), bytes(32)
    for seq, event in enumerate(log["events"], 1):
        event.pop("hash", None)
        event["seq"] = seq
        last = hmac.digest(chain_key, last + spelt(event), "sha256")
        event["hash"] = last.hex()
    log["receipt"] = signed(
        key, match=created["match"], seq=seq, hash=last.hex(), issued_at=times.spell(START)
    )
    return log


def recommit_edition(log):
    log["events"][0]["data"]["edition"] = hashlib.sha256(spelt(log["edition"])).hexdigest()
    return reseal(log)


class Playing:
    """A match, by the server's own commands. Seat n has the player `pn`; bots sit last."""

    def __init__(
        self,
        slug="faraway",
        players=2,
        bots=0,
        turn_seconds=60,
        seed=0,
        version=None,
        terms=None,
        **options,
    ):
        game, seats = registry.find(slug, version), players + bots
        filled = game.complete_options(
            convert(OPTIONS.get(slug, {}) | options, game.options_type), seats, turn_seconds
        )
        self.edition = registry.default_edition(game)
        terms = seating.Terms(
            game, self.edition, msgspec.to_builtins(filled), seats, turn_seconds, **terms or {}
        )
        self.now, self.rng = START, random.Random(seed)
        batch = seating.create("m1", self.rng.randbytes(32), terms, self.now)
        seating.take_seat(batch, 0, "p0")
        for seat in range(players, seats):
            seating.take_seat(batch, seat, None)
        self.match, self.bodies, self.players = batch.match, batch.bodies, players
        self.receipts = []

    def do(self, command, *arguments, after=1):
        self.now += round(after * 1000)
        batch = Batch(self.match, self.now)
        command(batch, *arguments)
        self.bodies += batch.bodies
        return self

    def start(self):
        for seat in range(1, self.players):
            self.do(seating.join, f"p{seat}", f"c0ffee{seat}")
        return self

    def move(self):
        """The lowest prompted seat plays at random, and its player keeps the receipt."""
        match = self.match
        if (bot := timing.next_bot(match)) is not None:
            return self.do(play.move_bot, bot, self.rng)
        seat, seq = min(match.waiting), match.seq + 1
        action = random_action(match.game.choices(match.table, seat), self.rng)
        self.do(play.act, seat, action)
        click = {"seq": seq, "seat": seat, "action": json.loads(msgspec.json.encode(action))}
        self.receipts.append(signed(match="m1", seq=match.seq, hash=match.hash.hex(), action=click))
        return self

    def time_out(self):
        seat = min(self.match.waiting)
        late = max(0, self.match.waiting[seat].deadline - self.now)
        return self.do(play.time_out, seat, after=late / 1000)

    def finish(self):
        while self.match.status == "playing":
            self.move()
        return self.do(standings.score)

    def export(self):
        events = [json.loads(body) for body in self.bodies]
        edition = json.loads(spelt(self.edition.document))
        return reseal({"format": formats.of(self.match), "edition": edition, "events": events})


@cache
def _played(slug):
    return json.dumps(Playing(slug, bots=1).start().move().time_out().finish().export())


def played(slug):
    """A fresh copy of a whole match, with a bot and a timeout in it."""
    return json.loads(_played(slug))


def first(log, type_, **data):
    return next(
        e for e in log["events"] if e["type"] == type_ and data.items() <= e["data"].items()
    )


def insert(log, after, type_, at=None, **data):
    """Add an event behind event `after`, seal the log again, and give the new event's seq."""
    event = {"at": at or log["events"][after - 1]["at"], "type": type_, "data": data}
    log["events"].insert(after, event)
    reseal(log)
    return after + 1


def verdict(log, keys=(KEY,), brought=()):
    return verify_export(read_export(log), keys, brought)


def caught(log, seq, words="", **more):
    found = verdict(log, **more)
    assert (found.status, found.seq) == ("unsound", seq), found.text
    assert words in found.text and found.text.isprintable()
    assert seq is None or f"at event {seq}:" in found.text


def leaves(value):
    """Each place in a document, as its container and key."""
    for key in value if isinstance(value, dict) else range(len(value)):
        if isinstance(value[key], dict | list) and value[key]:
            yield from leaves(value[key])
        else:
            yield value, key


def save(folder, document, name="match.json"):
    path = folder / name
    path.write_text(json.dumps(document))
    return str(path)
