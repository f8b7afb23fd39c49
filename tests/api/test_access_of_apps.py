"""What three apps and their players get on each route of the API, in a private match."""

from types import SimpleNamespace

import pytest

from api.routes import router
from tests.api.test_access import ANYWHERE, IN_A_MATCH, PEOPLE, World, for_all, rows
from tests.api.test_access import world as world
from tests.support.apps import make_app
from tests.support.people import ok

# The first hosts the match and has a player in it, the second has a player in it, the last neither.
KEYS = ("host", "guest", "stranger")

# On any other row, a key is a spectator if the route is for anyone, and is refused if it is not.
WITH_A_KEY = """
GET    ~/matches?mine=true                403 403 403
GET    ~/matches?joinable=true            403 403 403
GET    ~/matches?invited=true             403 403 403
POST   ~/matches                          201 201 201
GET    ~/app/players/{external_id}        200 404 404
PUT    ~/app/players/{external_id}        200 201 201
DELETE ~/app/players/{external_id}        204 204 204
POST   ~/app/players/{external_id}/tokens 201 404 404
POST   ~/matches/{match_id}/tickets       201 201 404
POST   ~/matches/{match_id}/kick          409 403 404
POST   ~/matches/{match_id}/start         409 403 404
POST   ~/matches/{match_id}/cancel        409 403 404
"""


class WorldOfApps(World):
    """The seat is the host's player, the rival the guest's, and the outsider the stranger's."""

    def __init__(self, api, clock, over):
        apps = host, guest, stranger = [make_app(api, name) for name in KEYS]
        players = host.player("ann"), guest.player("bob"), api.player()
        match = host.create(seats=3, players=[players[0].id], visibility="private")
        for player in players[1:]:
            ok(player.post(f"/matches/{match['id']}/join", invite=match["invite"]))
        seated = SimpleNamespace(
            **vars(api), player=api.player, table=lambda **_: (match["id"], players)
        )
        super().__init__(seated, clock, over=over)
        self.people |= dict(zip(KEYS, apps, strict=True), outsider=stranger.player("eve"))
        self.cookies |= dict.fromkeys(KEYS, self.cookies["anonymous"])

    def body(self, target, person):
        if "{external_id}" in target:
            return {} if target.endswith("/tokens") else {"name": "Ann"}
        return super().body(target, person)

    def of(self, names, method, target):
        return [str(self.ask(name, method, target).status_code) for name in names]


def api_rows(table):
    for method, target, cells in rows(table):
        route = router.attach({}, target.partition("?")[0].replace("{", "").replace("}", ""))
        if operation := route.methods[method].operation:
            yield method, target, cells, operation


@pytest.fixture(params=["live", "over"])
def found(request, api, clock, world):
    return WorldOfApps(api, clock, request.param == "over"), request.param == "over"


@pytest.mark.one_stack
def test_keys_and_their_players(found):
    found, over = found
    special = {(method, target): cells[0] for method, target, cells in rows(WITH_A_KEY)}
    answers, expected = {}, {}
    for method, target, cells, operation in api_rows(IN_A_MATCH + ("" if over else ANYWHERE[1:])):
        in_match = len(cells) > 1
        usual = dict(zip(PEOPLE, for_all(cells[over and in_match]), strict=True))
        shut_out = cells[2][1] if in_match else usual["outsider"]
        if operation.who == "app" and (method, target) not in special:
            continue  # It names nothing of this world's: its feature's tests have two apps.
        if operation.refuses_apps:
            keys = ["403"] * 3
        else:
            keys = special.get((method, target), [usual["outsider"], usual["outsider"], shut_out])
        hosts_only = in_match and (method, target) in special
        players = [shut_out, usual["rival" if hosts_only else "seat"], usual["rival"]]
        expected[method, target] = keys + players
        answers[method, target] = found.of([*KEYS, "outsider", "seat", "rival"], method, target)
    assert answers == expected
