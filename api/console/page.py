"""The view that every page extends: its session, CSRF check, headers and errors."""

import re
from functools import cache
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect, QueryDict
from django.middleware.csrf import get_token
from django.template import Context, Engine
from django.views import View
from django.views.decorators.csrf import csrf_protect

from api.console import sessions
from api.http import codec, problems, tracing
from api.http.endpoint import whole_number
from api.http.language import language
from api.http.route import ROUTE
from events.match.access import Caller
from events.match.invalid import invalid
from events.match.refusal import Refusal
from events.players.models import Player
from games.kit import Catalog, Voice
from games.kit.documents import MAX_INTEGER

_ = Catalog(__file__)

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "X-Frame-Options": "DENY",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # With none, a form's Origin would be `null`.
    "Cache-Control": "no-store",
}
_HEADINGS = {
    HTTPStatus.BAD_REQUEST: _("Bad Request"),
    HTTPStatus.FORBIDDEN: _("Forbidden"),
    HTTPStatus.NOT_FOUND: _("Not Found"),
    HTTPStatus.CONFLICT: _("Conflict"),
    HTTPStatus.TOO_MANY_REQUESTS: _("Too Many Requests"),
    HTTPStatus.SERVICE_UNAVAILABLE: _("Service Unavailable"),
}
_PAGE_OF_A_FORM = re.compile(r"/console/\w+/[\w-]+(?=/)")
_REFUSED = _("Refused")


class SeeOther(HttpResponseRedirect):
    status_code = HTTPStatus.SEE_OTHER


class Page(View):
    http_method_names = ["get", "head", "post"]
    reads_cookies = True
    needs_operator = True
    operator: Player

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        try:
            length = str(request.META.get("CONTENT_LENGTH") or 0)
            if whole_number("Content-Length", length) > (limit := request.META[ROUTE].max_body):
                raise codec.too_large(limit)
            response = csrf_protect(self._admit)(request, **kwargs)
        except Exception as error:
            refusal = problems.as_refusal(error)
            if refusal is None:
                raise
            response = self.refuse("refused.html", refusal)
        for name, value in HEADERS.items():
            response[name] = value
        return response

    def _admit(self, request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if self.needs_operator:
            operator = sessions.operator_of(request)
            if operator is None:
                return SeeOther(f"/console/sign-in?{urlencode(self._way_back())}")
            self.operator = operator
            request.META[tracing.PLAYER] = operator.id
        return super().dispatch(request, **kwargs)

    def _way_back(self) -> dict[str, str]:
        """After signing in: this page, or the one whose form was sent."""
        if self.request.method != "POST":
            return {"next": self.request.get_full_path()}
        for field in ("dispute", "report"):
            if self.text(field):
                return {"next": f"/console/{field}s/{self.text(field)}", "unsent": "1"}
        page = _PAGE_OF_A_FORM.match(self.request.path)
        return {"next": page[0], "unsent": "1"} if page else {"next": "/console/"}

    @property
    def caller(self) -> Caller:
        return Caller(self.operator.id, operator=True)

    @property
    def lang(self) -> str:
        return language(self.request)

    def text(self, name: str) -> str:
        """A field of the form that was posted, or else of the query."""
        fields: QueryDict = self.request.POST if name in self.request.POST else self.request.GET
        value = fields.get(name, "")
        if "\0" in value:
            raise invalid(name, _("text can't hold a NUL"))
        return value.replace("\r\n", "\n")  # Browsers count a line end as one, and send two.

    def number(self, name: str, least: int = 1, most: int = MAX_INTEGER) -> int | None:
        value = self.text(name).strip()
        return whole_number(name, value, least, most) if value else None

    def render(self, template: str, **context: Any) -> HttpResponse:
        return render(self.request, template, operator=getattr(self, "operator", None), **context)

    def refuse(self, template: str, refusal: Refusal, **context: Any) -> HttpResponse:
        status = HTTPStatus(problems.STATUS[refusal.code])
        if status == HTTPStatus.UNAUTHORIZED:  # That status asks for HTTP authentication.
            status = HTTPStatus.FORBIDDEN
        error = problems.told(refusal, self.lang)
        heading = Voice(self.lang).say(_HEADINGS.get(status, _REFUSED))
        response = self.render(template, error=error, heading=heading, **context)
        response.status_code = status
        if refusal.retry_after:
            response["Retry-After"] = str(refusal.retry_after)
        return response


def forged(request: HttpRequest, reason: str = "") -> HttpResponse:
    """The CSRF_FAILURE_VIEW."""
    voice = Voice(language(request))
    error = _(
        "Nothing was done: this form is out of date, or came from another site. Go back, reload "
        "the page and send it again. ({reason})",
        reason=reason,
    )
    heading = voice.say(_HEADINGS[HTTPStatus.FORBIDDEN])
    response = render(request, "refused.html", heading=heading, error=voice.say(error))
    response.status_code = HTTPStatus.FORBIDDEN
    return response


def render(request: HttpRequest, template: str, **context: Any) -> HttpResponse:
    context.update(csrf_token=get_token(request), request=request, lang=language(request))
    return HttpResponse(_engine().get_template(template).render(Context(context)))


@cache
def _engine() -> Engine:
    """The console's own, so that no other request pays for templates."""
    builtins = ["api.console.filters", "api.console.tags"]
    return Engine([str(Path(__file__).parent / "templates")], builtins=builtins)
