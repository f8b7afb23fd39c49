"""`turnlog monitor`."""

import sqlite3
import sys
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from config.management import inclusion
from config.management.terminal import TurnlogCommand
from config.monitor import evidence
from config.monitor.checks import Run
from config.monitor.remote import Remote, Unavailable
from config.monitor.state import ADVICE, State
from events.proof.wording import printable
from events.transparency.proofs import Proof

_CAUSES = {
    "SQLITE_BUSY": "another run is using it",
    "SQLITE_CANTOPEN": "it must be a file, in a folder that exists and that you may write to",
    "SQLITE_CORRUPT": f"it is damaged. {ADVICE}",
    "SQLITE_NOTADB": "it is not a database. If it was a state file, put back a copy of it",
}


class Command(TurnlogCommand):
    help = "Check that a server's transparency log has only grown. It needs no database."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.epilog = "Exit status: 0 all holds, 1 a check failed, 2 nothing could be checked."
        parser.add_argument("url", metavar="URL", help="the server's root")
        parser.add_argument(
            "--state", required=True, metavar="FILE", help="what earlier runs saw; made if missing"
        )
        parser.add_argument("--proof", metavar="FILE", help="a proof that must fit this tree")
        parser.add_argument(
            "--accept-origin",
            action="store_true",
            help="trust a changed origin or key, and list the entries that were lost or changed",
        )

    def handle(self, *, url: str, state: str, proof: str | None, **given: Any) -> None:
        if not url.startswith(("http://", "https://")):
            raise CommandError("URL must start with https:// or http://", returncode=2)
        brought = inclusion.read_proof(proof) if proof else None
        try:
            with closing(State(Path(state))) as kept:
                holds = _check(Remote(url), kept, Path(state), given["accept_origin"], brought)
        except Unavailable as error:
            raise CommandError(printable(str(error)), returncode=2) from None
        except sqlite3.Error as error:
            cause = _CAUSES.get(getattr(error, "sqlite_errorname", ""), error)
            raise CommandError(
                f"can't use {state} as a state file: {cause}", returncode=2
            ) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            raise CommandError(f"can't keep the evidence: {error}") from None
        if not holds:
            sys.exit(1)


def _check(remote: Remote, state: State, path: Path, accept: bool, proof: Proof | None) -> bool:
    """Print what is found, and say whether the log holds."""
    run, holds = Run(remote, state), True
    findings = run.findings(accept, proof)
    if first := next(findings, None):
        state.require_undamaged()
        documents = _documents(run, state, proof)
        kept_in = evidence.path_for(path, documents)
        with evidence.writing(kept_in, remote.url, documents) as file:
            for finding in chain([first], findings):
                holds = holds and not finding.fails
                for out in (sys.stdout, file):
                    print(printable(finding.text), file=out)
        print(f"The evidence is in {kept_in}.")
    if not holds:
        return False
    run.keep()
    size = run.checkpoint.size
    has = f"The log has {size:,} {'entry' if size == 1 else 'entries'}"
    if state.checkpoint and state.keys[-1] == run.key:
        print(f"{has}, {size - state.checkpoint.size:,} since the last run, and has only grown.")
    else:
        print(f"{has}. From now on its key must be:", printable(str(run.key)), sep="\n")
    if not state.checkpoint:
        print(printable(f"{path} is new, so this run trusts the log as it is."), file=sys.stderr)
    if proof:
        print("The proof fits this tree.")
    return True


def _documents(run: Run, state: State, proof: Proof | None) -> dict[str, str]:
    found = {"The key now": str(run.key), "The checkpoint now": run.checkpoint.note}
    if state.checkpoint:
        found["The key before"] = str(state.keys[-1])
        found["The checkpoint before"] = state.checkpoint.note
    return found | ({"The proof": str(proof)} if proof else {})
