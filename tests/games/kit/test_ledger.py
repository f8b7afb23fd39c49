import pytest

from games.kit import Ledger


def test_money_moves_between_seats_and_banks_and_sums_to_zero():
    ledger = Ledger.open(2, "bank", "pot")
    ledger.move("bank", 0, 100)
    ledger.move(0, 1, 30)
    ledger.move(1, "pot", 30)
    ledger.check()
    assert ledger == Ledger([70, 0], {"bank": -100, "pot": 30})


@pytest.mark.parametrize(
    ("ledger", "error"),
    [(Ledger([5], {"bank": 0}), "made or lost"), (Ledger([-5], {"bank": 5}), "negative")],
)
def test_unsound_books_are_caught(ledger, error):
    with pytest.raises(AssertionError, match=error):
        ledger.check()
