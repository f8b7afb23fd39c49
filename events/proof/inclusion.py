"""Checking an export against a proof from the transparency log."""

from itertools import takewhile

import msgspec

from events.match.records import LAST_TYPES
from events.proof.exports import Export
from events.proof.verdict import Status, Verdict
from events.proof.wording import printable
from events.transparency import entries
from events.transparency.checkpoints import LogKey
from events.transparency.entries import Entry
from events.transparency.proofs import Proof


def checked(verdict: Verdict, export: Export, proof: Proof, key: LogKey) -> Verdict:
    """An export's verdict, with what the proof adds to it. An unsound log stays as it is."""
    if verdict.status not in ("sound", "rules_unchecked") or verdict.match is None:
        return verdict
    status, text = _judge(_entries_of(verdict.match, export), proof, key)
    if status == "sound":
        return msgspec.structs.replace(verdict, notes=[*verdict.notes, printable(text)])
    lead = "Unsound" if status == "unsound" else "Not checked"
    return msgspec.structs.replace(verdict, status=status, text=printable(f"{lead}: {text}"))


def _entries_of(match_id: str, export: Export) -> list[Entry]:
    """What an honest server has logged for this export, whose chain has been checked."""
    last_first = takewhile(lambda event: event["type"] in LAST_TYPES, reversed(export.events))
    endings = [(event["seq"], event["hash"]) for event in last_first]
    return entries.for_endings(match_id, endings[::-1])


def _judge(expected: list[Entry], proof: Proof, key: LogKey) -> tuple[Status, str]:
    last, tree = expected[-1], proof.checkpoint
    if not tree.is_signed_by(key):
        return "unsound", (
            f"the proof's checkpoint, of {tree.origin}, is not signed by that key. If the log's "
            "key or origin has changed since, give the key of that time, or fetch the proof again."
        )
    proved = next((entry for entry in expected if proof.includes(bytes(entry))), proof.entry)
    if proved == last:
        where = f"entry {proof.number} of {tree.size:,}"
        return "sound", f"It is in the transparency log {tree.origin}, as {where}."
    if proved is None:
        return "unsound", "the proof is not for this log: one of the two was changed."
    if proved.match != last.match:
        return "unsound", "the proof is for another match."
    if proved in expected:
        return "unreadable", (
            f"the proof holds up to event {proved.seq}, and the file goes on to a ruling. "
            "Fetch the proof again."
        )
    if proved.follows(last) or (proved.seq > last.seq + 1 and proved.previous):
        return "unreadable", (
            f"the proof is for a ruling at event {proved.seq}, after the file's last. "
            "Download the log again."
        )
    if proved.hash == last.hash and proved.previous != last.previous:
        claim = "was already over" if proved.previous else "was not yet over"
        return "unsound", (
            f"the transparency log says that the match {claim} before event {proved.seq}, and the "
            "file doesn't bear that out. Its history was rewritten."
        )
    return "unsound", (
        f"the transparency log has another history for this match, over at event {proved.seq} "
        f"with the hash {proved.hash}."
    )
