"""Finding a match, and reading it page by page."""

import html
import re

import pytest

from api.console import case as workbench
from api.console import evidence, moment
from games.kit.registry import find, slugs
from tests.support import catalogs
from tests.support.cases import dispute, play_some, rewrite, seated
from tests.support.people import ok, refused


def timeline(page):
    return [int(seq) for seq in re.findall(r'class="c-seq">(\d+)', page)]


def test_search_finds_a_match_by_id_link_or_player(api, desk):
    match_id, (zoe, _) = seated(api, "Zoé <b>50%", "bob", visibility="private")
    for query in (f" {match_id} ", f"https://games.test/#/matches/{match_id}?invite=x"):
        assert desk.get("/search", q=query).headers["location"] == f"/console/matches/{match_id}"
    assert f"/console/matches/{match_id}" in desk.page("/search", q=match_id[:15])
    for query in ("ZOE\u0301", "<b>", "%", zoe.id):
        found = desk.page("/search", q=query)
        assert re.findall(r"/console/players/(\w+)", found) == [zoe.id] and "<b>" not in found
    assert f"/console/matches/{match_id}" in desk.page(f"/players/{zoe.id}")
    assert "Nothing found" in desk.page("/search", q="_")


def test_a_flagged_match_is_listed_until_it_is_voided(api, desk, monkeypatch):
    match_id, (ada, _) = api.table()
    monkeypatch.setattr(type(find("faraway")), "decide", lambda *_: [][0])
    action = ada.match(match_id)["prompt"]["choices"][0]["action"]
    refused(ada.act(match_id, action), 503, "unavailable")
    assert "IndexError" in desk.page("/") and "IndexError" in desk.page(f"/matches/{match_id}")
    desk.post(f"/matches/{match_id}/void")
    assert "No match is stuck" in desk.page("/")


def test_the_timeline_is_a_window_whose_links_reach_every_event(api, desk, monkeypatch):
    monkeypatch.setattr(moment, "REACH", 4)
    monkeypatch.setattr(workbench, "VERIFIED_UNASKED", 10)
    match_id, players = api.table()
    play_some(match_id, players, 10)
    desk.post(f"/matches/{match_id}/void")
    last = players[0].match(match_id)["seq"]
    for start, way in ((1, "Later"), (last, "Earlier")):
        page, seen = desk.page(f"/matches/{match_id}", seq=start), set()
        while True:
            assert len(timeline(page)) == 9 and "Verify this long log" in page
            seen.update(timeline(page))
            if not (link := re.search(rf'href="([^"]+)">{way} events', page)):
                break
            page = desk.http.get(html.unescape(link[1])).text
        assert seen == set(range(1, last + 1))
    assert "Log verified" in desk.page(f"/matches/{match_id}", tab="dice")


@pytest.mark.one_stack
@pytest.mark.parametrize("game", slugs())
def test_every_tab_and_early_event_of_every_game_can_be_shown(api, clock, desk, game):
    match_id, players = api.table(game=game, seats=3, bots=1)
    for _ in range(3):
        clock.wait(120)
    ok(players[0].post(f"/matches/{match_id}/resign"))
    ok(players[1].request("DELETE", "/me"))
    clock.work()
    asked = [{"tab": tab, "as": who} for tab in evidence.TABS for who in ("1", "all")]
    for query in asked + [{"seq": seq, "as": "0"} for seq in range(1, 16)]:
        assert 'role="alert"' not in desk.page(f"/matches/{match_id}", **query)


def test_a_damaged_log_still_shows_its_verdict_and_takes_a_ruling(api, desk):
    match_id, (ada, _) = api.table()
    receipt = ada.move(match_id)["receipt"]
    seq = receipt["action"]["seq"]
    case = dispute(ada, match_id, seq, receipt=receipt)
    desk.post(f"/matches/{match_id}/inspect")
    rewrite(match_id, seq, lambda data: data.update(seat="nobody"))
    for tab in evidence.TABS:
        page = desk.page(f"/disputes/{case['id']}", tab=tab)
        assert f"Log unsound at #{seq}" in page and "contradicts this genuine receipt" in page
    assert desk.post(f"/disputes/{case['id']}/ruling", outcome="upheld", remedy="void").is_redirect
    assert ada.match(match_id)["status"] == "voided"


