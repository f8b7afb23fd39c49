import pytest

from games.kit import registry


@pytest.fixture
def install():
    """Registers games for one test, as a third party's package would."""
    slugs = []

    def register(game):
        registry.register(game)
        slugs.append(game.slug)
        return game

    yield register
    for slug in set(slugs):
        registry.unregister(slug)
