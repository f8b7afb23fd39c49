import pytest


@pytest.fixture
def tables(api):
    """Three matches, each with its first seat's player."""
    return [(match_id, players[0]) for match_id, players in (api.table() for _ in range(3))]


@pytest.fixture
def groups(monkeypatch):
    """How many matches each commit from now on was asked to write."""
    from events.storage import writes

    sizes, write = [], writes.write
    monkeypatch.setattr(writes, "write", lambda some: sizes.append(len(some)) or write(some))
    return sizes
