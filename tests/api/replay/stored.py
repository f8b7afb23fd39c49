"""Logs that were played in memory, put on the test's server."""

from tests.events.proof.commands import turnlog
from tests.events.proof.logs import save

VERSIONS = [
    ("faraway", 1),
    ("american-dictator", 1),
    ("american-dictator", 2),
    ("globalliance", 1),
    ("globalliance", 2),
]


def imported(tmp_path, log):
    """Gives its invite."""
    ran = turnlog("import", save(tmp_path, log))
    assert ran.code == 0, ran.err
    return ran.out.rpartition("invite=")[2].strip()
