"""What a match has learnt since a release leaves logs that the release's verifier accepts."""

import json

import pytest

from tests.events.match import endings
from tests.events.proof.logs import KEY, first, save
from tests.support.install import run
from tests.support.site import bare_environment

pytestmark = pytest.mark.one_stack


def test_a_wait_for_an_absent_person_and_a_bankrupts_rank_are_sound(release, tmp_path):
    returned = endings.came_back().export()
    assert first(returned, "clock.renewed", seat=0)
    logs = [
        save(tmp_path, returned, "returned.json"),
        save(tmp_path, endings.resigned_around_a_bankrupt().export(), "bankrupt.json"),
    ]
    command = *release.environment.program, "verify", *logs, "--key", KEY, "--json"
    verdicts = json.loads(run(*command, env=bare_environment()))["verdicts"]
    assert [verdict["status"] for verdict in verdicts] == ["sound", "sound"]
