"""A payment in words. Each sentence stands alone: who, how much, to whom and why."""

from games.globalliance.events import Paid
from games.globalliance.words.names import Names
from games.kit import Catalog, Message

_ = Catalog(__file__)

REASONS = (
    *("first_million", "share", "sale", "buy_out", "salary", "chain_salary", "stay", "fare"),
    *("world_tour", "repatriation_fee", "repatriation_bonus", "origin_bonus", "tax", "expense"),
    *("card", "insurance", "exchange", "casino", "ticket", "loan", "repayment"),
)


def tell(payment: Paid, names: Names) -> Message:
    if isinstance(payment.payer, int):
        return _spending(payment, payment.payer, names)
    if isinstance(payment.payee, int):
        return _income(payment, payment.payee, names)
    return _(
        "The {name} bank starts with a loan of {sum:money}.",
        name=names.alliance(payment.payee),
        sum=payment.amount,
    )


def _spending(payment: Paid, who: int, names: Names) -> Message:
    amount, square, payee = payment.amount, payment.square, names.account(payment.payee)
    at = "" if square is None else names.square(square)
    match payment.reason:
        case "share" if square is not None:
            return _.plural(
                "{who:seat} buys {count} share in {hotel} for {sum:money}.",
                "{who:seat} buys {count} shares in {hotel} for {sum:money}.",
                amount // names.edition.hotels[square].price,
                who=who,
                hotel=names.address(square),
                sum=amount,
            )
        case "buy_out":
            return _(
                "{who:seat} pays {payee} {sum:money} for the buy-out.",
                who=who,
                payee=payee,
                sum=amount,
            )
        case "stay":
            return _(
                "{who:seat} pays {payee} {sum:money} for a stay at {at}.",
                who=who,
                payee=payee,
                sum=amount,
                at=at,
            )
        case "fare":
            return _(
                "{who:seat} pays {payee} a fare of {sum:money}.", who=who, payee=payee, sum=amount
            )
        case "repatriation_fee":
            return _(
                "{who:seat} pays {payee} a repatriation fee of {sum:money}.",
                who=who,
                payee=payee,
                sum=amount,
            )
        case "tax":
            return _(
                "{who:seat} pays {payee} {sum:money} in tax.", who=who, payee=payee, sum=amount
            )
        case "expense":
            return _(
                "{who:seat} pays {payee} {sum:money} for the bill at {at}.",
                who=who,
                payee=payee,
                sum=amount,
                at=at,
            )
        case "card":
            return _("{who:seat} loses {sum:money} to an Alliance card.", who=who, sum=amount)
        case "insurance":
            return _(
                "{who:seat} buys an insurance card from {payee} for {sum:money}.",
                who=who,
                payee=payee,
                sum=amount,
            )
        case "exchange":
            return _("{who:seat} loses {sum:money} on the exchange.", who=who, sum=amount)
        case "casino":
            return _("{who:seat} loses {sum:money} at the casino.", who=who, sum=amount)
        case "ticket":
            return _("{who:seat} buys a lottery ticket for {sum:money}.", who=who, sum=amount)
        case "repayment":
            return _("{who:seat} repays {sum:money} to the bank.", who=who, sum=amount)
    raise TypeError(f"no words for {payment}")


def _income(payment: Paid, who: int, names: Names) -> Message:
    amount, square = payment.amount, payment.square
    at = "" if square is None else names.square(square)
    match payment.reason:
        case "first_million":
            return _("{who:seat} starts with a loan of {sum:money}.", who=who, sum=amount)
        case "sale" if square is not None:
            return _.plural(
                "{who:seat} sells {count} share in {hotel} for {sum:money}.",
                "{who:seat} sells {count} shares in {hotel} for {sum:money}.",
                amount // names.edition.hotels[square].price,
                who=who,
                hotel=names.address(square),
                sum=amount,
            )
        case "salary":
            return _(
                "{who:seat} earns a salary of {sum:money} at {hotel}.",
                who=who,
                sum=amount,
                hotel=at,
            )
        case "chain_salary":
            return _(
                "{who:seat} earns {sum:money} from {hotel}, through a chain of four.",
                who=who,
                sum=amount,
                hotel=at,
            )
        case "world_tour":
            return _("{who:seat} earns {sum:money} for going round the world.", who=who, sum=amount)
        case "repatriation_bonus":
            return _("{who:seat} gets a repatriation bonus of {sum:money}.", who=who, sum=amount)
        case "origin_bonus":
            return _(
                "{who:seat} gets {sum:money} for a character drawn in their own territory.",
                who=who,
                sum=amount,
            )
        case "card":
            return _("{who:seat} gains {sum:money} from an Alliance card.", who=who, sum=amount)
        case "exchange":
            return _("{who:seat} wins {sum:money} on the exchange.", who=who, sum=amount)
        case "casino":
            return _("{who:seat} wins {sum:money} at the casino.", who=who, sum=amount)
        case "loan":
            return _("{who:seat} borrows {sum:money} from the bank.", who=who, sum=amount)
    raise TypeError(f"no words for {payment}")
