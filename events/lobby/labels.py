"""A match's tags and metadata, which its host gives it and nobody else is shown."""

from collections.abc import Iterable

import msgspec

from events.lobby.models import TagRow
from events.match.invalid import invalid
from events.storage.changes import Change
from events.storage.models import ListingRow
from events.storage.projections import Projection
from games.kit import Catalog, Json

_ = Catalog(__file__)

LARGEST_METADATA = 4096
"""In bytes of JSON, with no spaces."""


class Labels(msgspec.Struct, frozen=True):
    tags: list[str] = []
    metadata: dict[str, Json] = {}


def write(tags: list[str], metadata: dict[str, Json]) -> str | None:
    """The tags and metadata as a listing's `labels` keeps them."""
    size = len(msgspec.json.encode(metadata))
    if size > LARGEST_METADATA:
        raise invalid(
            "metadata",
            _("it has {size} bytes, and {most} is the most", size=size, most=LARGEST_METADATA),
        )
    labels = Labels(list(dict.fromkeys(tags)), metadata)
    return msgspec.json.encode(labels).decode() if tags or metadata else None


def read(kept: str | None) -> Labels:
    """The tags and metadata in a listing's `labels`."""
    return msgspec.json.decode(kept, type=Labels) if kept else Labels()


def of(match_ids: Iterable[str]) -> dict[str, Labels]:
    """Each match's labels, which are empty if it was given none."""
    rows = ListingRow.objects.filter(match__in=list(match_ids)).values_list("match", "labels")
    return {match_id: read(kept) for match_id, kept in rows}


def erase(host: str, _name: str) -> None:
    ListingRow.objects.filter(creator=host, labels__isnull=False).update(labels=None)
    TagRow.objects.filter(host=host).delete()


def _tags(change: Change) -> list[TagRow] | None:
    match, listing = change.match, change.listing
    if listing.labels is None or change.after:
        return None
    alike = {"match": match.id, "host": listing.creator, "created_at": match.created_at}
    return [TagRow(tag=tag, **alike) for tag in read(listing.labels).tags] or None


PROJECTION = Projection(TagRow, _tags)
