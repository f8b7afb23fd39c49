"""Each seat's statement, from the payments of any game."""

from itertools import takewhile

import msgspec

from games.kit import Account, Payment


class LedgerLine(msgspec.Struct, gc=False):
    seq: int
    reason: str
    """The game's, or `undone` for a payment that an undo reversed."""
    other: Account
    """The seat or the bank at the other end."""
    amount: int
    """Negative when the seat paid."""
    balance: int


class SeatLedger(msgspec.Struct):
    seat: int
    balance: int = 0
    lines: list[LedgerLine] = []


UNDONE = "undone"


def reverse(ledgers: list[SeatLedger], seq: int, action: int) -> None:
    """At event `seq`, give back each payment that followed from the action that it undoes."""
    for ledger in ledgers:
        for line in list(takewhile(lambda line: line.seq > action, reversed(ledger.lines))):
            ledger.balance -= line.amount
            ledger.lines.append(LedgerLine(seq, UNDONE, line.other, -line.amount, ledger.balance))


def post(ledgers: list[SeatLedger], seq: int, paid: Payment) -> None:
    for account, other, amount in (
        (paid.payer, paid.payee, -paid.amount),
        (paid.payee, paid.payer, paid.amount),
    ):
        if isinstance(account, int):
            ledger = ledgers[account]
            ledger.balance += amount
            ledger.lines.append(LedgerLine(seq, paid.reason, other, amount, ledger.balance))
