"""Who is asked what, all that they may answer, and what a timeout answers for them."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from games.american_dictator import actions as a
from games.american_dictator.edition import START
from games.american_dictator.frames import Bidding, CityPick, Proposal, Purchase
from games.american_dictator.rules.cards import cities_for
from games.american_dictator.rules.casino import highest_stake
from games.american_dictator.rules.ice import BAIL, detainable
from games.american_dictator.rules.sales import deals_left, highest_price, lowest_price
from games.american_dictator.state import STEP, State
from games.kit import Action, Choice, OneOf, Prompt, Range, Template

ROLL, END_TURN, PASS, LIQUIDATE = a.Roll(), a.EndTurn(), a.Pass(), a.Liquidate()
AT_A_RIVALS = (a.Conquer(), a.PayRent())
RULINGS = (PASS, a.PassUntilTurn(), a.Overrule())
RULINGS_2 = (PASS, a.PassUntilTurn(), a.PassUnlessHit(), a.Overrule())
ON_TIMEOUT: dict[str | None, Action] = {
    "roll": ROLL,
    "on_ice": ROLL,
    "end_turn": END_TURN,
    "destination": a.GoTo(START),
    "buy": a.Auction(),
    "bid": PASS,
    "conquer": a.Conquer(),
    "stake": a.Stake(0),
    "offer": a.Decline(),
    "counter": a.Decline(),
    "overrule": a.PassUntilTurn(),
    "debt": LIQUIDATE,
}


def prompts(state: State) -> Mapping[int, Prompt]:
    return _prompts(state.owed(), state.options.overrule_seconds, state.rules_version)


@lru_cache(maxsize=1024)
def _prompts(
    owed: tuple[int, str | None], overrule_seconds: int | None, rules_version: int
) -> Mapping[int, Prompt]:
    """One seat is asked at a time, so no prompt is replaced unanswered and none needs a key."""
    seat, kind = owed
    if kind == "overrule":  # D19
        return {seat: Prompt(kind, seconds=overrule_seconds, optional=True)}
    if kind in ("offer", "counter") and rules_version > 1:  # D21
        return {seat: Prompt(kind, optional=True)}
    return {seat: Prompt(kind)} if kind else {}


def choices(state: State, seat: int) -> Sequence[Choice]:
    return CHOICES[state.owed()[1]](state, seat)


def default(state: State, seat: int) -> Action:
    """`min` and `max` keep the first of equals: the lowest seat or square."""
    kind = state.owed()[1]
    if kind in ("detain", "pick_seat"):
        return a.PickSeat(max(detainable(state, seat), key=lambda s: len(state.holdings[s])))
    if kind == "pick_city":
        cities = state.edition.cities
        return a.PickCity(min(_pickable(state, seat), key=lambda city: cities[city].price))
    return ON_TIMEOUT[kind]


def _for_any(action: Callable[[str], Action], cities: list[str]) -> Template:
    return Template(action(cities[0]), {"city": OneOf(cities)})


def _sales(state: State, seat: int, found: list[Choice]) -> list[str]:
    """D20: add the sales to the Treasury. Returns the bare cities, which alone can be sold."""
    bare: list[str] = []
    improved: list[str] = []
    levels = state.levels
    for city in state.holdings[seat]:
        (improved if levels[city] else bare).append(city)
    if improved:
        found.append(_for_any(a.SellImprovement, improved))
    if bare:
        found.append(_for_any(a.SellCity, bare))
    return bare


def _deals(state: State, seat: int, bare: list[str], found: list[Choice]) -> None:
    """D21: add offers and auctions, each suggesting the Treasury's price.

    Where that is also the lowest price, each city has choices of its own.
    """
    if not bare or not deals_left(state):
        return
    buyers, highest = state.opponents(seat), highest_price(state)
    together = state.rules_version == 1 and not state.debt()
    for cities in [bare] if together else [[city] for city in bare]:
        city, any_city = cities[0], OneOf(cities)
        price, prices = (
            state.edition.cities[city].price,
            Range(lowest_price(state, city), highest, STEP),
        )
        offer = a.Offer(city, buyers[0], price)
        found += (
            Template(offer, {"city": any_city, "buyer": OneOf(buyers), "price": prices}),
            Template(a.AuctionCity(city, price), {"city": any_city, "reserve": prices}),
        )


def _with_affairs(state: State, seat: int, found: list[Choice]) -> list[Choice]:
    """D14, D19, D20: what else a seat may do before rolling and before ending its turn."""
    if state.holdings[seat]:
        if sites := state.buildable(seat):
            found.append(_for_any(a.Build, sites))
        bare = _sales(state, seat, found)
        if state.free_trade:
            _deals(state, seat, bare, found)
    if state.justice == seat and state.rules_version > 1 and state.quiet:
        found.append(a.WatchAll())
    return found


def _on_ice(state: State, seat: int) -> list[Choice]:
    found: list[Choice] = [ROLL]
    if state.ledger.cash[seat] >= BAIL:
        found.append(a.PayBail())
    if state.pardons[seat]:
        found.append(a.PlayPardon())
    return _with_affairs(state, seat, found)


def _buy(state: State, seat: int) -> list[Choice]:
    price = state.edition.cities[state.top(Purchase).city].price
    found: list[Choice] = [a.Buy()] if state.ledger.cash[seat] >= price else []
    found.append(a.Auction())
    _sales(state, seat, found)
    return found


def _bid(state: State, seat: int) -> list[Choice]:
    """D11: in version 2 a bidder may sell to the Treasury, and may have to before it can bid."""
    least, cash = state.top(Bidding).minimum, state.ledger.cash[seat]
    found: list[Choice] = [PASS]
    if cash >= least:
        found.append(Template(a.Bid(least), {"amount": Range(least, cash, STEP)}))
    if state.rules_version > 1:
        _sales(state, seat, found)
    return found


def _offer(state: State, seat: int) -> list[Choice]:
    """D21: a counter is a price that the buyer could pay."""
    deal, cash = state.top(Proposal), state.ledger.cash[seat]
    found: list[Choice] = [a.Decline()]
    if cash >= deal.price:
        found.append(a.Accept())
    if state.rules_version > 1 and cash >= (least := lowest_price(state, deal.city)):
        found.append(Template(a.Counter(least), {"price": Range(least, cash, STEP)}))
    return found


def _debt(state: State, seat: int) -> list[Choice]:
    found: list[Choice] = [LIQUIDATE]
    _deals(state, seat, _sales(state, seat, found), found)
    return found


def _stake(state: State, seat: int) -> Sequence[Choice]:
    return (Template(a.Stake(0), {"amount": Range(0, highest_stake(state, seat), STEP)}),)


def _opponents(state: State, seat: int) -> Sequence[Choice]:
    return [a.PickSeat(other) for other in detainable(state, seat)]


def _pickable(state: State, seat: int) -> list[str]:
    return cities_for(state, seat, state.edition.cards[state.top(CityPick).card])


CHOICES: dict[str | None, Callable[[State, int], Sequence[Choice]]] = {
    "roll": lambda state, seat: _with_affairs(state, seat, [ROLL]),
    "end_turn": lambda state, seat: _with_affairs(state, seat, [END_TURN]),
    "on_ice": _on_ice,
    "destination": lambda state, seat: (a.GoTo(START), a.GoTo(state.edition.court)),
    "detain": _opponents,
    "buy": _buy,
    "bid": _bid,
    "conquer": lambda state, seat: AT_A_RIVALS,
    "stake": _stake,
    "pick_city": lambda state, seat: [a.PickCity(city) for city in _pickable(state, seat)],
    "pick_seat": _opponents,
    "overrule": lambda state, seat: RULINGS if state.rules_version == 1 else RULINGS_2,
    "offer": _offer,
    "counter": lambda state, seat: (a.Decline(), a.Accept()),
    "debt": _debt,
}
