"""A host's clock that a test can step, for real processes, with libfaketime."""

from pathlib import Path

from tests.support.programs import need

_SLEEP = """
import select, time
time.sleep = lambda seconds: select.select([], [], [], seconds) and None
"""
"""libfaketime 0.9.10 fails the absolute `clock_nanosleep` that Python's `time.sleep` makes."""


class HostClock:
    """Processes that are started with `env` see it. Their monotonic clock is true, as in life."""

    def __init__(self, folder):
        prefix = Path(need("faketime")).resolve().parents[1]
        library = next(prefix.glob("lib*/**/faketime/libfaketimeMT.so.1"))
        folder.mkdir()
        (folder / "sitecustomize.py").write_text(_SLEEP)
        self._file = folder / "offset"
        self.step(0)
        self.env = {
            "LD_PRELOAD": str(library),
            "FAKETIME_TIMESTAMP_FILE": str(self._file),
            "FAKETIME_CACHE_DURATION": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "FAKETIME_FORCE_MONOTONIC_FIX": "0",
            "NO_FAKE_STAT": "1",
            "PYTHONPATH": str(folder),
        }

    def step(self, seconds):
        """Set it this far from the true time. Processes see that within two seconds."""
        draft = self._file.with_suffix(".draft")
        draft.write_text(f"{seconds:+}\n")
        draft.chmod(0o644)
        draft.replace(self._file)
