"""Who may use each route. A route or a method that is not in these tables fails the tests."""

import random
from contextlib import contextmanager
from http.cookies import SimpleCookie
from types import SimpleNamespace

import pytest
from django.conf import settings as django_settings
from django.db import connections, transaction
from django.http import HttpRequest, HttpResponse

from api.console import sessions
from api.routes import ROUTES
from api.server.hub import Hub
from events.disputes.models import Dispute
from events.players import accounts, links
from events.players.models import Player
from events.storage.models import StoredEvent
from tests.support.people import any_action, ok

# The seat opened the match and filed its dispute. The last is an operator with a seat in it.
PEOPLE = ("anonymous", "outsider", "seat", "rival", "operator", "playing operator")

# One status for each of PEOPLE, or one for all. The console sends strangers to sign in with a 303,
# and `+303` is a form that was accepted. Paths that start with ~ are under /api/v1.
ANYWHERE = """
GET    /                            200
GET    /service-worker.js           200
GET    /favicon.ico                 200
GET    /static/table/games.json     200
GET    /static/table/catalog.json   200
GET    /static/{path}               200
GET    /tlog/checkpoint             200
GET    /tlog/key                    200
GET    /tlog/tile/{path}            404
GET    /healthz                     200
GET    /readyz                      200
GET    /metrics                     401 403 403 403 200 200
GET    ~/client.js                  200
GET    ~/client.d.ts                200
GET    ~/openapi.json               200
GET    ~/types.d.ts                 200
GET    ~/docs                       200
GET    ~/keys                       200
GET    ~/games                      200
GET    ~/games/{slug}               200
POST   ~/games/{slug}/score         200
GET    ~/games/{slug}/leaderboard   200
GET    ~/editions/{digest}          200
POST   ~/editions                   401 403 403 403 200 200
POST   ~/replays                    200
POST   ~/players                    201
GET    ~/players/{player_id}        200
POST   ~/tokens                     201
POST   ~/tokens/from-link           201
POST   ~/reports                    401 201 400 201 201 201
POST   ~/players/{player_id}/sanctions               401 403 403 403 201 403
DELETE ~/players/{player_id}/sanctions/{sanction_id} 401 403 403 403 204 403
DELETE ~/tokens/current             401 204 204 204 204 204
GET    ~/me                         401 200 200 200 200 200
PATCH  ~/me                         401 200 200 200 200 200
DELETE ~/me                         401 204 204 204 204 204
GET    ~/me/blocks                  401 200 200 200 200 200
PUT    ~/me/blocks/{player_id}      401 204 400 204 204 204
DELETE ~/me/blocks/{player_id}      401 204 204 204 204 204
GET    ~/push/key                   200
POST   ~/me/push-subscriptions      401 400 400 400 400 400
DELETE ~/me/push-subscriptions      401 204 204 204 204 204
GET    ~/me/stream                  401 200 200 200 200 200
POST   ~/me/tickets                 401 201 201 201 201 201
GET    ~/matches                    200
GET    ~/exports                    200
GET    ~/matches?mine=true          401 200 200 200 200 200
GET    ~/matches?joinable=true      200
GET    ~/matches?invited=true       401 200 200 200 200 200
GET    ~/matches?hosted=true        401 200 200 200 200 200
POST   ~/quick-play                 401 200 200 200 200 200
POST   ~/matches                    401 201 201 201 201 201
GET    ~/disputes                   401 200 200 200 200 200
GET    ~/app/players/{external_id}        401 403 403 403 403 403
PUT    ~/app/players/{external_id}        401 403 403 403 403 403
DELETE ~/app/players/{external_id}        401 403 403 403 403 403
POST   ~/app/players/{external_id}/tokens 401 403 403 403 403 403
GET    ~/feed                             401 403 403 403 403 403
GET    ~/webhooks                         401 403 403 403 403 403
POST   ~/webhooks                         401 403 403 403 403 403
GET    ~/webhooks/{webhook_id}            401 403 403 403 403 403
DELETE ~/webhooks/{webhook_id}            401 403 403 403 403 403
GET    ~/webhooks/{webhook_id}/deliveries 401 403 403 403 403 403
GET    /console                     302
GET    /console/sign-in             200
POST   /console/sign-in             +303
POST   /console/sign-out            303
GET    /console/                    303 303 303 303 200 200
GET    /console/search?q=nobody     303 303 303 303 200 200
GET    /console/players/{player_id} 303 303 303 303 200 200
GET    /console/reports/{report_id}       303 303 303 303 200 404
POST   /console/reports/{report_id}/close 303 303 303 303 +303 404
POST   /console/players/{player_id}/sanctions                    303 303 303 303 +303 403
POST   /console/players/{player_id}/sanctions/{sanction_id}/lift 303 303 303 303 +303 403
"""

