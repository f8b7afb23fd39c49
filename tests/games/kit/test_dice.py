import hmac
from itertools import permutations

import pytest

from games.kit import D6, KeyedDice, LoadedDice, QuickDice


def test_keyed_dice_give_the_published_values(log_vectors):
    seed = bytes.fromhex(log_vectors["seed"])
    assert KeyedDice(seed, 0).shuffled(range(1, 11)) == log_vectors["k0_shuffle_of_1_to_10"]
    dice = KeyedDice(seed, 3)
    assert [dice.roll(D6) for _ in range(8)] == log_vectors["k3_eight_d6"]
    dice = KeyedDice(seed, 4)
    drawn = [str(dice.below(2**63 + 1)) for _ in range(4)]
    assert drawn == log_vectors["k4_four_below_2_to_the_63_plus_1"]


def test_a_choice_of_one_still_uses_a_word():
    dice = KeyedDice(b"seed", 7)
    assert dice.below(1) == 0
    assert dice.below(2**64) == int.from_bytes(hmac.digest(b"seed", b"7:1", "sha256")[:8], "big")


@pytest.mark.parametrize("dice", [KeyedDice(b"seed", 0), QuickDice(0)])
def test_a_shuffle_reaches_every_order(dice):
    assert {tuple(dice.shuffled("abc")) for _ in range(100)} == set(permutations("abc"))


def test_loaded_dice_show_their_faces_and_no_others():
    dice = LoadedDice([6, 7])
    assert dice.roll(D6) == 6
    with pytest.raises(LookupError, match="no face 7"):
        dice.roll(D6)
    with pytest.raises(LookupError, match="after the last loaded face"):
        dice.roll(D6)
