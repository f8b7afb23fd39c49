"""A fork on real servers, through every command that reads or moves a match."""

import json

import pytest

from tests.api.forks.parents import export, fork
from tests.support.cases import PASSWORD, Desk
from tests.support.people import ok, play_out
from tests.support.servers import wait_until
from tests.support.site import Site

pytestmark = pytest.mark.soak


def ran(site, *arguments, **more):
    done = site.run(*arguments, **more)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_it_streams_exports_imports_and_comes_back_from_a_backup(site, postgres, tmp_path_factory):
    server = site.start()
    parent, [ada] = server.table(
        game="american-dictator", seats=3, bots=2, options={"max_rounds": 4}
    )
    made = fork(ada, parent, at=play_out(parent, [ada])["seq"] // 2)
    new = made["id"]
    with ada.stream(f"/matches/{new}/stream", after=0) as messages:
        play_out(new, [ada])
        streamed = [data for _, kind, data in messages if kind == "event"]
    assert [e["hash"] for e in streamed] == [e["hash"] for e in ada.events(new)]

    ran(site, "operator", "olga", "--password-stdin", input=PASSWORD)
    desk = Desk(base_url=server.url)
    desk.sign_in()
    assert "Cash at the start" in desk.page(f"/matches/{new}", tab="money", seq=1)
    for tab in ("table", "clocks", "dice", "score", "access"):
        desk.page(f"/matches/{new}", tab=tab, seq=made["seq"])

    (path := site.folder / "fork.json").write_text(ran(site, "export", new))
    assert f"fork of match {parent}" in ran(site, "verify", path)
    ran(site, "replay", path, "--html", "fork.html")
    decisions = [json.loads(line) for line in ran(site, "dataset", path).splitlines()]
    assert len(decisions) == sum(event["type"] == "action" for event in streamed)
    assert (
        decisions[0]["view"]
        == ada.match(new, at=made["seq"], **{"as": decisions[0]["seat"]})["view"]
    )
    opened = ok(ada.request("POST", "/replays", json=json.loads(path.read_text())))
    assert opened["verdict"]["status"] == "sound" and opened["recording"]

    with Site(tmp_path_factory.mktemp("other"), postgres) as other:
        invite = ran(other, "import", path).split("invite=")[-1].strip()
        ran(other, "backup", site.folder / "other.zip")
    with Site(tmp_path_factory.mktemp("restored"), postgres) as restored:
        ran(restored, "restore", site.folder / "other.zip")
        ran(restored, "rebuild")
        ran(restored, "verify", "--all")
        bo = restored.start().player()
        assert bo.match(new, invite=invite)["view"] == server.anonymous.match(new)["view"]
        again = fork(bo, new, invite, at=made["seq"])["id"]
        ok(bo.post(f"/matches/{again}/resign"))
        wait_until(lambda: bo.match(again)["result"])
        assert export(bo, again)["ancestry"][0] == export(ada, new)["ancestry"][0]
