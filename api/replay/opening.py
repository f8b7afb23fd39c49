"""From an export's bytes to its verdict and its recording."""

import re
from collections.abc import Collection, Sequence

import msgspec

from api.replay.recording import Recording, Watch, record
from events.proof import exports
from events.proof.exports import Export
from events.proof.lazy_json import read_lazily
from events.proof.log_check import LogCheck
from events.proof.verdict import Verdict
from games.kit import BadDocument, Catalog, registry

_ = Catalog(__file__)

_OTHER_KINDS = (
    (rb"\x1f\x8b", _("it is compressed with gzip: unpack it first")),
    (rb"PK\x03\x04", _("it is a ZIP archive: unpack it first")),
    (
        rb"(?i)<!doctype html",
        _("it is a web page. A replay that was saved as one opens in a browser as it is"),
    ),
    (
        rb"(?:\xef\xbb\xbf)?\s*+\{[^\r\n]{20,}+\s++\{",
        _("it holds several matches, one to a line: save one line as a file of its own"),
    ),
)
"""What people take for an export, by how the file starts."""


class OpenedLog(msgspec.Struct):
    verdict: Verdict
    recording: Recording | None
    """It stops before an unsound log's first bad event. Null if no event could be checked."""


def read(data: bytes) -> Export:
    """The export in a file. Raises `BadDocument`, which says what the file is instead."""
    try:
        document = read_lazily(data, "events", exports.DEEPEST)
    except BadDocument:
        for start, cause in _OTHER_KINDS:
            if re.match(start, data):
                raise BadDocument(cause) from None
        raise
    return exports.read_export(document)


def open_log(
    export: Export, keys: Collection[str], langs: Sequence[str], watch: Watch = iter
) -> dict[str, OpenedLog]:
    """An export's verdict and recording, by language. `keys` are as for `verify`."""
    verdict, log = exports.check_export(export, keys)
    checked = min(verdict.events, verdict.seq - 1) if verdict.seq else verdict.events
    recordings = record(export, checked, langs, watch) if checked and _has_rules(log) else {}
    return {
        lang: OpenedLog(
            msgspec.structs.replace(verdict, text=log.verdict(lang).text), recordings.get(lang)
        )
        for lang in langs
    }


def _has_rules(log: LogCheck) -> bool:
    """Whether the log's game is installed. An unsound log's verdict doesn't say."""
    assert log.reader.created
    try:
        registry.find(log.reader.created.game, log.reader.created.rules_version)
    except registry.UnknownGame:
        return False
    return True
