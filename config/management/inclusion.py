"""What `verify` and `monitor` share: reading a transparency log's proof and key."""

import argparse

from django.core.management import CommandError, CommandParser

from config.management.files import read_bytes
from events.proof.wording import printable
from events.transparency import proofs
from events.transparency.checkpoints import LogKey
from games.kit import BadDocument


def add_arguments(parser: CommandParser) -> None:
    parser.add_argument(
        "--inclusion", metavar="PROOF", help="a file with the match's proof in the transparency log"
    )
    parser.add_argument(
        "--log-key",
        type=_log_key,
        metavar="KEY",
        help="that log's key, from the server's /tlog/key",
    )


def asked_for(
    name: str | None, key: LogKey | None, files: list[str]
) -> tuple[proofs.Proof, LogKey] | None:
    """The proof and the key that `verify` was given, if any."""
    if name is None and key is None:
        return None
    if name is None or key is None:
        raise CommandError("--inclusion and --log-key go together", returncode=2)
    if len(files) != 1:
        raise CommandError("a proof is for one match: give --inclusion one file", returncode=2)
    return read_proof(name), key


def read_proof(name: str) -> proofs.Proof:
    try:
        return proofs.Proof.read(read_bytes(name, proofs.LARGEST))
    except (BadDocument, ValueError) as error:
        raise CommandError(printable(f"{name}: {error}"), returncode=2) from None


def _log_key(text: str) -> LogKey:
    try:
        return LogKey.read(text.strip().strip('"'))
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{text[:80]!a}: {error}") from None
