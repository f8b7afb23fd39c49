"""Taking turns. How much it helps is measured by benchmarks/fairness.py."""

from api.server.fair_queue import FairQueue


def served(*waiting):
    queue = FairQueue()
    for item, origin, credentials in waiting:
        queue.put(item, (origin, credentials))
    return [queue.get() for _ in waiting]


def test_a_flood_waits_behind_itself_in_its_own_order():
    flood = [(number, "school", "ada") for number in range(5)]
    assert served(*flood, ("bob", "school", "bob")) == [0, "bob", 1, 2, 3, 4]


def test_made_up_credentials_take_no_turn_from_another_address():
    flood = [(number, "school", f"token {number}") for number in range(5)]
    assert served(*flood, ("bob", "home", "bob")) == [0, "bob", 1, 2, 3, 4]


def test_a_flood_does_not_lengthen_a_group():
    waiting = FairQueue()
    for number in range(20):
        waiting.put(number, ("home", "flood"))
    for name in ("ada", "bob"):
        waiting.put(name, ("home", name))
    assert [waiting.get(), *waiting.get_more(31)] == [0, "ada", "bob", 1]
    assert [waiting.get(), *waiting.get_more(31)] == [2, 3]
