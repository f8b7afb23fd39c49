"""A server that holds its own keys forges a signed match, and both verifiers say where."""

import hashlib
import json
from functools import cache

import pytest

from events.log.signatures import move
from events.match import play, seating, undo
from games.kit.prompts import random_action
from tests.events.proof.commands import turnlog
from tests.events.proof.logs import KEY, Playing, first, reseal, save
from tests.events.proof.test_javascript import node
from tests.support.forging import Forgery
from tests.support.signing import SeatKey

ADA, BO, SERVERS_OWN = (SeatKey(bytes([n]) * 32) for n in (11, 12, 13))
AS_ADA = "--signed", f"0={ADA.public}"


def sign(log, keys, after=0):
    """Give each event that is a player's doing the signature of its seat's key."""
    match_id, events = log["events"][0]["data"]["match"], log["events"]
    signed = log.setdefault("signatures", {})
    for event in events[after:]:
        data, seq = event["data"], str(event["seq"])
        if (key := keys.get(seat := data.get("seat"))) is None:
            continue
        if event["type"] == "action" and data["by"] == "player":
            prompt = {"id": data["prompt"], "hash": events[data["prompt"] - 1]["hash"]}
            signed[seq] = key.move(match_id, seat, prompt, data["action"])
        elif event["type"] == "action.undone":
            signed[seq] = key.undo(match_id, seat, events[data["seq"] - 1])
        elif event["type"] == "seat.resigned":
            signed[seq] = key.resignation(match_id, seat, events[0])
    return log


@cache
def _honest(match_id):
    opened = Playing(terms={"undo": True}).export()
    opened["events"][0]["data"]["match"] = match_id
    table = Forgery(reseal(opened), 1)
    table.do(seating.join, "ada", ADA.public)
    table.do(seating.join, "bo", BO.public)
    card = random_action(table.match.game.choices(table.match.table, 0), table.rng)
    table.do(undo.take_back, 0, table.do(play.act, 0, card))
    return json.dumps(sign(table.export(), {0: ADA, 1: BO}))


def honest(match_id="m1"):
    """A whole match, all signed. Seat 0 takes its first card back."""
    return json.loads(_honest(match_id))


def cards_of_ada(log):
    mine = (e for e in log["events"] if e["type"] == "action" and e["data"]["seat"] == 0)
    return [event for event in mine if event["data"]["action"]["type"] == "play_region"]


@pytest.fixture
def both(tmp_path):
    def verify(log, *options, seq=None, words="", key=ADA):
        """With no `seq` or `words`, both must accept it. Either way they print seat 0's key."""
        arguments = save(tmp_path, log), "--key", KEY, *options
        for code, out in (turnlog("verify", *arguments)[:2], node(*arguments)):
            assert code == (1 if seq or words else 0), out
            assert words in out and (not seq or f"Unsound at event {seq}:" in out), out
            assert f"Seat 1 (index 0) has {f'the key {key.public}' if key else 'no key'}," in out

    return verify


def test_an_honest_match_passes_under_its_players_keys_and_no_other(both):
    both(honest(), *AS_ADA, "--signed", "1")
    miscounted = f"seat 1 (index 0) does not have the key {BO.public}, which seat 2 (index 1) has"
    both(honest(), "--signed", f"0={BO.public}", seq=2, words=miscounted)
    both(honest(), "--signed", "2", words="nobody took seat 3 (index 2)")


def swapped():
    log = honest()
    real = cards_of_ada(log)[3]
    forgery = Forgery(log, real["seq"] - 1)
    seq = forgery.play_another(0, than=real["data"]["action"])
    return forgery, seq, log["signatures"][str(seq)]


def test_a_move_swapped_under_its_signature(both):
    forgery, seq, signature = swapped()
    forgery.signatures[str(seq)] = signature
    both(forgery.export(), seq=seq, words="its signature is wrong")


def test_a_move_swapped_and_its_signature_dropped(both):
    forgery, seq, _ = swapped()
    both(forgery.export())  # So the chain, the rules and the receipt don't catch it.
    both(forgery.export(), "--signed", "0", seq=seq, words="is not signed")


def test_a_match_made_up_under_another_key_for_the_seat(both):
    forgery = Forgery(honest(), 1)
    forgery.do(seating.join, "ada", SERVERS_OWN.public)
    forgery.do(seating.join, "bo", BO.public)
    log = sign(forgery.export(), {0: SERVERS_OWN})
    both(log, "--signed", "0", key=SERVERS_OWN)
    both(log, *AS_ADA, seq=2, words="does not have the key", key=SERVERS_OWN)


def test_a_signature_moved_to_the_same_move_at_another_prompt(both):
    log = honest()
    taken_back = cards_of_ada(log)[0]
    forgery = Forgery(log, first(log, "action.undone")["seq"])
    seq = forgery.play(0, taken_back["data"]["action"])
    forgery.signatures[str(seq)] = log["signatures"][str(taken_back["seq"])]
    both(forgery.export(), seq=seq, words="its signature is wrong")


