"""Why an action is not among the choices, and the rule that says so."""

from games.globalliance import actions, board
from games.globalliance.frames import Kind
from games.globalliance.rules import characters, choices, moving, shares, staff
from games.globalliance.state import State
from games.globalliance.words import limits
from games.kit import Action, Catalog, Illegal, Message

_ = Catalog(__file__)

_BUSINESS: tuple[Kind, ...] = ("roll", "end_turn")
_USE: tuple[Kind, ...] = ("character", "place")

_Rule = tuple[tuple[Kind, ...], str, Message]
"""The decisions that an action can answer, its rule, and that rule in words."""

_RULES: dict[type[Action], _Rule] = {
    actions.PickPioneer: (("pioneer",), "G8", limits.PIONEER),
    actions.PickHome: (("home",), "G9", limits.HOME),
    actions.Roll: (("roll", "flight"), "G12", limits.PAWN),
    actions.CheckIn: (("roll",), "G14", limits.FLIGHT),
    actions.Fly: (("flight",), "G14", limits.FLIGHT),
    actions.Move: (("move",), "G11", limits.MOVE),
    actions.EnterTunnel: (("move",), "G13", limits.TUNNEL_IN),
    actions.LeaveTunnel: (("tunnel",), "G13", limits.TUNNEL_OUT),
    actions.Hop: (("via",), "G16", limits.VIA),
    actions.Buy: (("first_share", "roll", "purchase"), "G19", limits.PURCHASE),
    actions.BuyOut: (("roll",), "G27", limits.BUY_OUT),
    actions.Sell: ((*_BUSINESS, "purchase", "debt"), "G19", limits.SALE),
    actions.SellCheapest: (("debt",), "G44", limits.CHEAPEST),
    actions.Draw: (("character",), "G29", limits.DRAW),
    actions.Place: (_USE, "G29", limits.PLACE),
    actions.Repatriate: (_USE, "G31", limits.REPATRIATION),
    actions.MakeFreeAgent: (_USE, "G34", limits.FREE_AGENT),
    actions.Relocate: (("roll",), "G24", limits.RELOCATION),
    actions.Steal: (("roll", "theft"), "G33", limits.THEFT),
    actions.PlaceImmunity: ((*_BUSINESS, "immunity"), "G35", limits.IMMUNITY),
    actions.BuyInsurance: (("insurance",), "G39", limits.INSURANCE),
    actions.SpendInsurance: (("incident",), "G38", limits.INCIDENT),
    actions.PayLoss: (("incident",), "G38", limits.INCIDENT),
    actions.OfferToBuy: ((*_BUSINESS, "incident"), "G39", limits.OFFER),
    actions.OfferToSell: ((*_BUSINESS, "incident"), "G39", limits.OFFER),
    actions.Accept: (("offer",), "G39", limits.OFFER),
    actions.Bet: (("exchange", "casino"), "G40", limits.BET),
    actions.BuyTicket: (("lottery",), "G41", limits.TICKET),
    actions.Borrow: ((*_BUSINESS, "purchase", "debt"), "G42", limits.LOAN),
    actions.Repay: (_BUSINESS, "G43", limits.REPAYMENT),
}
_RULES_2: dict[type[Action], _Rule] = _RULES | {
    actions.EnterTunnel: (("move",), "G13", limits.TUNNEL_IN_2),
    actions.BuyOut: (("roll",), "G27", limits.BUY_OUT_2),
    actions.SellShares: ((*_RULES[actions.Sell][0], *choices.SALES_ADDED), "G19", limits.SALE_2),
}

_COMPULSORY: dict[Kind, str] = {
    "pioneer": "G8",
    "home": "G9",
    "first_share": "G10",
    "roll": "G12",
    "flight": "G14",
    "move": "G11",
    "tunnel": "G13",
    "immunity": "G35",
    "incident": "G38",
    "place": "G29",
    "debt": "G44",
}


def explain(state: State, seat: int, action: Action) -> Illegal:
    kind = state.pending[-1].kind
    rules = _RULES if state.rules_version == 1 else _RULES_2
    if type(action) not in rules:
        return Illegal(_COMPULSORY.get(kind), limits.FIRST[kind])
    kinds, rule, text = rules[type(action)]
    if kind not in kinds:
        return Illegal(rule, _("{first} {rule}", first=limits.FIRST[kind], rule=text))
    return _closer_cause(state, seat, action, kind) or Illegal(rule, text)


def _closer_cause(state: State, seat: int, action: Action, kind: Kind) -> Illegal | None:
    """Where several rules bear on an action, the one that it broke."""
    edition = state.edition
    match action:
        case actions.Roll() if (due := moving.due_to_move(state, seat)) is not None:
            if state.characters[due].square == board.TUNNEL:
                return Illegal("G13", limits.OVERDUE)
            return Illegal("G14", limits.ON_AN_AIRPORT)
        case actions.Move(0) if state.here in edition.airports:
            return Illegal("G14", limits.ON_AN_AIRPORT)
        case actions.Fly(square) if square in edition.landings:
            return Illegal("G15", limits.CASH)
        case actions.Place(square) if (
            square in edition.character_squares
            and characters.fare(state, seat, state.here, square) > state.ledger.cash[seat]
        ):
            return Illegal("G30", limits.CASH)
        case actions.Sell(hotel) if hotel not in state.seats[seat].shares:
            if kind == "debt":
                return Illegal("G44", limits.SALE_FOR_A_DEBT)
            return Illegal("G19", limits.NO_SHARE)
        case actions.Sell(hotel) if hotel in state.turn.bought and kind != "debt":
            return Illegal("G19", limits.JUST_BOUGHT)
        case actions.SellShares():
            return Illegal("G19", limits.SHARES_HELD)
        case actions.Borrow() if state.turn.borrowed:
            return Illegal("G42", limits.SECOND_LOAN)
        case actions.Borrow() if not staff.associates(state, seat):
            return Illegal("G42", limits.LOAN_WITHOUT_ASSOCIATE)
        case actions.Buy() if kind == "first_share":
            return Illegal("G10", limits.FIRST_SHARE)
        case actions.Buy():
            return _why_no_purchase(state, seat, action, kind)
    return None


def _why_no_purchase(state: State, seat: int, buy: actions.Buy, kind: Kind) -> Illegal | None:
    hotel = state.edition.hotels.get(buy.hotel)
    if hotel is None or (kind == "purchase" and buy.hotel != state.here):
        return None
    if kind == "roll" and (
        shares.has_bought_from_afar(state)
        or board.TERRITORY_OF[buy.hotel] not in staff.associates(state, seat)
    ):
        return Illegal("G24", limits.FROM_AFAR)
    if not 1 <= buy.shares <= shares.room(state, buy.hotel):
        return Illegal("G18", limits.ROOM)
    if hotel.price * buy.shares > state.ledger.cash[seat]:
        return Illegal("G19", limits.CASH)
    return Illegal("G18", limits.MARKERS)
