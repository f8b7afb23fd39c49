"""One run of a monitor: what it holds against the log, and what it only reports."""

from collections.abc import Iterator
from typing import NamedTuple

from config.monitor.remote import Remote
from config.monitor.state import Copy, State
from events.transparency.entries import Entry
from events.transparency.proofs import Proof


class Finding(NamedTuple):
    text: str
    fails: bool = True


class Run:
    """One run of the monitor. Read `findings` to the end, then `keep` the tree if none fails."""

    def __init__(self, remote: Remote, state: State) -> None:
        self._remote, self._state, self._copy = remote, state, state.copy
        self.key, self.checkpoint = remote.head()

    def findings(self, accept_origin: bool, proof: Proof | None) -> Iterator[Finding]:
        if not self.checkpoint.is_signed_by(self.key):
            yield Finding("The checkpoint is not signed by the log's key.")
            return
        changed = self._state.keys and self._state.keys[-1] != self.key
        if changed and not accept_origin:
            yield Finding(
                f"The log's origin or key has changed, from {self._state.keys[-1]} to {self.key}. "
                "Ask its operator why, then run again with --accept-origin."
            )
            return
        if changed:
            self._copy = self._state.empty_copy()
        start = self._copy.size
        if not self._catches_up(self._copy):
            yield from self._other_tree(start)
            return
        if changed:
            yield from _differences(self._state.copy, self._copy, fails=False)
        yield from _broken_links(self._copy, start)
        if proof:
            yield from self._against(proof)

    def keep(self) -> None:
        self._state.keep(self._copy, self.key, self.checkpoint)

    def _catches_up(self, copy: Copy) -> bool:
        """Add the new entries, and say whether they make the signed tree."""
        size, root = self.checkpoint.size, self.checkpoint.root
        copy.extend(self._remote.entries(copy.size, size))
        return copy.size == size and copy.root(size) == root

    def _other_tree(self, checked: int) -> Iterator[Finding]:
        """Why the entries that were checked before, with the new ones, are not the signed tree."""
        served = self._state.empty_copy()
        if not (checked and self._catches_up(served)):
            yield Finding("The entries that the server gives are not those of its checkpoint.")
            return
        yield Finding(
            f"The log did not only grow: its signed tree of {served.size:,} does not begin with "
            f"the {checked:,} entries that it signed before."
        )
        self._copy.cut_back(checked)
        yield from _differences(self._copy, served, fails=True)

    def _against(self, proof: Proof) -> Iterator[Finding]:
        theirs, entry = proof.checkpoint, proof.entry
        if not any(theirs.is_signed_by(key) for key in (self.key, *self._state.keys)):
            yield Finding(
                f"The proof is for the origin {theirs.origin!a}, and no key that this monitor has "
                "accepted signed it. It is forged, or its holder was shown another log."
            )
        elif proof.extra and not entry:
            yield Finding("The proof's path does not lead from its entry to its checkpoint.")
        elif not theirs.is_signed_by(self.key):
            if not (entry and bytes(entry) in self._copy.of_match(entry.match)):
                yield Finding("The proof is from an earlier origin or key, and this tree lacks it.")
        elif theirs.size > self._copy.size or self._copy.root(theirs.size) != theirs.root:
            yield Finding(
                f"The log has shown two histories: the proof's signed tree of {theirs.size:,} is "
                f"not how this one, of {self._copy.size:,}, begins."
            )
        elif not proof.leads_from(self._copy.leaf(proof.number)):
            yield Finding("The proof's path does not lead from its entry to its checkpoint.")


def _broken_links(copy: Copy, start: int) -> Iterator[Finding]:
    for number, text, earlier in copy.with_earlier(start):
        if (entry := Entry.read(text)) is None:
            yield Finding(f"Entry {number} is not an entry of Turnlog's: {text[:300]!a}")
        elif not entry.follows(Entry.read(earlier) if earlier else None):
            before = f"its match's last, {earlier.decode()}" if earlier else "any entry"
            yield Finding(f"Entry {number}, {text.decode()}, does not follow {before}.")


def _differences(old: Copy, new: Copy, fails: bool) -> Iterator[Finding]:
    for number, text, instead in old.lacking_in(new):
        was, now = Entry.read(text), Entry.read(instead or b"")
        if was and now and instead and (now.seq == was.seq or was.previous is None):
            yield Finding(
                f"Contradicted: entry {number}, {text.decode()}, by {instead.decode()}.", fails
            )
        else:
            yield Finding(f"Missing: entry {number}, {text.decode()}.", fails)
