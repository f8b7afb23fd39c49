"""Signed play beside unsigned play: actions a second, and the CPU time of each."""

from statistics import median

from benchmarks import rig
from benchmarks.throughput import MATCHES, PAIRS, Run, ours

SET_UPS = {"Full stack": "full", "Embedded": "embedded"}


def signed() -> None:
    """Pairs of runs, unsigned and signed. The load generator signs on the same cores."""
    rig.table("Signed moves", "Stack", "Unsigned", "Signed", "Kept", "CPU ms, unsigned", "Signed")
    for name, stack in SET_UPS.items():
        kept = []
        for number in range(PAIRS):
            order = (False, True) if number % 2 == 0 else (True, False)
            runs = {signs: ours(stack, 1, MATCHES, signs=signs) for signs in order}
            plain, signing = runs[False], runs[True]
            kept.append(signing.rate / plain.rate)
            rig.row(name, plain, signing, f"{kept[-1]:.0%}", _cpu(plain), _cpu(signing))
        rig.row(f"{name}, median", "", "", f"{median(kept):.0%}", "", "")


def _cpu(run: Run) -> str:
    return ", ".join(f"{part} {ms:.2f}" for part, ms in run.cpu_ms.items() if ms >= 0.005)
