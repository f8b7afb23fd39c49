"""examples/league, from its first start to its last round, in a browser and on a real server."""

import json
import re
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect
from standardwebhooks import Webhook

from tests.support.browser import PHONE, barriers, overflows
from tests.support.servers import Process, free_port, wait_until
from tests.support.site import ROOT, Site
from turnlog_client import Turnlog, is_over

pytestmark = pytest.mark.one_stack


class League(Process):
    def __init__(self, folder, server, key):
        self.url = f"http://127.0.0.1:{free_port()}"
        env = {"TURNLOG_URL": server.url, "TURNLOG_APP_KEY": key, "LEAGUE_URL": self.url}
        env["PYTHONPATH"] = str(ROOT / "clients/python")
        command = [sys.executable, ROOT / "examples/league/league.py"]
        super().__init__(command, folder / "league.log", env=env, cwd=folder)

    def answers(self):
        return "The league is at" in self.output()


@pytest.fixture
def club(tmp_path):
    with Site(tmp_path, TURNLOG_OUTBOUND_ALLOW="127.0.0.1/32") as site, httpx.Client() as http:
        server = site.start()
        key, token = (site.run(role, role).stdout.split()[-1] for role in ("app", "operator"))
        league = League(tmp_path, server, key)
        app = Turnlog(server.url, key, http=http)
        try:
            league.start()
            yield SimpleNamespace(
                league=league,
                http=http,
                app=app,
                operator=Turnlog(server.url, token, http=http),
                member=lambda name: Turnlog(server.url, app.mint_token(name)["token"], http=http),
            )
        finally:
            league.stop()


def tables(club, round):
    """By the first seat's name, once all four are open."""
    wait_until(lambda: len([*club.app.matches(hosted=True, tag=f"round {round}")]) == 4)
    found = club.app.matches(hosted=True, tag=f"round {round}")
    return {match["seats"][0]["player"]["name"]: match["id"] for match in found}


def shows(page, *texts):
    def is_there():
        page.reload()
        words = " ".join(page.locator("main").inner_text().split())
        return all(text in words for text in texts)

    wait_until(is_there, what=str(texts))


def rule(club, name, match, **ruling):
    dispute = club.member(name).dispute(match, seq=1, reason="The result is wrong.")
    club.operator.rule(dispute["id"], outcome="upheld", **ruling)


def deliver(club, notice, secret):
    body, now = json.dumps(notice), datetime.now(UTC)
    headers = {
        "webhook-id": notice["id"],
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(secret).sign(notice["id"], now, body),
    }
    return club.http.post(f"{club.league.url}/turnlog", content=body, headers=headers).status_code


def test_a_season(club, new_page, tmp_path):
    league, page = club.league, new_page(viewport=PHONE)
    passwords = dict(re.findall(r"(\w+) signs in with (\w+)", league.output()))
    wait_until(lambda: len(set(re.findall(r"To (\w+): it is your turn", league.output()))) == 8)

    # Amber signs in to the club, and makes a move at the table with no other account.
    page.goto(league.url)
    for owner, answer in (("Blue", "That name or password is wrong."), ("Amber", "You are Amber.")):
        page.get_by_label("Name").fill("amber")
        page.get_by_label("Password").fill(passwords[owner])
        page.get_by_role("button", name="Sign in").click()
        expect(page.get_by_text(answer)).to_be_visible()  # A reload fails while the page changes.
    assert "403" in page.errors.pop()
    shows(page, "Round 1: Amber v Violet. It is your turn.")
    assert (barriers(page), overflows(page)) == ([], False)
    first = tables(club, 1)
    page.get_by_role("button", name="Go to your table").click()
    page.wait_for_url(f"**/#/matches/{first['Amber']}")
    with page.expect_response("**/actions"):
        page.get_by_test_id("choice").first.click()
    page.goto(league.url)
    expect(page.get_by_text("Round 1: Amber v Violet.")).not_to_contain_text("your turn")

    # That match is played to its end. In each of the others, the first seat resigns.
    seats = [club.member("Amber"), club.member("Violet")]
    while waiting := club.app.match(first["Amber"])["waiting_on"]:
        seat = seats[waiting[0]["seat"]]
        match = seat.match(first["Amber"])
        seat.act(match, match["prompt"]["choices"][0]["action"])
    for name in ("Blue", "Coral", "Green"):
        club.member(name).resign(first[name])
    *_, (played, _) = club.app.follow(first["Amber"])
    scores = {line["seat"]: line["score"] for line in played["result"]["standings"]}
    shows(page, f"{scores[0]}–{scores[1]}", "Blue 1 0 0", "Red 1 2 0", "Round 2: Amber v")

    # An operator amends one result twice, and voids another.
    for ranks in ((1, 1), (1, 2)):
        amended = [{"seat": n, "rank": rank, "score": 50 - rank} for n, rank in enumerate(ranks)]
        rule(club, "Blue", first["Blue"], remedy="amend", standings=amended)
    rule(club, "Coral", first["Coral"], remedy="void")
    shows(page, "Blue 1 2 49", "Red 1 0 48", "Olive 0 0 0", "Coral v Olive: void")

    for round in (2, 3):
        for name, match in tables(club, round).items():
            club.member(name).resign(match)
    wait_until(lambda: all(map(is_over, club.app.matches(hosted=True))))
    met = [{s["player"]["name"] for s in m["seats"]} for m in club.app.matches(hosted=True)]
    assert len(met) == len(set(map(frozenset, met))) == 12
    wait_until(lambda: page.reload() and "being played" not in page.content())
    final = page.locator("main").inner_text()

    # From no results at all, every notice comes backwards and twice, beside a forged one.
    notices = list(club.app.notices(wait=False))
    with closing(sqlite3.connect(tmp_path / "league.sqlite3")) as database, database:
        (secret,) = database.execute("SELECT webhook_secret FROM season").fetchone()
        database.execute("DELETE FROM outcome")
    outcomes = [notice for notice in notices if notice["type"].startswith("match.")]
    forged = outcomes[-1] | {"id": "forged", "type": "match.voided", "timestamp": "2999"}
    assert deliver(club, forged | {"data": {"match": first["Blue"]}}, "whsec_b3RoZXI=") == 400
    assert {deliver(club, notice, secret) for notice in outcomes[::-1] * 2} == {204}
    page.reload()
    assert page.locator("main").inner_text() == final

    told = league.output()
    turn = next(notice for notice in notices if notice["type"] == "turn.waiting")
    assert deliver(club, turn | {"id": "late"}, secret) == 204
    assert league.output() == told
    assert "Traceback" not in told
