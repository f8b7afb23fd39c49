from typing import Annotated, Literal

import msgspec
import pytest
from msgspec import Meta

from games.kit import Strict
from games.kit.mismatch import mismatch


class Gift(Strict, tag="gift", tag_field="kind"):
    amount: Annotated[int, Meta(gt=0, le=900, multiple_of=10)]


class Riddle(Strict, tag="riddle", tag_field="kind"):
    amount: Literal["few", "many"]


class Box(Strict):
    cards: Annotated[list[Gift | Riddle], Meta(max_length=2)] = []
    name: Annotated[str, Meta(min_length=1, description="Shown on the lid.")] | None = None
    rules: dict[str, bool] = {}
    size: tuple[int, int] = (1, 1)

    def __post_init__(self):
        if self.name == "Box":
            raise ValueError("too dull a name")


@pytest.mark.parametrize(
    ("document", "path", "french"),
    [
        ([], "", "il faut un objet"),
        ({"lid": 1}, "", "champ inconnu `lid`"),
        ({"cards": [{"kind": "gift"}]}, ".cards[0]", "il manque le champ `amount`"),
        ({"cards": [{"kind": "x"}]}, ".cards[0].kind", "il faut une valeur parmi gift, riddle"),
        (
            {"cards": [{"kind": "gift", "amount": 5}]},
            ".cards[0].amount",
            "il faut un multiple de 10 de 1 à 900",
        ),
        (
            {"cards": [{"kind": "riddle", "amount": 5}]},
            ".cards[0].amount",
            "il faut une valeur parmi few, many",
        ),
        ({"cards": [1, 2, 3]}, ".cards", "il faut une liste d'une longueur d'au plus 2"),
        ({"name": ""}, ".name", "il faut un texte d'une longueur d'au moins 1, ou null"),
        ({"rules": {"a": 1}}, ".rules[...]", "il faut true ou false"),
        ({"size": [1]}, ".size", "il faut une liste de longueur 2"),
        ({"size": [1, "2"]}, ".size[1]", "il faut un nombre entier"),
        ({"name": "Box"}, "", "valeur non admise : too dull a name"),
    ],
)
def test_english_is_the_librarys_and_french_says_what_is_wanted(document, path, french):
    with pytest.raises(msgspec.ValidationError) as caught:
        msgspec.convert(document, Box)
    found = mismatch(document, Box, caught.value)
    assert (found.path, found.cause.fr) == (path, french)
    assert found.cause.en == str(caught.value).partition(" - at")[0]
