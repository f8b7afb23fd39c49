import pytest

from games.kit import EVERYTHING, SPECTATOR, Event, Private, Public
from games.kit.visibility import data_of, mask


class Dealt(Event):
    seat: Public[int]
    card: Private[int | None]
    undeclared: int


@pytest.mark.parametrize(
    ("viewer", "data"),
    [
        (SPECTATOR, {"seat": 0}),
        (1, {"seat": 0}),
        (0, {"seat": 0, "card": None}),
        (EVERYTHING, {"seat": 0, "card": None, "undeclared": 9}),
    ],
)
def test_a_field_is_hidden_until_it_is_declared_visible(viewer, data):
    assert data_of(mask(Dealt(0, None, 9), viewer)) == data
