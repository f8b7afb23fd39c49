import pytest

from games.kit import BadDocument, Edition, Strict, convert


class Card(Strict):
    id: str
    amount: int


class Deck(Strict):
    cards: list[Card] = []
    piles: dict[str, list[Card]] = {}


@pytest.mark.parametrize(
    ("document", "error"),
    [
        ({"cards": [{"id": "tax", "amount": "9"}]}, 'cards[0] (id "tax").amount: Expected `int`'),
        ({"cards": [{"id": "tax"}]}, 'cards[0] (id "tax"): Object missing required field `amount`'),
        ({"cards": [7]}, "cards[0]: Expected `object`"),
        ({"piles": {"red": [7]}}, "piles: Expected `object`"),
        ({"crads": []}, "Object contains unknown field `crads`"),
        ([], "Expected `object`, got `array`"),
    ],
)
def test_an_error_names_the_card_and_the_field(document, error):
    with pytest.raises(BadDocument) as refusal:
        convert(document, Deck)
    assert str(refusal.value).startswith(error)


def test_the_digest_follows_the_content_and_not_the_order_of_keys():
    one, same, other = map(Edition, ({"a": 1, "b": 2}, {"b": 2, "a": 1}, {"a": 1, "b": 3}))
    assert one.digest == same.digest != other.digest


def test_an_edition_holds_only_what_the_log_can():
    with pytest.raises(BadDocument, match="only whole numbers"):
        Edition({"rate": 0.5})


def test_a_game_in_a_packages_first_module_finds_its_editions(tmp_path, monkeypatch):
    (tmp_path / "lots" / "editions").mkdir(parents=True)
    (tmp_path / "lots" / "editions" / "base.json").write_text('{"lots": 3}')
    source = "from tests.games.kit import toy\nclass Lots(toy.Auction): pass"
    (tmp_path / "lots" / "__init__.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    assert __import__("lots").Lots().builtin_edition("base") == {"lots": 3}
