"""Errors as RFC 9457 problems."""

import logging
from http import HTTPStatus

import msgspec
from django.core.exceptions import SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from rest_framework import exceptions

from api.http.language import language
from events.clocks import heartbeat
from events.match.invalid import invalid
from events.match.narration import voice_of
from events.match.refusal import Code, Refusal
from events.players import names
from games.kit import Catalog, Message, Voice

_ = Catalog(__file__)

logger = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
# Python 3.13 renamed these two, and an answer must not depend on the interpreter.
_TITLES = {413: "Request Entity Too Large", 422: "Unprocessable Entity"}
STATUS: dict[Code, int] = {
    "invalid_request": 400,
    "unauthenticated": 401,
    "not_seated": 403,
    "forbidden": 403,
    "muted": 403,
    "suspended": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "not_your_turn": 409,
    "stale_prompt": 409,
    "stale_match": 409,
    "cannot_undo": 409,
    "match_full": 409,
    "wrong_status": 409,
    "name_taken": 409,
    "cursor_expired": 410,
    "too_large": 413,
    "illegal_action": 422,
    "bad_signature": 422,
    "idempotency_key_reused": 422,
    "rate_limited": 429,
    "unavailable": 503,
}


class Problem(msgspec.Struct, kw_only=True):
    type: str
    title: str
    status: int
    code: str
    """Stable: branch on this."""
    detail: str
    """The cause, for a person."""
    errors: dict[str, list[str]] | msgspec.UnsetType = msgspec.UNSET
    """By field."""
    rule: str | msgspec.UnsetType = msgspec.UNSET
    """The numbered rule that forbids the action."""


def told(refusal: Refusal, lang: str) -> str:
    """A refusal's sentence, with the players' names if it is about a match."""
    match = refusal.about
    voice = Voice(lang) if match is None else voice_of(match, lang, names.by_seat(match))
    return voice.say(refusal.text)


def problem(refusal: Refusal, lang: str) -> HttpResponse:
    """A refusal as an answer."""
    status, detail = STATUS[refusal.code], told(refusal, lang)
    body = Problem(
        type="about:blank",
        title=_TITLES.get(status) or HTTPStatus(status).phrase,
        status=status,
        code=refusal.code,
        detail=detail,
        errors={refusal.field: [detail]} if refusal.field else msgspec.UNSET,
        rule=refusal.rule or msgspec.UNSET,
    )
    response = HttpResponse(msgspec.json.encode(body), MEDIA_TYPE, status)
    if refusal.retry_after:
        response["Retry-After"] = str(refusal.retry_after)
    if status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    return response


def as_refusal(error: Exception) -> Refusal | None:
    """The refusal that answers an exception. None for a fault of our own."""
    match error:
        case Refusal():
            return error
        case exceptions.MethodNotAllowed():
            return Refusal(
                "method_not_allowed",
                _("This route does not take that method: see the Allow header."),
            )
        case SuspiciousOperation():
            return _malformed()
        case OperationalError() | InterfaceError():
            heartbeat.notice(error)
            logger.warning("the database is away (%s)", type(error).__name__)
            return database_away()
    return None


def database_away() -> Refusal:
    return Refusal(
        "unavailable",
        _("The database is not answering. Try again, with the same Idempotency-Key."),
        retry_after=1,
    )


def not_found(text: Message) -> Refusal:
    return Refusal("not_found", text)


def no_route(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    refusal = not_found(_("There is no such route. /api/v1/docs lists them all."))
    return problem(refusal, language(request))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(_malformed(), "en")


def server_error(request: HttpRequest) -> HttpResponse:
    body = Problem(
        type="about:blank",
        title="Internal Server Error",
        status=500,
        code="internal_error",
        detail="The server hit a fault of its own, and has logged it.",
    )
    return HttpResponse(msgspec.json.encode(body), MEDIA_TYPE, 500)


def _malformed() -> Refusal:
    return invalid(None, _("this server does not accept that Host header or query string"))
