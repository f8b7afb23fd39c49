"""Records this release's databases, which every later one must open: `make upgrade-fixtures`.

Their keys, tokens and passwords are made for the occasion and guard nothing.
"""

import gzip
import json
import sys
import tempfile
import tomllib
from contextlib import ExitStack

from tests.support.receiver import Receiver
from tests.support.servers import Postgres
from tests.support.site import ROOT, Site
from tests.upgrades.additions import OUTBOUND
from tests.upgrades.making import make_data
from tests.upgrades.releases import COMMITS

FIXTURES = ROOT / "tests/fixtures/upgrades"


def main():
    release = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    if release in COMMITS or not release.replace(".", "").isdigit():
        sys.exit(f"{release} is not a new release: set the version in pyproject.toml first")
    (folder := FIXTURES / release).mkdir(parents=True, exist_ok=True)
    with ExitStack() as cleanup:
        cleanup.callback((postgres := Postgres()).remove)
        for stack, database in {"sqlite": None, "postgresql": postgres.start()}.items():
            with (
                tempfile.TemporaryDirectory() as scratch,
                Receiver() as receiver,
                Site(scratch, database, **OUTBOUND) as site,
            ):
                facts = json.dumps(
                    make_data(site, folder / f"{stack}.zip", ROOT, receiver)
                ).encode()
            (folder / f"{stack}.json.gz").write_bytes(gzip.compress(facts, mtime=0))
    print(f"Recorded {folder.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
