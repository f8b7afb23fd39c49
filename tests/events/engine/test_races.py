"""Races with a snapshot's restoration, each forced to happen."""

import pytest

from events.engine import commit, loading, loop
from events.proof.issuing import receipt
from events.storage.models import MatchRow
from tests.support.engine import act, actions


@pytest.mark.parametrize("remembered", [False, True])
def test_a_twin_that_commits_while_the_snapshot_is_restored_gives_both_one_answer(
    tables, monkeypatch, remembered
):
    command, restore, twins = act(*tables[0], key="k"), loading.restore, []

    def restore_after_the_twin(match_id):
        monkeypatch.setattr(loading, "restore", restore)
        twins.append(loop.run(command))
        return restore(match_id)

    monkeypatch.setattr(loading, "restore", restore_after_the_twin)
    MatchRow.objects.all().delete()
    if not remembered:
        commit.forget(command.match_id)
    assert receipt(loop.run(command)) == receipt(twins[0])
    assert actions(*tables[0]) == 1
