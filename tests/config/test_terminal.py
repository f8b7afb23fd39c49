"""What the commands share."""

import os
import pty

from config.management.terminal import progress


def test_a_progress_bar_leaves_piped_output_in_its_pipe(monkeypatch, capsys):
    screen, terminal = pty.openpty()
    with open(terminal, "w") as stderr, monkeypatch.context() as patched:
        patched.setenv("TERM", "xterm")
        patched.setattr("sys.stderr", stderr)
        for finding in progress(["first", "second"], "Verifying", 2):
            print(finding)
        shown = os.read(screen, 4096)
    os.close(screen)
    assert b"Verifying" in shown
    assert capsys.readouterr().out == "first\nsecond\n"
