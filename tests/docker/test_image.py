"""The image, built and run with buildah, which needs root and no Docker engine: `make image`.

IMAGE_BASE names a base to pull. Without it, debootstrap makes one from Debian's packages.
"""

import os
import shutil
from pathlib import Path

import pytest

from tests.support import programs, timed_matches
from tests.support.install import run
from tests.support.site import ROOT, Site

pytestmark = pytest.mark.image

CERTIFICATES = Path("/etc/ssl/certs/ca-certificates.crt")
SETTINGS = ("DATABASE_URL", "REDIS_URL")


@pytest.fixture(scope="module")
def buildah(tmp_path_factory):
    """The command, with a store of its own that is removed afterwards."""
    if os.geteuid():
        pytest.fail("building the image needs root")
    store = tmp_path_factory.mktemp("store")
    places = "--root", store / "root", "--runroot", store / "run"
    yield [programs.need("buildah"), *places, "--storage-driver", "vfs"]
    shutil.rmtree(store)


@pytest.fixture(scope="module")
def base(buildah):
    """Debian with Python. It trusts the certificates that this host trusts, as pip does here."""
    if named := os.environ.get("IMAGE_BASE"):
        return named
    container = run(*buildah, "from", "scratch").strip()
    files = Path(run(*buildah, "mount", container).strip())
    packages = "--include=python3-venv,python-is-python3,ca-certificates"
    run(programs.need("debootstrap"), "--variant=minbase", packages, "bookworm", files)
    shutil.rmtree(files / "var/cache/apt/archives")
    shutil.copy(CERTIFICATES, files / "etc/host-certificates.crt")
    (files / "etc/pip.conf").write_text("[global]\ncert = /etc/host-certificates.crt\n")
    run(*buildah, "config", "--env", "PATH=/usr/sbin:/usr/bin:/sbin:/bin", container)
    run(*buildah, "commit", "--rm", container, "localhost/turnlog-base")
    return "localhost/turnlog-base"


@pytest.fixture(scope="module")
def container(buildah, base):
    options = "--isolation", "chroot", "--build-arg", f"BASE={base}", "-t", "localhost/turnlog"
    run(*buildah, "bud", *options, "-f", "docker/Dockerfile", ".", cwd=ROOT)
    return run(*buildah, "from", "--pull-never", "localhost/turnlog").strip()


@pytest.mark.full_stack
def test_its_server_and_worker_play_each_game_as_its_user(buildah, container, tmp_path, postgres):
    with Site(tmp_path, postgres) as site:
        settings = [f"--env={name}={site.env[name]}" for name in SETTINGS]
        inside = [*buildah, "run", "--isolation", "chroot", *settings, container, "--"]
        site.program = [*inside, "turnlog"]
        server = site.start()
        timed_matches.play_each_game_on_workers(server)
        for process in (server, *site.workers):
            assert Path(f"/proc/{process.pids()[-1]}").stat().st_uid == 10001
        assert ": 3 sound." in site.run("verify", "--all").stdout
        backup = site.run("backup", "-", text=False)
        assert (backup.stdout[:2], backup.stderr) == (b"PK", b"Wrote the backup.\n")
        for process in (server, *site.workers):
            process.kill()  # buildah passes no signal on.
