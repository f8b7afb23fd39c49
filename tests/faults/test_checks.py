"""Each check of the fault run, on sound records and on doctored ones."""

import msgspec
import pytest

from events.log.receipts import Click, Signer
from tests.faults.checks import violations
from tests.faults.records import Event, Records, Request, Stream
from tests.support import transparency

SIGNER = Signer(bytes(32))
STANDINGS = [{"seat": 0, "rank": 1}]
ROLL = {"type": "roll"}


def at(second):
    return f"2030-01-01T00:00:{second:02}.000Z"


def receipt(seq, signer=SIGNER, **claims):
    return msgspec.to_builtins(signer.receipt("m", seq, bytes([seq]), **claims))


def clicked(seq):
    return receipt(seq, action=Click(seq, 0, ROLL))


def sound():
    """A match is created, one action is sent twice, a prompt times out, and it is scored."""
    move = {"seat": 0, "action": ROLL}
    facts = [
        (0, "match.created", {}),
        (1, "action", move | {"by": "player", "prompt": 1, "deadline": at(10)}),
        (11, "action", move | {"by": "timeout", "prompt": 2, "deadline": at(11)}),
        (12, "match.scored", {"standings": STANDINGS}),
    ]
    log = [
        Event(seq, at(second), kind, data, f"{seq:02x}")
        for seq, (second, kind, data) in enumerate(facts, 1)
    ]
    sent = [(event.seq, event.hash) for event in log]
    return Records(
        requests=[
            Request("create", receipts=[receipt(1)]),
            Request("action", "m", 0, {"action": ROLL, "prompt": 1}, [clicked(2), clicked(2)]),
            Request("action", "m", 0, {"action": ROLL, "prompt": 2}, refusals=["stale_prompt"]),
        ],
        streams=[Stream("m", 0, sent, {1: at(10), 2: at(11)}, {"standings": STANDINGS})],
        blackouts=[(at(20), at(30))],
        span=(at(0), at(40)),
        log={"m": log},
        entries=[transparency.entry("m", {"hash": "04", "seq": 4})],
        keys=[SIGNER.public_key],
        outputs={"server.log": "the database is away"},
        commands={"verify --all": (0, "")},
    )


def test_sound_records_pass():
    assert violations(sound()) == {}


RENEWED_INTO_THE_FUTURE = Event(5, at(13), "clock.renewed", {"from": at(1), "to": at(59)})
DOCTORED = [
    ("receipts", "not in the log", lambda r: r.requests[0].receipts.append(receipt(5))),
    ("receipts", "not in the log", lambda r: setattr(r.log["m"][1], "hash", "ff")),
    ("receipts", "another action", lambda r: r.requests[1].body.update(action={"type": "buy"})),
    ("receipts", "another action", lambda r: setattr(r.requests[1], "seat", 1)),
    ("receipts", "not signed", lambda r: r.requests[0].receipts[0].update(signature="00")),
    ("receipts", "not signed", lambda r: r.keys.clear()),
    ("once", "different answers", lambda r: r.requests[1].receipts.append(clicked(3))),
    ("once", "different answers", lambda r: r.requests[1].refusals.append("stale_prompt")),
    ("once", "2 different requests", lambda r: r.requests.append(r.requests[1])),
    ("once", "no client was told", lambda r: r.log["m"][2].data.update(by="player")),
    ("once", "no client was told", lambda r: r.log.update(twin=r.log["m"][:1])),
    ("streams", "missed [2]", lambda r: r.streams[0].events.pop(1)),
    ("streams", "missed [4]", lambda r: r.streams[0].events.pop()),
    ("streams", "invented [2]", lambda r: r.streams[0].events.insert(1, (2, "02"))),
    ("streams", "out of order", lambda r: r.streams[0].events.reverse()),
    ("timeouts", "early", lambda r: setattr(r.log["m"][2], "at", at(10))),
    ("timeouts", "early", lambda r: r.streams[0].deadlines.update({2: at(12)})),
    ("timeouts", "early", lambda r: r.log["m"][2].data.update(deadline=None)),
    ("timeouts", "twice", lambda r: r.log["m"][2].data.update(prompt=1)),
    ("timeouts", "no server answered", lambda r: r.blackouts.append((at(3), at(15)))),
    ("scores", "scored 0 times", lambda r: r.log["m"].pop()),
    ("scores", "scored 2 times", lambda r: r.log["m"].append(r.log["m"][-1])),
    ("scores", "not told", lambda r: setattr(r.streams[0], "result", None)),
    ("clocks", "outside the run", lambda r: setattr(r.log["m"][3], "at", at(41))),
    ("clocks", "outside the run", lambda r: r.log["m"].append(RENEWED_INTO_THE_FUTURE)),
    ("signatures", "not the one sent", lambda r: r.requests[1].body.update(signature="00")),
    ("signatures", "not the one sent", lambda r: r.signatures.update({("m", 3): "00"})),
    ("trees", "not the matches' endings", lambda r: r.entries.clear()),
    ("trees", "not the matches' endings", lambda r: r.entries.append(r.entries[0])),
    ("trees", "another tree", lambda r: r.checkpoints.add("origin\n1\nAAAA\n")),
    ("recovery", "no tasks", lambda r: r.lapses.append("a worker takes no tasks from Redis")),
    ("errors", "500", lambda r: r.surprises.append("500 from /matches")),
    ("errors", "by itself", lambda r: r.mishaps.append("a worker ended by itself")),
    ("errors", "w: Traceback", lambda r: r.outputs.update(w="Traceback (most recent call last):")),
    ("commands", "gave 1", lambda r: r.commands.update({"verify --all": (1, "unsound")})),
]


@pytest.mark.parametrize(("check", "complaint", "doctor"), DOCTORED)
def test_doctored_records_fail(check, complaint, doctor):
    records = sound()
    doctor(records)
    assert complaint in " ".join(violations(records)[check])
