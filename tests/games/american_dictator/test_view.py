import msgspec
import pytest

from games.american_dictator import actions as a
from games.american_dictator import events as e
from games.american_dictator import game
from games.american_dictator.frames import Bidding, Throw
from games.american_dictator.view import Deed
from games.kit import EVERYTHING, SPECTATOR, Table
from games.kit.visibility import data_of, mask
from tests.games.american_dictator.positions import Position


@pytest.mark.parametrize("viewer", [0, 1, SPECTATOR])
def test_d26_only_the_decks_order_is_hidden(viewer):
    table = Table(game, 2)
    seen, whole = (msgspec.to_builtins(game.view(table.state, v)) for v in (viewer, EVERYTHING))
    assert whole.pop("deck") == table.state.deck
    assert seen == whole
    assert data_of(mask(table.last(e.DeckShuffled), viewer)) == {"size": 39}


def test_the_view_has_rents_dice_worth_and_what_is_pending():
    table = Position().with_city("boston", 1, level=2).land("omaha").act(0, a.Auction())
    view = game.view(table.act(0, a.Bid(40)).state, SPECTATOR)
    table.act(1, a.Pass())
    assert view.cities == {"boston": Deed(owner=1, level=2, rent=470, defence=12)}
    assert [(seat.square, seat.net_worth) for seat in view.seats] == [(5, 1555), (0, 1965)]
    assert view.pending == [Bidding(0, "omaha", None, (1, 0), minimum=45, leader=0, bid=40)]
    assert (view.turn, view.round, view.last_roll) == (0, 1, Throw(0, "move", 6, (1, 2)))
