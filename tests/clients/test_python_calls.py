"""The Python client's calls about one match, each made for real on the API in this process."""

import pytest

from turnlog_client import Turnlog, TurnlogError

pytestmark = pytest.mark.one_stack


@pytest.fixture
def connect(api):
    return lambda token=None: Turnlog("http://testserver", token, http=api.http)


def test_a_match_is_played_judged_studied_and_forked(connect, operator, clock):
    host, guest, referee = connect(), connect(), connect(operator.token)
    host.sign_up("host", "a long password")
    host.sign_out()
    assert host.sign_in("host", "a long password")["id"] == host.me()["id"]
    rival = guest.sign_up("guest")["id"]
    id = host.create_match(game="globalliance", seats=2, visibility="private")["id"]
    guest.join(id, invite=host.match(id)["invite"])

    with pytest.raises(TurnlogError, match="stale_match"):
        referee.pause(id, seen=1)
    assert referee.pause(id, seen=host.match(id)["seq"])["status"] == "paused"
    assert referee.resume(id)["status"] == referee.inspect_match(id)["status"] == "playing"
    line = guest.say(id, "Hello")
    assert host.chat(id) == [line]
    host.block(rival)
    assert [block["player"]["id"] for block in host.blocks()] == [rival]
    host.unblock(rival)
    assert host.report(player=rival, match=id, reason="Rude.")["player"] == rival
    referee.lift_sanction(rival, referee.sanction(rival, kind="mute", reason="Rude.")["id"])
    at = host.match(id)["seq"]
    guest.resign(id)
    clock.work()

    export = host.export_match(id)
    assert host.open_log(export)["verdict"] == host.open_log(export.encode("utf-16"))["verdict"]
    assert host.timeline(id)["results"][-1]["seq"] == host.events(id)[-1]["seq"]
    assert host.replay_file(id).lower().startswith("<!doctype html>")
    assert host.statement(id, as_=1) == guest.statement(id) != []
    assert host.fork(id, at=at, seat=0)["forked_from"]["match"] == id
    assert host.rematch(id, reserve=True)["reserved"] == [rival]

    dispute = guest.dispute(id, seq=at, reason="I never resigned.")
    referee.preview_ruling(dispute["id"], outcome="upheld", remedy="void")
    assert list(referee.disputes(status="open")) == [referee.get_dispute(dispute["id"])]
    assert referee.rule(dispute["id"], outcome="rejected")["status"] == "rejected"
    assert referee.audit(id)["verdict"]["status"] == "sound"
    assert referee.void_match(id)["status"] == "voided"


def test_an_edition_goes_back_as_it_came(connect, operator):
    referee = connect(operator.token)
    digest = referee.game("faraway", rules_version="latest")["editions"][0]["digest"]
    assert referee.upload_edition("faraway", referee.edition(digest))["digest"] == digest
