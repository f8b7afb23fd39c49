"""Reports, sanctions and finding a player."""

import re

import pytest

from events.moderation.models import Report, Sanction
from tests.support.browser import PHONE, barriers, overflows
from tests.support.cases import seated
from tests.support.people import ok, refused

MARKUP = "<img src=x onerror=alert(1)>"


def reported(api, clock):
    match_id, (ada, rude) = seated(api, "Ada", "<i>Rude</i>", turn_seconds=None)
    for person, text in ((ada, "Good luck!"), (rude, MARKUP)):
        ok(person.post(f"/matches/{match_id}/chat", text=text))
    report = ok(ada.post("/reports", player=rude.id, match=match_id, reason=f"He wrote {MARKUP}"))
    clock.serve(5)
    ok(rude.post(f"/matches/{match_id}/chat", text="Sorry."))
    return report, rude


def test_search_ignores_accents_and_case_either_way(api, desk):
    people = {name: api.player(name).id for name in ("Éloïse", "Zoe", "Łukasz Strauß")}
    for query, name in (("ELOI", "Éloïse"), ("zoé", "Zoe"), ("lukasz strauss", "Łukasz Strauß")):
        assert re.findall(r"/console/players/(\w+)", desk.page("/search", q=query)) == [
            people[name]
        ]
    assert "Nothing found" in desk.page("/search", q="\u0301")


@pytest.mark.one_stack
@pytest.mark.parametrize("name", ["Bot Bolt", "Seat 2", "[erased]", "An erased account"])
def test_a_person_named_like_a_bot_or_an_erased_account_is_quoted(api, desk, name):
    match_id, (namesake, ada) = seated(api, name, "Ada")
    ok(namesake.post(f"/matches/{match_id}/chat", text="Hi"))
    report = ok(namesake.post("/reports", player=ada.id, match=match_id, reason="Rude."))
    assert f"<bdi>“{name}”</bdi> reports <bdi>Ada</bdi>" in desk.page("/")
    pages = [f"/reports/{report['id']}", f"/matches/{match_id}/chat"]
    for page in map(desk.page, pages):
        assert f"<bdi>“{name}”</bdi>" in page and f"<bdi>{name}</bdi>" not in page
    ok(namesake.request("DELETE", "/me"))
    assert "An erased account reports <bdi>Ada</bdi>" in desk.page(pages[0])


def test_a_form_sanctions_once_and_comes_back_when_refused(api, clock, desk):
    report, rude = reported(api, clock)
    path = f"/players/{rude.id}/sanctions"
    form = {"kind": "mute", "reason": "Mind <b>it", "key": "k", "report": report["id"]}
    back = desk.post(path, **form, hours="9999999")
    assert back.status_code == 400 and "Mind &lt;b&gt;it</textarea>" in back.text
    assert Report.objects.get().closed_at is None
    first = Report.objects.values().get()
    Report.objects.create(**first | {"id": "second", "reason": "And again."})
    for _ in range(2):
        assert desk.post(path, **form, hours="24").status_code == 303
    assert Sanction.objects.get().until == clock.now + 86_400_000
    assert "No report is waiting" in desk.page("/")
    assert report["id"] in desk.page("/", reports="closed")


@pytest.mark.one_stack
def test_an_operator_goes_from_the_queue_to_a_suspension_and_lifts_it(api, clock, console):
    from playwright.sync_api import expect

    report, rude = reported(api, clock)
    page = console(viewport=PHONE)
    page.get_by_role("link", name="He wrote").click()
    expect(page.locator("[data-testid=line] p")).to_have_text(["Good luck!", MARKUP, "Sorry."])
    page.get_by_label("Suspend").check()
    page.get_by_label("Reason").fill(MARKUP)
    page.get_by_role("button", name="Sanction and close").click()
    expect(page.get_by_test_id("closed")).to_contain_text("by olga")
    expect(page.get_by_role("link", name=report["match"])).to_be_visible()  # It has no clock.
    assert (barriers(page), overflows(page)) == ([], False)
    refused(rude.post(f"/matches/{report['match']}/resign"), 403, "suspended")
    page.get_by_role("button", name="Lift").click()
    expect(page.get_by_test_id("sanction")).to_contain_text(re.compile("lifted .*, by olga"))
    assert ok(rude.get("/me"))["sanctions"] == []
