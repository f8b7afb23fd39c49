"""JSON in and out, whatever a request's Content-Type or Accept says."""

from collections.abc import Iterable, Mapping
from typing import IO, Any

import msgspec
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from events.match.invalid import invalid
from events.match.refusal import Refusal
from games.kit import BadDocument, Catalog, Json
from games.kit.documents import TooDeep, Unloggable, check_loggable, looks_loggable, read_json
from games.kit.edition import place_in

_ = Catalog(__file__)

MAX_BODY = 64 * 1024
MAX_EDITION = 1024 * 1024

TOO_SLOW = "turnlog.too_slow"
"""In a request's environ, if the front gave up waiting for its body."""

encode = msgspec.json.Encoder().encode


class JsonParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Json:
        try:
            document = read_json(text := stream.read())
            if not looks_loggable(text):
                self.check(document)
        except TooDeep as error:
            raise Refusal("too_large", invalid(None, error.text).text) from None
        except BadDocument as error:
            if isinstance(error, Unloggable) and error.path.startswith("$."):
                raise invalid(place_in(document, error.path[1:]), error.cause) from None
            raise invalid(None, error.text) from None
        return document

    def check(self, document: Json) -> None:
        check_loggable(document)


class JsonRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else encode(data)


class AlwaysJson(BaseContentNegotiation):
    """Picks JSON whatever the headers say, so that `curl -d` works as it is.

    No cookie is read, so a cross-site form gains nothing.
    """

    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser:
        return next(iter(parsers))

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        return next(iter(renderers)), JsonRenderer.media_type


def too_large(limit: int) -> Refusal:
    return Refusal("too_large", _("The body is larger than {limit} KiB.", limit=limit // 1024))


def compressed() -> Refusal:
    return invalid("Content-Encoding", _("send the body as plain JSON, not compressed"))


def too_slow(seconds: int) -> Refusal:
    return invalid(None, _("the body did not arrive in {seconds} s", seconds=seconds))