def test_a_signature_moved_to_the_same_move_in_another_match(both):
    log, other = honest(), honest("m2")
    played = cards_of_ada(log)[0]
    assert played["data"] == cards_of_ada(other)[0]["data"]
    other["signatures"][str(played["seq"])] = log["signatures"][str(played["seq"])]
    both(other, seq=played["seq"], words="its signature is wrong")


def test_the_past_changed_under_a_signed_move(both):
    log = honest()
    first(log, "seat.taken", seat=1)["data"]["player"] = "someone-else"
    both(reseal(log), seq=cards_of_ada(log)[0]["seq"], words="its signature is wrong")


def test_a_forged_undo(both):
    log = honest()
    played = cards_of_ada(log)[1]["seq"]
    forgery = Forgery(log, played + 1)
    seq = forgery.do(undo.take_back, 0, played)
    both(forgery.export(), *AS_ADA, seq=seq, words="is not signed")
    for borrowed in (played, first(log, "action.undone")["seq"]):
        forgery.signatures[str(seq)] = log["signatures"][str(borrowed)]
        both(forgery.export(), seq=seq, words="its signature is wrong")


def test_a_forged_resignation(both):
    log = honest()
    forgery = Forgery(log, cards_of_ada(log)[3]["seq"] - 1)
    seq = forgery.resign(0)
    both(forgery.export(), *AS_ADA, seq=seq, words="is not signed")
    forgery.signatures[str(seq)] = ADA.resignation("m2", 0, honest("m2")["events"][0])
    both(forgery.export(), seq=seq, words="its signature is wrong")
    both(sign(forgery.export(), {0: ADA}, after=seq - 1), *AS_ADA)


def test_anyone_can_sign_for_a_key_of_small_order_so_it_signs_nothing(both):
    neutral = "01" + "00" * 31
    forgery = Forgery(honest(), 1)
    forgery.do(seating.join, "ada", neutral)
    forgery.do(seating.join, "bo", BO.public)
    log = forgery.export()
    seq = cards_of_ada(log)[0]["seq"]
    # R is the base point and S is 1, which satisfies the equation for any message.
    log["signatures"] = {str(seq): "58" + "66" * 31 + neutral}
    both(log, "--signed", "0", seq=seq, words="no seat's key", key=None)


@pytest.mark.parametrize(
    ("signatures", "words"),
    [
        ([], "not an object"),
        ({"99999": "00" * 64}, "a signature is for"),
        ({"01": "00" * 64}, "a signature is for"),
        ({"4": "00" * 64}, "no seat's key"),
    ],
)
def test_signatures_that_belong_to_nothing(both, signatures, words):
    both(honest() | {"signatures": signatures}, words=words)


@pytest.mark.parametrize("spoil", [str.upper, lambda text: text[:-2], lambda text: [text]])
def test_a_signature_has_one_spelling(both, spoil):
    log = honest()
    seq = cards_of_ada(log)[0]["seq"]
    log["signatures"][str(seq)] = spoil(log["signatures"][str(seq)])
    both(log, seq=seq, words="its signature is wrong")


@pytest.mark.parametrize("given", [["x"], ["0=abc"], [f"0={ADA.public}", f"0={BO.public}"]])
def test_a_demand_that_makes_no_sense_checks_nothing(tmp_path, given):
    arguments = save(tmp_path, honest()), *(f"--signed={each}" for each in given)
    assert (turnlog("verify", *arguments).code, node(*arguments)[0]) == (2, 2)


def test_the_verifiers_agree_on_signatures_that_libraries_dispute(both):
    order, digest = 2**252 + 27742317777372353535851937790883648493, hashlib.sha512
    log = honest()
    seq, data = (cards_of_ada(log)[0][part] for part in ("seq", "data"))
    right = bytes.fromhex(log["signatures"][str(seq)])
    large_s = right[:32] + (int.from_bytes(right[32:], "little") + order).to_bytes(32, "little")

    # With a nonce of zero, R is the neutral point. OpenSSL takes that, and libsodium doesn't.
    hash_ = bytes.fromhex(log["events"][data["prompt"] - 1]["hash"])
    message, neutral = move("m1", 0, data["prompt"], hash_, data["action"]), b"\1" + bytes(31)
    scalar = int.from_bytes(digest(bytes([11]) * 32).digest()[:32], "little") % 2**254 & ~7 | 2**254
    k = int.from_bytes(digest(neutral + bytes.fromhex(ADA.public) + message).digest(), "little")
    small_r = neutral + (k * scalar % order).to_bytes(32, "little")
    for disputed in (large_s, small_r):
        log["signatures"][str(seq)] = disputed.hex()
        both(log, seq=seq, words="its signature is wrong")
