"""A match's whole log as one self-contained document (docs/log.md)."""

from events.log import chain, times
from events.match.refusal import wrong_status
from events.match.state import Match
from events.proof import keyring
from events.storage import history
from games.kit import Json
from games.kit.documents import canonical


def export(match: Match, **outside_the_proof: Json) -> bytes:
    """The stored text, one event to a line. It holds the secret, so the match must be over."""
    if not match.over:
        raise wrong_status(match)
    issued_at = times.spell(max(times.now(), match.at))
    receipt = keyring.signer().receipt(match.id, match.seq, match.hash, issued_at=issued_at)
    events = ",\n".join(
        f'{body[:-1]},"hash":"{hash_.hex()}"}}'
        for page in history.rows(match.id, match.seq)
        for body, hash_ in page
    )
    members = {
        "format": canonical(chain.FORMAT),
        **{name: canonical(value) for name, value in outside_the_proof.items()},
        "edition": canonical(match.edition.document),
        "events": f"[\n{events}\n]".encode(),
        "receipt": canonical(receipt),
    }
    return b"{%s}\n" % b",\n".join(canonical(name) + b":" + text for name, text in members.items())
