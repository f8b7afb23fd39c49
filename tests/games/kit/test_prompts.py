import random

import pytest

from games.kit import Action, OneOf, Prompt, Range, Template
from games.kit.prompts import admits, random_action


class Pass(Action):
    pass


class Offer(Action):
    to: int
    city: str
    price: int


CHOICES = [
    Pass(),
    Template(Offer(1, "reno", 10), {"city": OneOf(["reno", "waco"]), "price": Range(10, 20, 5)}),
]
OFFERS = {Offer(1, city, price) for city in ("reno", "waco") for price in (10, 15, 20)}


def test_random_actions_reach_every_combination_and_each_is_admitted():
    rng = random.Random(0)
    actions = {random_action(CHOICES, rng) for _ in range(200)}
    assert actions == {Pass(), *OFFERS}
    assert all(admits(CHOICES, action) for action in actions)


@pytest.mark.parametrize(
    "action",
    [Offer(2, "reno", 10), Offer(1, "rome", 10), *(Offer(1, "reno", p) for p in (5, 12, 25, 10.0))],
)
def test_nothing_else_is_admitted(action):
    assert not admits(CHOICES, action)


def test_parameters_are_published_as_json_schema():
    assert Range(10, 20, 5).schema() == {"minimum": 10, "maximum": 20, "multipleOf": 5}
    assert OneOf(("reno",)).schema() == {"enum": ["reno"]}


@pytest.mark.parametrize(
    ("prompt", "turn_seconds", "seconds"),
    [
        (Prompt("ask"), 60, 60),
        (Prompt("ask", seconds=10), 259_200, 10),
        (Prompt("ask", seconds=10), 5, 5),
        (Prompt("ask", share=0.25), 259_200, 64_800),
        (Prompt("ask", share=0.1), 2, 1),
        (Prompt("ask", share=0.25, seconds=5), 8, 5),
        (Prompt("ask", share=0.25, seconds=5), 120, 30),
        (Prompt("ask", share=0.25, seconds=5), 3, 3),
    ],
)
def test_a_prompts_clock_is_its_seconds_or_its_share_and_never_more_than_the_matchs(
    prompt, turn_seconds, seconds
):
    assert prompt.clock(turn_seconds) == seconds
