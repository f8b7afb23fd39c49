"""Choices with their prices, and seats that are out, as the API sends them."""

import random

import pytest

from api.matches.prompts import choices_shown
from games.kit import OneOf, Table, Template, Voice
from tests.games.kit.toy import Bid, PricedAuction
from tests.support.people import ok

pytestmark = pytest.mark.one_stack


def pick(choice, rng):
    """An action that the choice admits, and the entry whose price holds for it."""
    action, price = dict(choice["action"]), choice
    for field, values in choice.get("values", {}).items():
        value = rng.choice(values)
        action[field] = value["value"]
        if value.keys() & {"cash_change", "cash_per_unit"}:
            price = value
    if field := choice.get("puts_up"):
        action[field] = choice["params"][field]["minimum"]
    return action, price


@pytest.mark.parametrize("game", ["american-dictator", "globalliance"])
def test_a_price_is_what_the_action_then_pays(api, game):
    match_id, players = api.table(game=game, turn_seconds=None)
    rng, moved = random.Random(1), 0
    match = players[0].match(match_id)
    for _ in range(400):
        seat = match["waiting_on"][0]["seat"]
        if match["you"] != seat:
            match = players[seat].match(match_id)
        choice = rng.choice(match["prompt"]["choices"])
        action, price = pick(choice, rng)
        acted = ok(players[seat].post(f"/matches/{match_id}/actions", action=action))
        match = acted["match"]
        paid = [event["data"] for event in acted["events"] if event["type"].endswith(".paid")]
        change = sum(p["amount"] * ((p["payee"] == seat) - (p["payer"] == seat)) for p in paid)
        in_debt = any(waiting["kind"] == "debt" for waiting in match["waiting_on"])
        if price.keys() & {"cash_change", "cash_per_unit"} and not (price.get("chance") or in_debt):
            units = action.get(choice.get("puts_up"), 0)
            assert change == price.get("cash_change", 0) + price.get("cash_per_unit", 0) * units
            moved += bool(change)
        if moved == 8:
            break
    assert moved == 8


def test_a_game_with_no_money_has_no_prices(api):
    match_id, (ada, _) = api.table()
    choices = ada.match(match_id)["prompt"]["choices"]
    assert {field for choice in choices for field in choice} == {"label", "action"}


def shown(game):
    table = Table(game, 2)
    return choices_shown(game, table.edition, table.state, 0, Voice())


def test_values_that_the_game_gives_no_words_still_get_their_prices():
    class Listed(PricedAuction):
        def choices(self, state, seat):
            return [Template(Bid(0), {"amount": OneOf([0, 5])})]

    values = shown(Listed())[0].values["amount"]
    assert [(each.label, each.cash_change) for each in values] == [("0", 0), ("5", 0)]


def test_rules_that_fail_on_a_choice_cost_the_prompt_only_its_prices(caplog):
    class Faulty(PricedAuction):
        def decide(self, state, seat, action, dice):
            raise ZeroDivisionError

    (choice,) = shown(Faulty())
    assert choice.params and not choice.puts_up
    assert "can't be priced" in caplog.text


def test_a_seat_shows_that_it_is_out(api, install):
    class Knockout(PricedAuction):
        def elimination_order(self, state):
            return [0] if state.bids[0] == 0 else []

    install(Knockout())
    match_id, (ada, _) = api.table(game="auction")
    assert not any("out" in seat for seat in ada.match(match_id)["seats"])
    acted = ok(ada.post(f"/matches/{match_id}/actions", action={"type": "bid", "amount": 0}))
    assert [seat.get("out") for seat in acted["match"]["seats"]] == [True, None]