# A live match | one that is over | what changes if it is private: the first two people's statuses.
IN_A_MATCH = """
GET  ~/matches/{match_id}                   200 | 200 | 404 404
GET  ~/matches/{match_id}?at=2              200 | 200 | 404 404
GET  ~/matches/{match_id}?as=all            403 | 200 | 404 404
GET  ~/matches/{match_id}?as=0              403 | 200 | 404 404
GET  ~/matches/{match_id}?invite={invite}   200 | 200 | 200 200
GET  ~/matches/{match_id}?invite=wrong      200 | 200 | 404 404
GET  ~/matches/{match_id}/events            200 | 200 | 404 404
GET  ~/matches/{match_id}/events?views=true 200 | 200 | 404 404
GET  ~/matches/{match_id}/events?as=all     403 | 200 | 404 404
GET  ~/matches/{match_id}/stream            200 | 200 | 404 404
GET  ~/matches/{match_id}/stream?as=all     403 | 200 | 404 404
GET  ~/matches/{match_id}/ratings           200 | 200 | 404 404
GET  ~/matches/{match_id}/export            409 | 200 | 404 404
GET  ~/matches/{match_id}/inclusion         409 | 200 | 404 404
GET  ~/matches/{match_id}/timeline          409 | 200 | 404 404
GET  ~/matches/{match_id}/replay            409 | 200 | 404 404
GET  ~/matches/{match_id}/audit      401 403 403 403 403 403 | 401 403 403 403 200 403 | 401 404
GET  ~/matches/{match_id}/chat       401 403 200 200 200 200 | 401 403 200 200 200 200 | 401 404
POST ~/matches/{match_id}/chat       401 403 201 201 403 201 | 401 403 201 201 403 201 | 401 404
POST ~/matches/{match_id}/tickets    401 201 201 201 201 201 | 401 201 201 201 201 201 | 401 404
POST ~/matches/{match_id}/actions    401 403 200 200 403 200 | 401 403 409 409 403 409 | 401 404
POST ~/matches/{match_id}/undo       401 403 409 409 403 409 | 401 403 409 409 403 409 | 401 404
POST ~/matches/{match_id}/join       401 409 200 200 409 200 | 401 409 200 200 409 200 | 401 404
POST ~/matches/{match_id}/leave      401 403 409 409 403 409 | 401 403 409 409 403 409 | 401 404
POST ~/matches/{match_id}/kick       401 403 409 403 403 403 | 401 403 409 403 403 403 | 401 404
POST ~/matches/{match_id}/start      401 403 409 403 403 403 | 401 403 409 403 403 403 | 401 404
POST ~/matches/{match_id}/cancel     401 403 409 403 403 403 | 401 403 409 403 403 403 | 401 404
POST ~/matches/{match_id}/decline    401 403 403 403 403 403 | 401 403 403 403 403 403 | 401 404
POST ~/matches/{match_id}/resign     401 403 200 200 403 200 | 401 403 409 200 403 200 | 401 404
POST ~/matches/{match_id}/reclaim    401 403 200 200 403 200 | 401 403 409 409 403 409 | 401 404
POST ~/matches/{match_id}/rematch    401 403 409 409 403 409 | 401 403 201 201 403 201 | 401 404
POST ~/matches/{match_id}/forks      401 409 409 409 409 409 | 401 201 201 201 201 201 | 401 404
POST ~/matches/{match_id}/disputes   401 403 201 201 403 201 | 401 403 201 201 403 201 | 401 404
POST ~/matches/{match_id}/inspect    401 403 403 403 200 403 | 401 403 403 403 200 403 | 401 404
POST ~/matches/{match_id}/pause      401 403 403 403 200 403 | 401 403 403 403 409 403 | 401 404
POST ~/matches/{match_id}/resume     401 403 403 403 409 403 | 401 403 403 403 409 403 | 401 404
POST ~/matches/{match_id}/void       401 403 403 403 200 403 | 401 403 403 403 200 403 | 401 404
GET  ~/disputes/{dispute_id}         401 404 200 404 200 404 | 401 404 200 404 200 404 | 401 404
POST ~/disputes/{dispute_id}/preview 401 403 403 403 200 403 | 401 403 403 403 200 403 | 401 403
GET  ~/matches/{match_id}/statement  401 403 200 200 403 200 | 401 403 200 200 403 200 | 404 404
GET  ~/matches/{match_id}/statement?as=1    403 | 200 | 404 404
POST ~/disputes/{dispute_id}/ruling  401 403 403 403 200 403 | 401 403 403 403 200 403 | 401 403
GET  /console/matches/{match_id}           303 303 303 303 200 403 | 303 303 303 303 200 403 |
GET  /console/matches/{match_id}/chat      303 303 303 303 200 403 | 303 303 303 303 200 403 |
POST /console/matches/{match_id}/inspect   303 303 303 303 +303 403 | 303 303 303 303 +303 403 |
POST /console/matches/{match_id}/pause     303 303 303 303 +303 403 | 303 303 303 303 409 403 |
POST /console/matches/{match_id}/resume    303 303 303 303 409 403 | 303 303 303 303 409 403 |
POST /console/matches/{match_id}/preview   303 303 303 303 200 403 | 303 303 303 303 200 403 |
POST /console/disputes/{dispute_id}/preview 303 303 303 303 200 404 | 303 303 303 303 200 404 |
POST /console/matches/{match_id}/void      303 303 303 303 +303 403 | 303 303 303 303 +303 403 |
GET  /console/disputes/{dispute_id}        303 303 303 303 200 404 | 303 303 303 303 200 404 |
POST /console/disputes/{dispute_id}/ruling 303 303 303 303 +303 404 | 303 303 303 303 +303 404 |
"""

METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE")
PASSWORD = "a long password"
CSRF = "x" * 32


def rows(table):
    for line in table.strip().splitlines():
        method, target, statuses = line.split(maxsplit=2)
        yield method, target.replace("~", "/api/v1"), [part.split() for part in statuses.split("|")]


def listed():
    return {
        (method, target.partition("?")[0]) for method, target, _ in rows(ANYWHERE + IN_A_MATCH[1:])
    }


def served():
    return [(method, route.path) for route in ROUTES for method in route.methods]


class World:
    """One match of three seats with a dispute, and everyone who might ask about it."""

    def __init__(self, api, clock, visibility="public", over=False):
        self.http = api.http
        match_id, (seat, rival, playing) = api.table(seats=3, visibility=visibility)
        operator = api.player()
        Player.objects.filter(id__in=[operator.id, playing.id]).update(operator=True)
        accounts.change(operator.id, None, PASSWORD)
        everyone = api.anonymous, api.player(), seat, rival, operator, playing
        self.people = dict(zip(PEOPLE, everyone, strict=True))
        self.cookies = {name: console_cookies(person) for name, person in self.people.items()}
        self.actions = {
            person.id: any_action(person.match(match_id)["prompt"], random.Random(0))
            for person in (seat, rival, playing)
        }
        if over:
            for person in (rival, playing):
                ok(person.post(f"/matches/{match_id}/resign"))
            clock.work()
        match = seat.match(match_id)
        assert match["status"] == ("finished" if over else "playing")
        dispute = ok(seat.post(f"/matches/{match_id}/disputes", seq=1, reason="Rigged."))
        self.edition = ok(seat.get(f"/editions/{match['edition']}"))
        sanction = ok(operator.post(f"/players/{seat.id}/sanctions", kind="rename", reason="Rude."))
        report = ok(rival.post("/reports", player=seat.id, match=match_id, reason="Rude."))
        self.link, _ = links.issue(Player.objects.get(id=rival.id))
        self.blanks = {
            "report_id": report["id"],
            "sanction_id": sanction["id"],
            "match_id": match_id,
            "dispute_id": dispute["id"],
            "player_id": seat.id,
            "invite": match.get("invite") or "",
            "digest": match["edition"],
            "external_id": "ann",
            "webhook_id": "none",
            "slug": "faraway",
            "path": "table/index.html",
        }

    def body(self, target, person):
        """One that is sound, so that only who sends it decides the answer."""
        credentials = {"name": self.people["operator"].name, "password": PASSWORD}
        return {
            "actions": {"action": self.actions.get(person.id, {"type": "none"})},
            "chat": {"text": "Hello."},
            "forks": {"at": 5},
            "from-link": {"secret": self.link},
            "replays": {"format": "turnlog/1", "events": []},
            "reports": {"player": self.blanks["player_id"], "reason": "Rude."},
            "sanctions": {"kind": "mute", "reason": "Rude."},
            "disputes": {"seq": 1, "reason": "Rigged."},
            "editions": self.edition,
            "kick": {"player": self.people["rival"].id},
            "quick-play": {"game": "faraway", "seats": 2},
            "matches": {"game": "faraway", "seats": 2},
            "players": {"name": "a newcomer"},
            "preview": {"outcome": "rejected"},
            "ruling": {"outcome": "rejected"},
            "score": {"regions": [1, 2, 3, 4, 5, 6, 7, 8], "sanctuaries": []},
            "sign-in": credentials,
            "tokens": credentials,
            "undo": {"seq": 1},
        }.get(target.rpartition("/")[2], {})

    def ask(self, name, method, target, csrf=CSRF, **blanks):
        """Everyone brings both their token and their console cookie. The effect is undone."""
        person = self.people[name]
        headers = person.headers | {"Cookie": self.cookies[name], "X-CSRFToken": csrf}
        kind = "data" if target.startswith("/console") else "json"
        body = {} if method in ("GET", "HEAD") else {kind: self.body(target, person)}
        with undone():
            before = written()
            url = target.format(**self.blanks | blanks)
            response = self.http.request(method, url, headers=headers, **body)
            self.http.cookies.clear()
            if response.status_code >= 400 or sent_to_sign_in(response):
                assert written() == before, f"{method} {target} refused {name}, yet wrote"
        return response

    def statuses(self, method, target):
        answers = [self.ask(name, method, target) for name in PEOPLE]
        return [spelt(answer) for answer in answers]


