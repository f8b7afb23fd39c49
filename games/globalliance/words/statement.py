"""The rule behind each payment, and a name for each kind of prompt."""

from collections.abc import Sequence

from games.globalliance import events
from games.globalliance.frames import Debt
from games.globalliance.state import State
from games.kit import Catalog, Event

_ = Catalog(__file__)

RULES = {
    "first_million": "G7",
    "fare": "G15",
    "world_tour": "G17",
    "share": "G19",
    "sale": "G19",
    "salary": "G21",
    "chain_salary": "G22",
    "stay": "G23",
    "buy_out": "G27",
    "repatriation_fee": "G31",
    "repatriation_bonus": "G31",
    "origin_bonus": "G32",
    "tax": "G34",
    "expense": "G36",
    "card": "G38",
    "insurance": "G39",
    "exchange": "G40",
    "casino": "G40",
    "ticket": "G41",
    "loan": "G42",
    "repayment": "G43",
}
"""By a payment's `reason`, unless `rule_of` finds a narrower rule."""

PROMPT_NAMES = {
    "pioneer": _.context("prompt", "choice of pioneer"),
    "home": _.context("prompt", "choice of home"),
    "first_share": _.context("prompt", "first share"),
    "roll": _.context("prompt", "roll"),
    "flight": _.context("prompt", "flight"),
    "move": _.context("prompt", "move"),
    "tunnel": _.context("prompt", "way out of the tunnel"),
    "theft": _.context("prompt", "theft"),
    "immunity": _.context("prompt", "immunity"),
    "purchase": _.context("prompt", "purchase"),
    "insurance": _.context("prompt", "insurance"),
    "incident": _.context("prompt", "insurable loss"),
    "exchange": _.context("prompt", "bet on the exchange"),
    "casino": _.context("prompt", "bet at the casino"),
    "lottery": _.context("prompt", "lottery"),
    "character": _.context("prompt", "character"),
    "place": _.context("prompt", "placing a character"),
    "via": _.context("prompt", "via hop"),
    "end_turn": _.context("prompt", "end of turn"),
    "offer": _.context("prompt", "offer"),
    "debt": _.context("prompt", "debt"),
}


def rule_of(state: State, payment: events.Paid, earlier: Sequence[Event]) -> str:
    """`earlier` are the events of the same action, and `state` is what they have left."""
    previous = earlier[-1] if earlier else None
    debt = state.pending[-1] if state.pending else None
    match payment.reason:
        case "share" if state.round == 0:
            return "G10"
        case "share" if debt and debt.kind in ("roll", "flight"):
            return "G24"
        case "sale" if type(debt) is Debt:
            return "G44"
        case "loan" if isinstance(previous, events.ShortfallLent):
            return "G44"
        case "fare" if isinstance(previous, events.CharacterPlaced):
            return "G30"
        case "salary" if payment.payee not in state.holders[payment.square or 0]:
            return "G28"
        case "stay" | "expense" | "tax" if _is_upkeep(debt, earlier):
            return "G37"
    return RULES[payment.reason]


def _is_upkeep(pending: object, earlier: Sequence[Event]) -> bool:
    paying = (events.Paid, events.ShortfallLent)
    cause = next((event for event in reversed(earlier) if not isinstance(event, paying)), None)
    if isinstance(cause, events.PawnLingered):
        return True
    return type(pending) is Debt and pending.then == "next"
