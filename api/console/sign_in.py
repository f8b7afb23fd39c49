"""Signing in to the console, and out of it."""

import re

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token

from api.console import sessions
from api.console.page import Page, SeeOther
from api.http import addresses
from events.match.refusal import Refusal
from events.players import sign_in
from games.kit import Catalog

_ = Catalog(__file__)

_OUR_OWN = re.compile(r"/console/[\w/?&=%+-]*\Z", re.ASCII)


class SignInPage(Page):
    needs_operator = False

    def get(self, request: HttpRequest) -> HttpResponse:
        return self.render("sign_in.html", next=self._next(), unsent=self.text("unsent"))

    def post(self, request: HttpRequest) -> HttpResponse:
        name, response = self.text("name"), SeeOther(self._next())
        try:
            player = sign_in.check(addresses.origin(request.META), name, self.text("password"))
            if not player.operator:
                raise Refusal("forbidden", _("This account is not an operator's."))
            sessions.start(request, response, player)
        except Refusal as refusal:
            return self.refuse("sign_in.html", refusal, name=name, next=self._next())
        rotate_token(request)
        return response

    def _next(self) -> str:
        return self.text("next") if _OUR_OWN.match(self.text("next")) else "/console/"


class SignOutPage(Page):
    def post(self, request: HttpRequest) -> HttpResponse:
        response = SeeOther("/console/sign-in")
        sessions.end(request, response, self.operator)
        return response
