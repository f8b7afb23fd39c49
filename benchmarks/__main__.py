"""Runs benchmarks by name, or all of docs/performance.md's, and prints Markdown tables."""

import argparse

from benchmarks import (
    apps,
    bulk,
    capacity,
    engine,
    forks,
    growth,
    prices,
    signing,
    studying,
    throughput,
    transparency,
    upgrading,
    waiting,
)

ALL = {
    measure.__name__: measure
    for measure in (
        throughput.throughput,
        throughput.latency,
        throughput.costs,
        signing.signed,
        apps.apps,
        waiting.locked,
        waiting.distant,
        growth.length,
        growth.undo,
        forks.forks,
        studying.timeline,
        bulk.bulk,
        growth.archive,
        growth.maintenance,
        capacity.streams,
        capacity.clocks,
        engine.rules,
        prices.prices,
        engine.replay,
        engine.startup,
        transparency.transparency,
        upgrading.upgrade,
    )
}

parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(ALL))
names = parser.parse_args().names
if unknown := set(names) - set(ALL):
    parser.error(f"no benchmark is named {', '.join(sorted(unknown))}: try {', '.join(ALL)}")
for name in names or ALL:
    ALL[name]()
