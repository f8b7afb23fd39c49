"""The rule behind each payment, and a name for each kind of prompt."""

from games.american_dictator.events import Paid
from games.kit import Catalog

_ = Catalog(__file__)

RULES = {
    "starting_cash": "D4",
    "inauguration": "D9",
    "card": "D10",
    "purchase": "D11",
    "auction": "D11",
    "rent": "D12",
    "improvement": "D14",
    "casino": "D15",
    "bail": "D17",
    "improvement_sale": "D20",
    "city_sale": "D20",
    "offer": "D21",
}
"""By a payment's `reason`."""

PROMPT_NAMES = {
    "roll": _.context("prompt", "roll"),
    "on_ice": _.context("prompt", "way out of ICE"),
    "end_turn": _.context("prompt", "end of turn"),
    "detain": _.context("prompt", "whom to detain"),
    "destination": _.context("prompt", "destination"),
    "buy": _.context("prompt", "purchase"),
    "conquer": _.context("prompt", "conquest"),
    "bid": _.context("prompt", "bid"),
    "offer": _.context("prompt", "offer"),
    "counter": _.context("prompt", "counter-offer"),
    "stake": _.context("prompt", "stake"),
    "pick_city": _.context("prompt", "choice of city"),
    "pick_seat": _.context("prompt", "choice of opponent"),
    "overrule": _.context("prompt", "overruling"),
    "debt": _.context("prompt", "debt"),
}


def rule_of(payment: Paid) -> str:
    if payment.reason == "auction" and isinstance(payment.payee, int):
        return "D21"  # A seller's auction.
    return RULES[payment.reason]
