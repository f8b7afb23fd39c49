"""Why an action that no choice admits is refused, and under which rule."""

from games.american_dictator import actions as a
from games.american_dictator.frames import Bidding, Proposal, Purchase
from games.american_dictator.rules.casino import highest_stake
from games.american_dictator.rules.ice import BAIL
from games.american_dictator.rules.sales import deals_left, highest_price, lowest_price
from games.american_dictator.state import STEP, TOWER, State
from games.kit import Action, Catalog, Illegal, Message

_ = Catalog(__file__)

OWN_TIME = ("roll", "on_ice", "end_turn")
NOT_YOURS = _("That is not one of your cities.")

AWAITED: dict[str | None, tuple[str, Message]] = {
    "roll": ("D6", _("You have not moved yet: roll the dice first.")),
    "end_turn": ("D6", _("You have had your roll: build, sell or end your turn.")),
    "on_ice": ("D17", _("You are On ICE: try for a 7, pay or play Pardoned.")),
    "destination": ("D8", _("A double 6 leads to the Supreme Court or to Get Elected.")),
    "detain": ("D7", _("A double 1 needs an opponent who is still in the game and not On ICE.")),
    "pick_seat": ("D3", _("The card needs an opponent who is still in the game and not On ICE.")),
    "pick_city": ("D3", _("The card needs one of the cities that it can act on.")),
    "buy": ("D11", _("You stand on a city that is for sale: buy it or auction it first.")),
    "bid": ("D11", _("An auction is under way: bid or pass first.")),
    "conquer": ("D12", _("You stand on a rival's city: attack it or pay the rent first.")),
    "stake": ("D15", _("You are at the Casino: name your stake first, even $0.")),
    "overrule": ("D19", _("Play waits for your Justice: overrule or pass first.")),
    "offer": ("D21", _("An offer waits for your answer.")),
    "counter": ("D21", _("A counter-offer can only be accepted or declined.")),
    "debt": ("D22", _("You are in debt: sell until it is covered.")),
}
"""By prompt: what has to be settled before anything else."""


def explain(state: State, seat: int, action: Action) -> Illegal:
    kind, cash = state.owed()[1], state.ledger.cash[seat]
    match action:
        case a.Bid() if kind == "bid":
            return _outside("D11", state.top(Bidding).minimum, cash)
        case a.Stake() if kind == "stake":
            return _outside("D15", 0, highest_stake(state, seat))
        case a.Buy() if kind == "buy":
            return _short("D11", state.edition.cities[state.top(Purchase).city].price, cash)
        case a.Accept() if kind == "offer":
            return _short("D21", state.top(Proposal).price, cash)
        case a.Counter() if kind == "offer" and state.rules_version > 1:
            return _outside("D21", lowest_price(state, state.top(Proposal).city), cash)
        case a.WatchAll():
            return Illegal(
                "D19",
                _("That is for the Justice's holder, in their own turn, after passing unless hit."),
            )
        case a.PayBail() if kind == "on_ice":
            return _short("D17", BAIL, cash)
        case a.PlayPardon() if kind == "on_ice":
            return Illegal("D17", _("You hold no Pardoned card."))
        case a.PayBail() | a.PlayPardon() if not state.on_ice[seat]:
            return Illegal("D17", _("You are not On ICE."))
        case a.Overrule():
            return Illegal("D19", _("Only the Justice's holder may overrule, and only when asked."))
        case a.Build():
            return _building(state, seat, action.city)
        case a.SellImprovement() | a.SellCity() | a.Offer() | a.AuctionCity():
            return _selling(state, seat, action)
    return Illegal(*AWAITED[kind])


def _short(rule: str, cost: int, cash: int) -> Illegal:
    return Illegal(
        rule, _("That costs {cost:money}, and you have {cash:money}.", cost=cost, cash=cash)
    )


def _outside(rule: str, least: int, most: int) -> Illegal:
    """The refusal of a sum that is not in its range, which is empty if the seat lacks the cash."""
    if most < least:
        return _short(rule, least, most)
    return Illegal(
        rule,
        _(
            "The sum must be a multiple of {step:money} from {least:money} to {most:money}.",
            step=STEP,
            least=least,
            most=most,
        ),
    )


def _building(state: State, seat: int, city: str) -> Illegal:
    if state.owed()[1] not in OWN_TIME:
        why = _("You may build only in your own turn, before rolling or before ending it.")
    elif state.owners.get(city) != seat:
        why = NOT_YOURS
    elif state.levels[city] == TOWER:
        why = _("That city already has its tower.")
    elif city in state.turn.resting:
        why = _("You got or improved that city in this turn: wait for your next.")
    else:
        return _short("D14", state.edition.cities[city].improvement_cost, state.ledger.cash[seat])
    return Illegal("D14", why)


def _selling(
    state: State, seat: int, action: a.SellImprovement | a.SellCity | a.Offer | a.AuctionCity
) -> Illegal:
    kind = state.owed()[1]
    if kind not in (*OWN_TIME, "buy", "debt") and (kind != "bid" or state.rules_version == 1):
        why = _("You can't sell at this moment. {reason}", reason=AWAITED[kind][1])
    elif state.owners.get(action.city) != seat:
        why = NOT_YOURS
    elif isinstance(action, a.SellImprovement):
        why = _("That city has no improvement.")
    elif isinstance(action, a.SellCity) or state.levels[action.city]:
        why = _("Sell that city's improvements first.")
    elif kind in ("buy", "bid"):
        why = _("While deciding on a purchase, you may sell only to the Treasury.")
    elif kind != "debt" and not state.free_trade:
        why = _("Only a player in debt may sell to a rival.")
    else:
        return _dealing(state, seat, action)
    return Illegal("D20", why)


def _dealing(state: State, seat: int, action: a.Offer | a.AuctionCity) -> Illegal:
    if not deals_left(state):
        return Illegal("D21", _("You have used your three offers or auctions."))
    if isinstance(action, a.Offer) and action.buyer not in state.opponents(seat):
        return Illegal("D21", _("The buyer must be an opponent who is still in the game."))
    return _outside("D21", lowest_price(state, action.city), highest_price(state))
