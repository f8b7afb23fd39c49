"""A payment in words, with what it was for."""

from games.globalliance.events import Paid
from games.globalliance.words.names import Names
from games.kit import Text

REASONS = {
    "first_million": Text("the opening loan", "le prêt de départ"),
    "share": Text("shares in {}", "des parts de l'{}"),
    "sale": Text("shares in {}", "des parts de l'{}"),
    "buy_out": Text("the buy-out at {}", "le rachat à l'{}"),
    "salary": Text("the salary of {}", "le salaire de l'{}"),
    "chain_salary": Text(
        "the salary of {}, in a chain of four", "le salaire de l'{}, dans une chaîne de quatre"
    ),
    "stay": Text("a stay at {}", "un séjour ({})"),
    "fare": Text("the fare to {}", "le voyage vers la case {}"),
    "world_tour": Text("a world tour", "un tour du monde"),
    "repatriation_fee": Text("a repatriation from {}", "un rapatriement depuis la case {}"),
    "repatriation_bonus": Text("a repatriation to {}", "un rapatriement vers la case {}"),
    "origin_bonus": Text(
        "a character drawn in their own territory", "un personnage pigé dans son territoire"
    ),
    "tax": Text("the tax at {}", "la taxe de la case {}"),
    "expense": Text("the bill at {}", "la dépense de la case {}"),
    "card": Text("an Alliance card", "une carte Alliance"),
    "insurance": Text("an insurance card", "une carte d'assurance"),
    "exchange": Text("a bet at {}", "une mise à la {}"),
    "casino": Text("a bet at {}", "une mise au {}"),
    "ticket": Text("a lottery ticket", "un billet de loto"),
    "loan": Text("a loan", "un prêt"),
    "repayment": Text("a repayment", "un remboursement"),
}


def tell(payment: Paid, names: Names) -> str:
    voice = names.voice
    payer, payee = names.account(payment.payer), names.account(payment.payee)
    if isinstance(payment.payer, str):
        payer = payer[0].upper() + payer[1:]
    square = "" if payment.square is None else names.square(payment.square)
    reason = voice.say(REASONS[payment.reason]).format(square)
    amount = voice.money(payment.amount)
    return voice(
        f"{payer} pays {payee} {amount} for {reason}.",
        f"{payer} verse {amount} à {payee} pour {reason}.",
    )
