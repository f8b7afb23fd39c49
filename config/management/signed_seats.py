"""The option `--signed SEAT[=KEY]` of `turnlog verify`."""

import argparse
import re

from django.core.management import CommandError, CommandParser

from config.management.proofs import public_key
from events.proof.signed_moves import Demands


def add_option(parser: CommandParser) -> None:
    parser.add_argument(
        "--signed",
        action="append",
        default=[],
        type=_seat_and_key,
        metavar="SEAT[=KEY]",
        help="a seat, from 0, whose player must have signed every move, with KEY; may be repeated",
    )


def demands(given: list[tuple[int, str | None]]) -> Demands:
    keys: dict[int, str | None] = {}
    for seat, key in given:
        if key and keys.get(seat) not in (None, key):
            raise CommandError(f"--signed gives seat {seat} two keys", returncode=2)
        keys[seat] = key or keys.get(seat)
    return keys


def _seat_and_key(text: str) -> tuple[int, str | None]:
    seat, equals, key = text.partition("=")
    if not re.fullmatch(r"[0-9]{1,3}", seat.strip()):
        raise argparse.ArgumentTypeError(f"{seat[:80]!a} is not a seat's number, counted from 0")
    return int(seat), public_key(key) if equals else None