def test_only_a_preview_with_a_remedy_speaks_of_what_follows_for_ratings(api, desk):
    match_id, (ada, _) = api.table()
    path, said = f"/disputes/{dispute(ada, match_id)['id']}/preview", "No rating depends"
    assert said in desk.post(path, outcome="upheld", remedy="void").text
    rejection = desk.post(path, outcome="rejected").text
    assert "Reject this dispute?" in rejection and said not in rejection


def test_bad_input_gets_a_page_that_names_the_cause(api, desk):
    match_id, (ada, _) = api.table()
    ruling = f"/disputes/{dispute(ada, match_id)['id']}/ruling"
    for answer, status, cause in [
        (desk.get(f"/matches/{match_id}", seq="-1"), 400, "seq: give a whole number"),
        (desk.get(f"/matches/{match_id}", tab="../frame"), 400, "tab: choose one of"),
        (desk.get(f"/matches/{match_id}", **{"as": "7"}), 400, "as: choose one of"),
        (desk.get("/search", q="a\0"), 400, "NUL"),
        (desk.get("/matches/nothing"), 404, "no such match"),
        (desk.get("/players/nobody"), 404, "no such player"),
        (desk.post(f"/matches/{match_id}/resume"), 409, "the match is playing"),
        (desk.post(ruling, outcome="maybe", note="Keep this."), 400, "Keep this.</textarea>"),
        (desk.post(ruling, outcome="upheld", note="x" * 70_000), 413, "larger than 64 KiB"),
    ]:
        assert answer.status_code == status and cause in answer.text
        assert answer.headers["content-type"].startswith("text/html")


@pytest.mark.one_stack
def test_every_page_is_in_french_for_a_browser_that_asks(api, clock, desk):
    match_id, (ada, bob) = seated(api, "דנה {who}<b>", "Siège 1", game="american-dictator")
    mover = ada if ada.match(match_id)["prompt"] else bob
    receipt = mover.move(match_id)["receipt"]
    case = f"/disputes/{dispute(mover, match_id, receipt['action']['seq'], receipt=receipt)['id']}"
    desk.post(f"/matches/{match_id}/inspect")
    dispute(bob if mover is ada else ada, match_id)
    assert "Sound: the" in desk.page(case, tab="dice")
    desk.http.headers["Accept-Language"] = "fr-CA, en;q=0.5"
    pages = [desk.page(path) for path in ("/", "/sign-in", f"/players/{ada.id}")]
    pages += [desk.page(case, tab=tab) for tab in evidence.TABS]
    shown = html.unescape("".join(pages))
    (entries,) = catalogs.messages(packages=["api/console"]).values()
    assert [e.english for e in entries if " " in e.english and e.english in shown] == []
    assert all('<html lang="fr">' in page and "{who}<b>" not in page for page in pages)
    for french in ("Conforme : les", "Le reçu concorde", "<bdi>«\u00a0Siège 1\u00a0»</bdi>"):
        assert french in shown
    assert "<bdi>Siège 1</bdi>" not in shown
    assert "<bdi>\u2068דנה {who}<b>\u2069</bdi>" in shown
    assert "Cette partie n'existe pas." in html.unescape(desk.get("/matches/nothing").text)
    assert "Disputes" in desk.page("/", lang="en")


def test_the_clocks_tab_explains_banks_and_undos(api, clock, desk):
    match_id, (ada, bo) = api.table(turn_seconds=10, bank_seconds=60, undo=True)
    clock.wait(15)
    undone = ok(ada.post(f"/matches/{match_id}/undo", seq=ada.move(match_id)["match"]["can_undo"]))
    clock.wait(10)
    ada.move(match_id)
    ok(bo.post(f"/matches/{match_id}/resign"))
    clock.work()
    page = desk.page(f"/matches/{match_id}", tab="clocks", **{"as": "all"})
    assert "began with a bank of 60 s" in page
    assert page.count(f"reopened by an undo at event {undone['seq']}") == 1
    assert re.findall(r"spent: ([^<]*)", page) == ["15 s", "15 s"]
