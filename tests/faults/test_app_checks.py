"""The checks of the feed and the webhook, on sound records and on doctored ones."""

import copy

import pytest

from tests.faults.app_checks import feed, webhooks
from tests.faults.records import Event, Records
from tests.faults.test_checks import at

pytestmark = pytest.mark.one_stack


def sound():
    """One of the app's players finishes a match, whose result is delivered twice."""
    standing = {"seat": 0, "rank": 1}
    told = {"standings": [standing | {"player": "ada", "external_id": "7"}]}
    kinds = {"match.started": {}, "turn.waiting": {}, "match.finished": told}
    notices = [
        {"id": kind, "type": kind, "timestamp": at(second), "data": {"match": "m"} | data}
        for second, (kind, data) in enumerate(kinds.items())
    ]
    log = [
        Event(1, at(0), "seat.taken", {"seat": 0, "player": "ada"}),
        Event(2, at(2), "match.scored", {"standings": [standing]}),
    ]
    delivered = copy.deepcopy([notices[2]] * 2)
    return Records(members={"ada": "7"}, feed=notices, delivered=delivered, log={"m": log})


DOCTORED = [
    (feed, "was refused", lambda r: r.expired_cursors.append("1")),
    (feed, "read 2 times", lambda r: r.feed.insert(1, r.feed[1])),
    (feed, "has 0 results", lambda r: r.feed.pop()),
    (feed, "has 2 results", lambda r: r.feed.append(r.feed[2] | {"id": "another"})),
    (feed, "is owed 0", lambda r: r.members.clear()),
    (feed, "other standings", lambda r: r.members.update(ada="8")),
    (feed, "out of order", lambda r: r.feed.pop(0)),
    (feed, "out of order", lambda r: r.feed[1].update(timestamp=at(3))),
    (webhooks, "wrong signature", lambda r: r.unsigned.append("1")),
    (webhooks, "has 0 results", lambda r: r.delivered.clear()),
    (webhooks, "not as the feed", lambda r: r.delivered[0].update(timestamp=at(3))),
]


@pytest.mark.parametrize(("check", "complaint", "doctor"), DOCTORED)
def test_an_apps_sound_records_pass_and_doctored_ones_fail(check, complaint, doctor):
    records = sound()
    assert list(check(records)) == []
    doctor(records)
    assert complaint in " ".join(check(records))
