"""A seat's statement through the API."""

import random

import pytest

from events.audit.ledgers import SeatLedger
from events.audit.payments import PaymentHistory
from events.match.fold import Entry
from events.match.records import ActionTaken
from games.american_dictator.events import Paid
from games.kit import Table, registry, visibility
from games.kit.prompts import random_action
from tests.support.cases import play_some
from tests.support.people import ok, refused

pytestmark = pytest.mark.one_stack


def test_each_line_has_the_storys_sentence_its_rule_and_its_move(api):
    match_id, players = api.table(game="globalliance", rules_version=2, undo=True)
    play_some(match_id, players, 30)
    ada, path = players[0], f"/matches/{match_id}/statement"
    for lang in ("en", "fr"):
        events, whole = ada.events(match_id, lang=lang), ok(ada.get(path, lang=lang))
        paid = [e for e in events if 0 in (e["data"].get("payer"), e["data"].get("payee"))]
        assert [(e["seq"], e["text"]) for e in paid] == [
            (line["seq"], line["text"]) for line in whole["results"]
        ]
    assert [line["rule"] for line in whole["results"][:2]] == ["G7", "G10"]
    causes = [events[line["cause"] - 1] for line in whole["results"]]
    assert causes[0]["type"] == "match.started" and causes[1]["data"]["seat"] == 0
    assert {cause["type"] for cause in causes[1:]} == {"action"}
    assert whole["balance"] == sum(line["amount"] for line in whole["results"])
    first = ok(ada.get(path, limit=1, lang="fr"))
    second = ok(ada.http.get(first["next"], headers=ada.headers))
    assert first["results"] + second["results"] == whole["results"][:2] and whole["next"] is None


def test_an_undone_payment_is_given_back_in_words(api):
    match_id, players = api.table(game="american-dictator", undo=True)
    while True:
        player = players[players[0].match(match_id)["waiting_on"][0]["seat"]]
        prompt = player.match(match_id)["prompt"]
        if prompt["kind"] == "buy" and any(c["action"]["type"] == "buy" for c in prompt["choices"]):
            break
        player.move(match_id)
    bought = ok(player.act(match_id, {"type": "buy"}))["match"]
    ok(player.post(f"/matches/{match_id}/undo", seq=bought["can_undo"]))
    paid, back = ok(player.get(f"/matches/{match_id}/statement"))["results"][-2:]
    assert (paid["rule"], paid["cause"]) == ("D11", bought["can_undo"])
    assert (back["text"], back["undoes"]) == (f"Taken back: {paid['text']}", paid["seq"])
    assert back["amount"] == -paid["amount"]


def test_a_debt_is_caused_by_the_move_that_brought_it(monkeypatch):
    game, rng = registry.find("american-dictator"), random.Random(0)
    table, books = Table(game, 2), [SeatLedger(0), SeatLedger(1)]
    match = type("Folded", (), {"game": game, "table": table.clone().state})
    history, seq, brought, expected = PaymentHistory(match, books, {}), 0, None, {}
    while prompts := game.prompts(table.state):
        seat = min(prompts)
        events = table.act(seat, random_action(game.choices(table.state, seat), rng))
        move = seq = seq + 1
        history.about_to_apply(Entry(seq, "", ActionTaken(seat, "player", {}, 0, None)))
        for seq, event in enumerate(events, move + 1):
            history.about_to_apply(Entry(seq, "", event))
            event.apply(match.table)
            if type(event).__name__ == "DebtIncurred":
                brought = move
            elif isinstance(event, Paid):
                expected[seq] = (brought, True) if event.debt else (move, False)
    found = {line.seq: line.cause for ledger in books for line in ledger.lines}
    assert found == {seq: cause for seq, (cause, _) in expected.items()}
    assert any(late for _, late in expected.values())


def test_nothing_that_a_game_hides_is_given_away(api, operator, monkeypatch):
    match_id, (ada, _) = api.table(game="american-dictator")
    path, real = f"/matches/{match_id}/statement", visibility.audiences
    hiding = {"amount": visibility.Audience.NOBODY}
    monkeypatch.setattr(visibility, "audiences", lambda s: hiding if s is Paid else real(s))
    refused(ada.get(path), 403, "forbidden")
    monkeypatch.undo()
    refused(ada.get(path, **{"as": 1}), 403, "forbidden")
    ok(operator.post(f"/matches/{match_id}/inspect"))
    assert ok(operator.get(path, **{"as": 1}))["balance"] == 1555
    refused(operator.get(path, **{"as": "all"}), 400, "invalid_request")
    moneyless, (bob, _) = api.table()
    assert ok(bob.get(f"/matches/{moneyless}/statement"))["results"] == []