def console_cookies(person):
    """Players get a session too, as a former operator would still have one."""
    response = HttpResponse()
    if person.id:
        sessions.start(HttpRequest(), response, Player.objects.get(id=person.id))
    cookies = SimpleCookie({django_settings.CSRF_COOKIE_NAME: CSRF, **response.cookies})
    return "; ".join(f"{name}={cookie.value}" for name, cookie in cookies.items())


def sent_to_sign_in(response):
    return response.headers.get("location", "").startswith("/console/sign-in")


def spelt(response):
    accepted = response.status_code == 303 and not sent_to_sign_in(response)
    return f"{'+' * accepted}{response.status_code}"


def written():
    return StoredEvent.objects.count(), Dispute.objects.filter(status="open").count()


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def for_all(statuses):
    return statuses * len(PEOPLE) if len(statuses) == 1 else statuses


@pytest.fixture
def world(api, clock):
    """The server's threads use the test's connection, so that `undone` reaches their writes."""
    own = connections["default"]
    own.inc_thread_sharing()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(connections, "_connections", SimpleNamespace(default=own))
        patch.setattr(type(connections), "__setitem__", lambda *_: None)  # As a lane would.
        patch.setattr(own, "close_if_unusable_or_obsolete", lambda: None)
        # A stream would go on reading, in the middle of the next request's transaction.
        patch.setattr(Hub, "serve", lambda hub, follower, stream: stream.close())
        yield lambda **state: World(api, clock, **state)
    own.dec_thread_sharing()


