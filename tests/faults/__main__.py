"""`python -m tests.faults`: one fault run, its figures and its verdict (docs/faults.md)."""

import argparse
import shutil
import signal
import sys
import tempfile
import time
from pathlib import Path

from tests.faults.checks import CHECKS, violations
from tests.faults.run import Plan, figures, run
from tests.support import programs
from tests.support.install import install_working_tree


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("--stack", choices=("full", "embedded"), default="full")
    parser.add_argument("--faults", type=int, default=500, help="at least this many")
    parser.add_argument("--actions", type=int, default=15_000, help="at least this many")
    parser.add_argument("--seconds", type=int, default=1800, help="give up after this long")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--card", dest="cards", action="append", help="deal only such faults")
    options = vars(parser.parse_args())
    stack = options.pop("stack")
    plan = Plan(full=stack == "full", **options)
    needed = ["faketime", *["initdb", "redis-server", "pgbouncer", "nginx"] * plan.full]
    if missing := [programs.PACKAGES.get(name, name) for name in needed if not programs.find(name)]:
        sys.exit(f"some programs are missing (on Debian: apt install {' '.join(missing)})")
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))

    folder, started = tempfile.mkdtemp(prefix="turnlog-faults-"), time.monotonic()
    print(f"The {stack} stack, seed {plan.seed}, in {folder}", flush=True)
    try:
        records = run(plan, folder, install_working_tree(Path(folder) / "venv"), _progress)
    except KeyboardInterrupt:
        shutil.rmtree(folder)
        sys.exit(130)

    counted = figures(records) | {"seconds": round(time.monotonic() - started)}
    for name, count in counted.items():
        lasted = records.seconds.get(name.strip())
        print(f"{name:<38}{count:>10,}" + (f"{lasted / count:>7.1f} s each" if lasted else ""))
    found = violations(records)
    for check in CHECKS:
        faults = found.get(check.__name__, [])
        print(f"{f'{len(faults)} FAILED' if faults else 'ok':<10}{check.__doc__}")
        for fault in faults[:5]:
            print(f"    {fault}")
    if found:
        sys.exit(f"The processes' logs are kept in {folder}")
    shutil.rmtree(folder)
    if counted["faults"] < plan.faults or counted["acknowledged actions"] < plan.actions:
        sys.exit(f"{plan.seconds} s were not enough for that many faults and actions")


def _progress(records):
    if (faults := records.faults.total()) % 10 == 0:
        actions = records.tally["acknowledged actions"]
        print(f"{faults} faults, {actions:,} actions", file=sys.stderr, flush=True)


if __name__ == "__main__":
    main()
