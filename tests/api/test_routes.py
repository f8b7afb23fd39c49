"""The table of routes agrees with the views, and a request finds its row and its lane."""

from collections import defaultdict

import pytest
from django.urls import resolve

from api.http.route import ARGUMENTS
from api.routes import API, ROUTES, router


def find(path):
    environ = {}
    return router.attach(environ, path), environ[ARGUMENTS]


def test_a_row_has_the_methods_of_its_view():
    for route in ROUTES:
        view = getattr(route.view, "view_class", None)
        if view and view.__module__.startswith("api."):
            handled = {m for m in ("get", "post", "put", "patch", "delete") if hasattr(view, m)}
            assert set(map(str.lower, route.methods)) == handled, route.path


def test_the_api_and_nothing_else_has_operations():
    described = [route for routes in API.values() for route in routes]
    for route in ROUTES:
        assert route in described or not route.path.startswith("/api/")
        for method in route.methods.values():
            assert bool(method.operation) == (route in described), route.path


@pytest.mark.parametrize("blank", ["a1", "events", "me"])
def test_the_router_and_djangos_urls_find_each_route(blank):
    for route in ROUTES:
        blanks = defaultdict(lambda: blank)
        path = route.path.format_map(blanks)
        assert find(path) == (route, blanks)
        assert (resolve(path).func, resolve(path).kwargs) == (route.view, blanks)


@pytest.mark.parametrize(
    "path",
    ["", "//", "/api/v1", "/api/v1/me//", "/api/v1/me\n", "/api/v1/typesXd.ts", "/x/healthz"],
)
def test_other_paths_find_none(path):
    assert find(path)[0].path == "other"


@pytest.mark.parametrize(
    ("request_line", "lane"),
    [
        ("POST /api/v1/matches/m/actions/", "action"),
        ("GET /api/v1/matches/m/actions", "short"),
        ("GET /api/v1/matches/export", "read"),
        ("GET /api/v1/matches/m?format=1", "read"),
        ("GET /api/v1/matches/m?lang=fr&%61t=3", "long"),
        ("HEAD /api/v1/matches/m/export", "long"),
        ("GET /api/v1/matches/m/events?after=3", "list"),
        ("GET /api/v1/matches/m/events?views=true", "long"),
        ("GET /api/v1/matches/m/audit", "audit"),
        ("GET /console/matches/m", "audit"),
        ("GET /api/v1/me", "short"),
        ("PATCH /api/v1/me", "password"),
        ("GET /api/v1/types.d.ts", "contract"),
        ("GET /api/v1/client.d.ts", "contract"),
        ("GET /static/console/case.js", "file"),
    ],
)
def test_a_requests_lane(request_line, lane):
    method, target = request_line.split()
    path, _, query = target.partition("?")
    assert find(path)[0].lane(method, query) == lane