def test_every_route_and_method_is_in_a_table():
    assert listed() == set(served())


def test_routes_outside_a_match(world):
    found = world()
    expected = {(method, target): for_all(cells[0]) for method, target, cells in rows(ANYWHERE)}
    assert {request: found.statuses(*request) for request in expected} == expected


@pytest.mark.parametrize("state", ["live", "over"])
@pytest.mark.parametrize(
    "visibility", [pytest.param("public", marks=pytest.mark.one_stack), "private"]
)
def test_routes_of_a_match(world, visibility, state):
    over = state == "over"
    found, expected = world(visibility=visibility, over=over), {}
    for method, target, cells in rows(IN_A_MATCH):
        statuses = expected[method, target] = for_all(cells[over])
        if visibility == "private":
            statuses[: len(cells[2])] = cells[2]
            if target.endswith("/join"):  # An operator may look in, but needs an invite to sit.
                statuses[PEOPLE.index("operator")] = "404"
    assert {request: found.statuses(*request) for request in expected} == expected


@pytest.mark.one_stack
def test_a_stranger_cannot_tell_a_private_match_from_none(world):
    found = world(visibility="private")
    for method, target, _ in rows(IN_A_MATCH):
        if target.startswith("/api") and "{invite}" not in target:
            for name in PEOPLE[:2]:
                real = found.ask(name, method, target)
                none = found.ask(name, method, target, match_id="none", dispute_id="none")
                assert real.content == none.content, (name, method, target)


@pytest.mark.one_stack
def test_no_other_method_does_anything_even_for_an_operator(world):
    found, known = world(), listed()
    found.http.event_hooks["response"].clear()  # The schema has no word on these methods.
    for path in sorted({path for _, path in known} - {"/console"}):  # That one only redirects.
        for method in METHODS:
            if (method, path) not in known:
                assert found.ask("operator", method, path).status_code == 405, (method, path)


@pytest.mark.one_stack
def test_every_form_of_the_console_needs_its_csrf_token(world):
    """This is what lets the settings silence Django's warning about the CSRF middleware."""
    found = world()
    forms = [path for method, path in served() if method == "POST" and path.startswith("/console")]
    assert forms
    for path in forms:
        assert found.ask("operator", "POST", path, csrf="y" * 32).status_code == 403, path


@pytest.mark.one_stack
def test_a_console_cookie_opens_no_route_of_the_api(world):
    found = world()
    answer = found.http.get("/api/v1/me", headers={"Cookie": found.cookies["operator"]})
    assert answer.status_code == 401


@pytest.mark.one_stack
def test_a_suspended_player_may_only_dispute_sign_in_or_out_and_be_erased(world):
    found = world()
    sanctions = f"/players/{found.blanks['player_id']}/sanctions"
    ok(found.people["operator"].post(sanctions, kind="suspend", reason="Rude."))
    writes = [(m, path) for m, path in served() if m != "GET" and path.startswith("/api")]
    allowed = {
        path.removeprefix("/api/v1")
        for method, path in writes
        if b'"code":"suspended"' not in found.ask("seat", method, path).content
    }
    anyones = {"/players", "/tokens", "/tokens/from-link", "/games/{slug}/score", "/replays"}
    leaving = {"/tokens/current", "/me", "/me/push-subscriptions"}
    assert allowed == anyones | leaving | {"/matches/{match_id}/disputes"}
    assert found.ask("seat", "PATCH", "/api/v1/me").status_code == 403
