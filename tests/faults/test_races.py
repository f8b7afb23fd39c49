"""Races that the fault run found, each forced to happen."""

import random

import pytest

from events.engine import pipeline
from events.storage.models import MatchRow
from tests.support.people import any_action, ok


@pytest.mark.parametrize("emptied", ["before the read", "before the write"])
def test_a_twin_that_commits_while_the_snapshot_is_restored_gives_both_one_answer(
    api, monkeypatch, emptied
):
    match_id, (ada, _) = api.table()
    prompt = ada.match(match_id)["prompt"]
    action = any_action(prompt, random.Random(0))
    restore, commit, twins = pipeline.restore, pipeline._commit, []

    def send():
        return ok(ada.act(match_id, action, key="k", prompt=prompt["id"]))

    def restore_after_the_twin(match_id):
        monkeypatch.setattr(pipeline, "restore", restore)
        twins.append(send())
        return restore(match_id)

    def lose_the_row(written):
        monkeypatch.setattr(pipeline, "_commit", commit)
        MatchRow.objects.update(seq=0)
        return commit(written)

    monkeypatch.setattr(pipeline, "restore", restore_after_the_twin)
    if emptied == "before the read":
        MatchRow.objects.all().delete()
    else:
        monkeypatch.setattr(pipeline, "_commit", lose_the_row)
    assert send()["receipt"] == twins[0]["receipt"]
