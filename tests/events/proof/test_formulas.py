"""The format's formulas give the published values."""

import json
import re
from pathlib import Path

import pytest

from events.log import chain, signatures
from events.log.receipts import Signer, is_signed
from games.kit import D6, KeyedDice
from games.kit.documents import canonical, digest

ROOT = Path(__file__).parents[3]


def test_the_values_in_the_docs():
    secret = b"\xab" * 32
    body = chain.body(2, "2030-06-01T12:00:00.250Z", "seat.left", {"seat": 0})
    seed = chain.dice_seed(secret, ["", "c0ffee"])
    dice = KeyedDice(seed, 5)
    values = {
        "commitment": chain.commitment(secret),
        "hash": chain.link(chain.chain_key(secret), chain.FIRST_HASH, body).hex(),
        "seed": seed.hex(),
        "`k` = 0: a shuffle of 1 to 8": KeyedDice(seed, 0).shuffled(range(1, 9)),
        "`k` = 5: six dice with the faces 1 to 6": [dice.roll(D6) for _ in range(6)],
    }
    page = (ROOT / "docs/log.md").read_text(encoding="utf-8")
    for name, value in values.items():
        assert f"| {name} | `{value}` |" in page


def test_the_signatures_in_the_docs():
    page = (ROOT / "docs/log.md").read_text(encoding="utf-8")
    values = dict(re.findall(r"^\| (.+?) \| `(\w+)` \|$", page, re.MULTILINE))
    hash_, action = bytes.fromhex(values["hash"]), {"type": "roll", "pawn": None}
    move = signatures.move("m1", 0, 2, hash_, action)
    assert values["public key"] == Signer(b"\xcd" * 32).public_key and move.decode() in page
    for name, message in {
        f"`{json.dumps(action)}` at prompt 2": move,
        "the undo of event 2": signatures.undo("m1", 0, 2, hash_),
        "a resignation": signatures.resignation("m1", 0, hash_),
    }.items():
        assert signatures.is_right(values[name], values["public key"], message)


@pytest.fixture
def vectors():
    return json.loads((ROOT / "docs/examples/log-vectors.json").read_bytes())


def test_the_chain(vectors):
    secret, last = bytes.fromhex(vectors["secret"]), chain.FIRST_HASH
    assert chain.commitment(secret) == vectors["commitment"]
    assert digest(vectors["edition"]) == vectors["edition_digest"]
    bodies = [chain.body(e["seq"], e["at"], e["type"], e["data"]) for e in vectors["events"]]
    assert bodies[0].hex() == vectors["canonical_event_1_hex"]
    for event, body in zip(vectors["events"], bodies, strict=True):
        last = chain.link(chain.chain_key(secret), last, body)
        assert last.hex() == event["hash"]


def test_the_dice(vectors):
    seed = chain.dice_seed(bytes.fromhex(vectors["secret"]), vectors["entropy"])
    assert seed.hex() == vectors["seed"]
    setup, third, fourth = (KeyedDice(seed, k) for k in (0, 3, 4))
    assert setup.shuffled(range(1, 11)) == vectors["k0_shuffle_of_1_to_10"]
    assert [third.roll(D6) for _ in range(8)] == vectors["k3_eight_d6"]
    large = [str(fourth.below(2**63 + 1)) for _ in range(4)]
    assert large == vectors["k4_four_below_2_to_the_63_plus_1"]


@pytest.mark.parametrize(
    ("name", "claim"), [("action_receipt", "action"), ("export_receipt", "issued_at")]
)
def test_the_receipts(vectors, name, claim):
    due, signer = vectors[name], Signer(bytes.fromhex(vectors["example_private_key"]))
    made = signer.receipt(
        due["match"], due["seq"], bytes.fromhex(due["hash"]), **{claim: due[claim]}
    )
    assert canonical(made) == canonical(due)
    assert is_signed(due)
    assert not is_signed(due | {"seq": 3})
