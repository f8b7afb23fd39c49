"""The table of routes as Django's URLs, and the views of Django's own errors."""

from django.http import HttpRequest, HttpResponse
from django.urls import re_path

from api.http.middleware import Handler
from api.http.route import ROUTE
from api.routes import ROUTES, router

urlpatterns = [
    re_path(f"^{route.pattern.pattern.removeprefix('/')}", route.view, name=route.path)
    for route in ROUTES
]

handler400 = "api.http.problems.bad_request"
handler404 = "api.http.problems.no_route"
handler500 = "api.http.problems.server_error"


def attach_route(get_response: Handler) -> Handler:
    """Middleware for Django's own handlers, such as its test client's, which have no front."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if ROUTE not in request.META:
            router.attach(request.META, request.path_info)
        return get_response(request)

    return middleware
