"""The Python client's signatures, against a real server."""

import json
import shelve
from secrets import token_hex

import pytest

from tests.events.proof.commands import turnlog
from tests.events.proof.logs import save
from turnlog_client import Turnlog, TurnlogError, is_over

pytestmark = pytest.mark.one_stack


@pytest.mark.parametrize("sign", [False, True])
def test_a_malformed_request_gets_the_servers_own_refusal(api, sign):
    ada = Turnlog("http://testserver", http=api.http, sign=sign)
    ada.sign_up("ada")
    for field, terms in (
        ("seats", {}),
        ("seats", {"seats": "2"}),
        ("bots", {"seats": 2, "bots": None}),
    ):
        with pytest.raises(TurnlogError) as refused:
            ada.create_match(game="faraway", **terms)
        assert list(refused.value.errors) == [field]
    with pytest.raises(TurnlogError, match="type"):
        ada.act(ada.create_match(game="faraway", seats=2, bots=1), {"card": 1})


def test_every_way_to_a_seat_signs_and_a_stored_key_outlives_the_client(live, tmp_path):
    def client(token=None, sign=True):
        api = Turnlog(live.url, token, http=live.http, sign=sign)
        if token is None:
            api.sign_up(token_hex(6))
        return api

    def resign_and_verify(api, match):
        """How many moves the seat signed. It must have signed all, with the client's key."""
        key = api.signing_key(api.resign(match["id"]))
        next(update for update, _ in api.follow(match["id"]) if is_over(update))
        file = save(tmp_path, api.request("GET", f"/matches/{match['id']}/export"))
        ran = turnlog("verify", file, "--json", "--signed", f"{match['you']}={key}")
        assert ran.code == 0, ran.out
        return len(json.loads(ran.out)["verdicts"][0]["signatures"][match["you"]]["signed"])

    def first_choice(api, match):
        return api.act(match, match["prompt"]["choices"][0]["action"])["match"]

    with shelve.open(tmp_path / "keys") as keys:
        ada, bo = client(sign=keys), client()
        table = ada.create_match(game="faraway", seats=2, undo=True, visibility="private")
        bo.join(table["id"], invite=table["invite"])
    with shelve.open(tmp_path / "keys") as keys:
        ada = client(ada.token, sign=keys)
        match = ada.undo(first_choice(ada, ada.join(table["id"])))
        assert client(ada.token).signing_key(match) is None
        assert resign_and_verify(ada, match) == 3

        bo.rematch(table["id"])
        match = first_choice(ada, ada.rematch(table["id"]))
        assert resign_and_verify(ada, match) == 2

    wish = {"game": "globalliance", "seats": 2, "turn_seconds": 4321}
    ada = client()
    waiting = ada.quick_play(key="once", **wish)
    assert ada.quick_play(key="once", **wish)["id"] == waiting["id"]
    match, by_seat = bo.quick_play(**wish), (ada, bo)
    while True:
        api = by_seat[match["waiting_on"][0]["seat"]]
        match = api.match(match["id"])
        action = match["prompt"]["choices"][0]["action"]
        if None in action.values():
            break
        match = api.act(match, action)["match"]
    api.act(match, {field: value for field, value in action.items() if value is not None})
    assert resign_and_verify(api, match) >= 2
