"""The checks of undo, time banks, chat and quick play, on sound records and on doctored ones."""

import pytest

from tests.faults.feature_checks import banks, chat, quick_play, undos
from tests.faults.records import Event, Records, Request, Stream
from tests.faults.test_checks import at

pytestmark = pytest.mark.one_stack


def sound():
    """A seat from quick play chats, moves, undoes, and then moves with 2 s of its bank spent."""
    move = {"seat": 0, "by": "player"}
    terms = {"game": "faraway", "seats": 2, "turn_seconds": 10, "bank_seconds": 5}
    facts = [
        (0, "match.created", terms),
        (0, "seat.taken", {"seat": 0, "player": "ada"}),
        (1, "action", move | {"prompt": 2, "deadline": at(15)}),
        (2, "action.undone", {"seat": 0, "seq": 3, "deadline": at(15)}),
        (12, "action", move | {"prompt": 4, "deadline": at(15)}),
        (13, "action", move | {"prompt": 5, "deadline": at(25)}),
    ]
    return Records(
        requests=[
            Request("quick play", player="ada", answers=[{"id": "m", "you": 0}]),
            Request("undo", "m", 0, {"seq": 3}, receipts=[{"seq": 4}]),
            Request("chat", "m", 0, {"text": "hi"}, answers=[{"id": 7}], before_the_end=True),
        ],
        streams=[Stream("m", 0, chat=[(7, 0, "hi")])],
        log={"m": [Event(seq, at(s), kind, data) for seq, (s, kind, data) in enumerate(facts, 1)]},
        chat={"m": [(7, 0, "hi")]},
    )


DOCTORED = [
    (undos, "nobody asked", lambda r: r.requests.pop(1)),
    (undos, "nobody asked", lambda r: r.log["m"].insert(4, r.log["m"][3])),
    (undos, "not in the log", lambda r: r.log["m"].pop(3)),
    (undos, "deadline moved", lambda r: r.log["m"][3].data.update(deadline=at(17))),
    (banks, "5000 ms of bank, with 3000", lambda r: r.log["m"][5].data.update(deadline=at(27))),
    (banks, "0 ms of bank, with 5000", lambda r: r.log["m"][2].data.update(deadline=at(10))),
    (chat, "several ids", lambda r: r.requests[2].answers.append({"id": 8})),
    (chat, "is not stored", lambda r: r.chat.clear()),
    (chat, "no client was told", lambda r: r.chat["m"].append((8, 0, "hi"))),
    (chat, "sent lines []", lambda r: r.streams[0].chat.clear()),
    (chat, "sent lines [7, 7]", lambda r: r.streams[0].chat.append((7, 0, "hi"))),
    (quick_play, "several seats", lambda r: r.requests[0].answers.append({"id": "n", "you": 0})),
    (quick_play, "no such seat", lambda r: r.requests.append(r.requests[0])),
    (quick_play, "no client was told", lambda r: r.requests.pop(0)),
]


@pytest.mark.parametrize(("check", "complaint", "doctor"), DOCTORED)
def test_sound_records_pass_and_doctored_ones_fail(check, complaint, doctor):
    records = sound()
    assert list(check(records)) == []
    doctor(records)
    assert complaint in " ".join(check(records))
