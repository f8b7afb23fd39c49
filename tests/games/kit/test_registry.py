import pytest

from games.kit import registry
from tests.games.kit.toy import Auction


class Revised(Auction):
    rules_version = 2
    earlier = (Auction(),)


@pytest.fixture
def revised():
    game = Revised()
    registry.register(game)
    yield game
    registry.unregister(game.slug)


def test_a_game_is_found_under_each_version_of_its_rules(revised):
    assert {"auction", "faraway"} <= set(registry.slugs())
    assert registry.find("auction") is registry.find("auction", 2) is revised
    assert registry.find("auction", 1) is revised.earlier[0]
    with pytest.raises(registry.UnknownGame, match="version 3"):
        registry.find("auction", 3)


def test_an_unknown_game_lists_the_known_ones():
    with pytest.raises(registry.UnknownGame, match=r"no game 'chess' .* faraway"):
        registry.find("chess")


def test_later_rules_are_given_only_to_those_who_ask():
    game, second = Auction(), Revised()
    game.later_versions = (second,)
    registry.register(game)
    try:
        assert registry.find("auction") is game
        assert registry.find("auction", "latest") is registry.find("auction", 2) is second
        assert registry.versions(game) == [game, second]
    finally:
        registry.unregister("auction")
