"""The DRF view that every route extends."""

import re
from collections.abc import Sequence
from email.utils import unquote
from typing import Any, TypeVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.functional import cached_property
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api.http import codec, problems
from api.http.authentication import BearerAuthentication
from api.http.language import language
from api.http.route import ROUTE
from events.log import ids
from events.match import access
from events.match.access import Caller
from events.match.invalid import invalid, typed
from events.match.refusal import Refusal
from events.players.tokens import Account, unauthenticated
from events.storage.changes import IdempotencyKey
from games.kit import Catalog, Json, Voice
from games.kit.documents import MAX_INTEGER

_ = Catalog(__file__)

T = TypeVar("T")

_WHOLE_NUMBER = re.compile(r"[0-9]{1,16}\Z")
_LENGTH = re.compile(r"[0-9]{1,100}\Z")
_LONGEST_KEY = 255
_RENDERER = codec.JsonRenderer()


class Endpoint(APIView):
    authentication_classes: Sequence[type[BaseAuthentication]] = (BearerAuthentication,)
    permission_classes = ()
    parser_classes = (codec.JsonParser,)
    renderer_classes = (codec.JsonRenderer,)
    content_negotiation_class = codec.AlwaysJson
    http_method_names = ["get", "head", "post", "put", "patch", "delete", "options"]

    meta: dict[str, Any]
    """The request's `META`, which is slow to reach through DRF's request."""

    def setup(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().setup(request, *args, **kwargs)
        self.meta = request.META

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        """Of DRF's checks only this applies: all is JSON, and views have their own gates."""
        self.format_kwarg = None
        request.accepted_renderer, request.accepted_media_type = _RENDERER, _RENDERER.media_type
        self.perform_authentication(request)

    # Who is asking

    @cached_property
    def account(self) -> Account | None:
        account: Any = self.request.user
        return account  # type: ignore[no-any-return]

    def signed_in(self) -> Account:
        account = self.account
        if account is None:
            raise unauthenticated()
        return account

    def operator(self) -> Account:
        account = self.signed_in()
        if not account.operator:
            raise access.operators_only()
        return account

    def app(self) -> Account:
        account = self.signed_in()
        if not ids.is_app(account.id):
            raise Refusal("forbidden", _("This needs an app's key, which `turnlog app` prints."))
        return account

    def caller(self, invite: str | None = None) -> Caller:
        invite = invite or self.text("invite")
        account = self.account
        return Caller(account.id, account.operator, invite) if account else Caller(invite=invite)

    @property
    def lang(self) -> str:
        return language(self.request._request)

    @property
    def voice(self) -> Voice:
        return Voice(self.lang)

    # What they sent

    def body_size(self) -> int:
        """Refuses a body that is too large, or that did not arrive."""
        if codec.TOO_SLOW in self.meta:
            raise codec.too_slow(settings.SLOW_CLIENT_SECONDS)
        length = self.meta.get("CONTENT_LENGTH") or "0"
        size = int(length) if _LENGTH.match(str(length)) else 0
        if size > (limit := self.meta[ROUTE].max_body):
            raise codec.too_large(limit)
        return size

    def document(self) -> Json:
        """The body. An empty one reads as `{}`."""
        size = self.body_size()
        try:
            return self.request.data if size else {}
        except Refusal:
            if self.meta.get("HTTP_CONTENT_ENCODING", "identity").lower() not in ("", "identity"):
                raise codec.compressed() from None
            raise

    def body(self, shape: type[T]) -> T:
        return typed(self.document(), shape)

    def text(self, name: str) -> str | None:
        """A query parameter. An empty one is as good as none."""
        if not self.meta.get("QUERY_STRING"):
            return None
        value = self.request.query_params.get(name)
        if value and "\0" in value:
            raise invalid(name, _("text can't hold a NUL"))
        return value or None

    def number(self, name: str, least: int = 0, most: int = MAX_INTEGER) -> int | None:
        value = self.text(name)
        return None if value is None else whole_number(name, value, least, most)

    def choice(self, name: str, allowed: Sequence[str]) -> Any:
        value = self.text(name)
        if value is not None and value not in allowed:
            listed = ", ".join(allowed)
            raise invalid(name, _("choose one of {listed}", listed=listed))
        return value

    def flag(self, name: str) -> bool:
        return bool(self.choice(name, ("true", "false")) == "true")

    def idempotency_key(self) -> IdempotencyKey | None:
        """The request's `Idempotency-Key`, bound to its player, path and body."""
        key = self.meta.get("HTTP_IDEMPOTENCY_KEY", "")
        if key.startswith('"'):  # The IETF's draft for this header has it as a quoted string.
            key = unquote(key)
        if not key:
            return None
        if len(key) > _LONGEST_KEY:
            raise invalid(
                "Idempotency-Key",
                _("use at most {longest_key} characters", longest_key=_LONGEST_KEY),
            )
        path = self.request.path.rstrip("/")
        return IdempotencyKey.of(self.signed_in().id, key, [path, self.document()])

    # Answering

    def options(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return HttpResponse(status=204)

    def finalize_response(self, request: Any, response: Any, *args: Any, **kwargs: Any) -> Any:
        """DRF would work out `Allow` for every answer."""
        if response.status_code in (204, 405):
            response["Allow"] = ", ".join(self.allowed_methods)
        if isinstance(response, Response):
            return super().finalize_response(request, response, *args, **kwargs)
        return response

    @property
    def default_response_headers(self) -> dict[str, str]:
        return {}

    def handle_exception(self, exc: Exception) -> Any:
        refusal = problems.as_refusal(exc)
        if refusal is None:
            raise exc
        return problems.problem(refusal, self.lang)


def whole_number(name: str, value: str, least: int = 0, most: int = MAX_INTEGER) -> int:
    if _WHOLE_NUMBER.match(value) and least <= int(value) <= most:
        return int(value)
    if most < MAX_INTEGER:
        raise invalid(name, _("give a whole number from {least} to {most}", least=least, most=most))
    raise invalid(name, _("give a whole number from {least}", least=least))
