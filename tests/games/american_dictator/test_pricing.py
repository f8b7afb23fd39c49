from games.american_dictator import actions as a
from games.american_dictator import game
from games.kit import Voice, action_of
from games.kit.prices import Price
from tests.games.american_dictator.positions import Position


def priced(table, seat, shape):
    choices = zip(game.choices(table.state, seat), table.prices(seat), strict=True)
    return next(price for choice, price in choices if type(action_of(choice)) is shape)


def landed(table, square):
    table.with_pawn(0, before=square, by=5).act(0, a.Roll(), dice=[2, 3])
    return table


def city(table):
    return list(table.edition.cities.values())[-2]


def test_a_roll_is_left_to_chance():
    assert priced(Position(), 0, a.Roll).price == Price(0, chance=True)


def test_rent_that_cannot_yet_be_paid_counts_in_full_and_a_sale_then_pays_it():
    table = Position().with_cities(0, 1).with_cash(0, 5)
    visited, own = city(table), table.edition.cities[table.state.holdings[0][0]]
    landed(table.with_city(visited.id, owner=1, level=3), visited.id)
    rent = visited.rents[3]
    assert priced(table, 0, a.PayRent).price == Price(-rent)
    assert priced(table, 0, a.Conquer).price == Price(0, chance=True)

    table.act(0, a.PayRent())
    table.with_cash(0, rent - 5)
    assert priced(table, 0, a.SellCity).values == {"city": [Price(own.price - rent)]}


def test_a_stake_is_put_up_and_has_no_cost():
    table = Position()
    squares = [type(square).__name__ for square in table.edition.squares]
    table.state.pawns[0] = squares.index("Casino") - 5
    table.act(0, a.Roll(), dice=[2, 3])
    stake = priced(table, 0, a.Stake)
    assert (stake.puts_up, stake.price) == ("amount", Price(0, chance=True))
    assert game.label(table.state, 0, game.choices(table.state, 0)[0], Voice()).cost is None


def test_a_bid_is_priced_by_whether_it_closes_the_auction():
    def bid(rivals_cash):
        table = Position().with_cash(0, 100).with_cash(1, rivals_cash)
        landed(table, city(table).id).act(0, a.Auction())
        return priced(table, 0, a.Bid).price

    assert bid(rivals_cash=1_000) == Price(0)
    assert bid(rivals_cash=0) == Price(cash_per_unit=-1)
    assert bid(rivals_cash=50) == Price()
