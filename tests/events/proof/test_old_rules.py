"""A match keeps its `rules_version`: it goes on, replays and verifies under it."""

import json

import pytest

from events.storage.models import MatchRow
from games.kit import registry
from tests.events.proof.commands import turnlog
from tests.events.proof.logs import caught, first, reseal, save
from tests.games.kit.toy import Auction, BidSealed, BidsOpened, Paid
from tests.support.people import ok

FIRST_PRICE = Auction()


class SecondPrice(Auction):
    rules_version = 2
    earlier = (FIRST_PRICE,)

    def decide(self, state, seat, action, dice):
        yield BidSealed(seat, action.amount)
        if None not in state.bids:
            yield BidsOpened(state.bids.copy())
            winner = state.bids.index(max(state.bids))
            yield Paid(winner, "bank", sorted(state.bids)[-2], "bid")
            yield Paid("bank", winner, state.prize, "prize")


@pytest.fixture
def auction():
    registry.register(FIRST_PRICE)
    yield
    registry.unregister("auction")


def test_a_match_begun_under_old_rules_stays_under_them(api, clock, auction, tmp_path):
    def bid(table, seat, amount):
        ok(table[1][seat].act(table[0], {"type": "bid", "amount": amount}))

    old = api.table(2, "auction")
    bid(old, 0, 10)
    registry.register(SecondPrice())
    new = api.table(2, "auction")
    bid(new, 0, 10)
    MatchRow.objects.filter(id=old[0]).delete()  # It must also fold again under its own rules.
    for table in (old, new):
        bid(table, 1, 30)
    clock.work()

    logs = [ok(api.anonymous.get(f"/matches/{table[0]}/export")) for table in (old, new)]
    for log, version, price in zip(logs, (1, 2), (30, 10), strict=True):
        path = save(tmp_path, log)
        assert first(log, "paid", reason="bid")["data"]["amount"] == price
        assert turnlog("verify", path).code == 0
        state = json.loads(turnlog("replay", path, "--json").out)
        prize = first(log, "prize_hidden")["data"]["prize"]
        assert (state["rules_version"], state["view"]["cash"][1]) == (version, 50 - price + prize)
    assert turnlog("verify", "--all").out == "Verified 2 matches: 2 sound.\n"

    logs[0]["events"][0]["data"]["rules_version"] = 2
    caught(reseal(logs[0]), first(logs[0], "paid", reason="bid")["seq"], "where 10 was due")

    registry.register(FIRST_PRICE)  # An older release meets the newer match.
    assert turnlog("verify", "--all")[:1] == turnlog("verify", path)[:1] == (2,)
