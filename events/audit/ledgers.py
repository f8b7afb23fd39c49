"""Each seat's statement, from the payments of any game."""

import msgspec

from games.kit import Account, Payment


class LedgerLine(msgspec.Struct, gc=False):
    seq: int
    reason: str
    other: Account
    """The seat or the bank at the other end."""
    amount: int
    """Negative when the seat paid."""
    balance: int


class SeatLedger(msgspec.Struct):
    seat: int
    balance: int = 0
    lines: list[LedgerLine] = []


def post(ledgers: list[SeatLedger], seq: int, paid: Payment) -> None:
    for account, other, amount in (
        (paid.payer, paid.payee, -paid.amount),
        (paid.payee, paid.payer, paid.amount),
    ):
        if isinstance(account, int):
            ledger = ledgers[account]
            ledger.balance += amount
            ledger.lines.append(LedgerLine(seq, paid.reason, other, amount, ledger.balance))
