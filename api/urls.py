"""The table of routes as Django's URLs, and the views of Django's own errors."""

from django.urls import re_path

from api.routes import ROUTES

urlpatterns = [
    re_path(f"^{route.pattern.pattern.removeprefix('/')}", route.view, name=route.path)
    for route in ROUTES
]

handler400 = "api.http.problems.bad_request"
handler404 = "api.http.problems.no_route"
handler500 = "api.http.problems.server_error"
