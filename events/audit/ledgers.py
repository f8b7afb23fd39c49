"""Each seat's statement, from the payments of any game."""

from itertools import takewhile

import msgspec

from games.kit import Account, Ledger, Payment


class LedgerLine(msgspec.Struct, gc=False):
    seq: int
    reason: str
    """The game's, `undone` for a payment that an undo reversed, or `forked` for a fork's cash."""
    other: Account
    """The seat or the bank at the other end."""
    amount: int
    """Negative when the seat paid."""
    balance: int
    rule: str | None = None
    """The numbered rule that asks for it, in a game that has some."""
    cause: int | None = None
    """The `seq` of the move that led to it. For a debt, that is the move that brought the debt."""
    undoes: int | None = None
    """The `seq` of the payment that it gives back."""


class SeatLedger(msgspec.Struct):
    seat: int
    balance: int = 0
    lines: list[LedgerLine] = []


UNDONE, FORKED = "undone", "forked"


def carry_over(ledgers: list[SeatLedger], table: object) -> None:
    """Open a fork's ledgers with the cash that its parent left on the table, if it has money."""
    if isinstance(money := getattr(table, "ledger", None), Ledger):
        for ledger, cash in zip(ledgers, money.cash, strict=True):
            ledger.balance = cash
            ledger.lines.append(LedgerLine(1, FORKED, "parent", cash, cash))


def reverse(ledgers: list[SeatLedger], seq: int, action: int) -> None:
    """At event `seq`, give back each payment that followed from the action that it undoes."""
    for ledger in ledgers:
        for line in list(takewhile(lambda line: line.seq > action, reversed(ledger.lines))):
            ledger.balance -= line.amount
            given_back = UNDONE, line.other, -line.amount, ledger.balance
            ledger.lines.append(LedgerLine(seq, *given_back, line.rule, seq, line.seq))


def post(ledgers: list[SeatLedger], seq: int, paid: Payment, rule: str | None, cause: int) -> None:
    for account, other, amount in (
        (paid.payer, paid.payee, -paid.amount),
        (paid.payee, paid.payer, paid.amount),
    ):
        if isinstance(account, int):
            ledger = ledgers[account]
            ledger.balance += amount
            ledger.lines.append(
                LedgerLine(seq, paid.reason, other, amount, ledger.balance, rule, cause)
            )
