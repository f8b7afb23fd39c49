"""Lists, a page at a time."""

import base64
import re
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import msgspec

from api.http.endpoint import Endpoint
from events.match.invalid import invalid
from games.kit import Catalog

_ = Catalog(__file__)

T = TypeVar("T")

_CURSOR = re.compile(r"(-?[0-9]{1,16}):([A-Za-z0-9_-]{1,64})\Z")


class Page(msgspec.Struct, Generic[T]):
    results: list[T]
    next: str | None = None


def page_size(view: Endpoint, default: int, most: int) -> int:
    """The size that `?limit=` asks for. More than `most` is no error: it gives `most`."""
    return min(view.number("limit", least=1) or default, most)


def link(view: Endpoint, **changed: object) -> str:
    """This request's URL with some parameters changed."""
    query = view.request.query_params.copy()
    for name, value in changed.items():
        query[name] = str(value)
    return view.request.build_absolute_uri(f"{view.request.path}?{query.urlencode()}")


def next_link(
    view: Endpoint, rows: Sequence[T], size: int, key: Callable[[T], tuple[int, str]]
) -> str | None:
    """The next page's URL, if `rows` go past `size`. `key` is the number and id that order them."""
    if len(rows) <= size:
        return None
    cursor = base64.urlsafe_b64encode("{}:{}".format(*key(rows[size - 1])).encode())
    return link(view, cursor=cursor.decode().rstrip("="))


def position(view: Endpoint) -> tuple[int, str] | None:
    """The position that `next_link` put in `?cursor=`, if there is one."""
    cursor = view.text("cursor")
    if cursor is None:
        return None
    try:
        found = _CURSOR.match(base64.urlsafe_b64decode(cursor + "==").decode())
    except ValueError:
        found = None
    if found is None:
        raise invalid("cursor", _("follow a list's `next` as it is"))
    return int(found[1]), found[2]
