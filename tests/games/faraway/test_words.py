import pytest

from games.faraway import game
from games.faraway.actions import DraftRegion, KeepSanctuary, PlayRegion
from games.faraway.events import DrawToppedUp, RegionsRevealed, SanctuariesDrawn
from games.kit import Table, Voice
from tests.games.faraway.positions import BASE


@pytest.mark.parametrize(
    ("action", "lang", "text"),
    [
        (
            PlayRegion(17),
            "en",
            "Play region 17 (blue; shows 1 stone; needs 2 chimeras; 3 fame per stone)",
        ),
        (DraftRegion(25), "en", "Take region 25 (yellow, night; 1 fame per green or yellow card)"),
        (KeepSanctuary(24), "en", "Keep sanctuary 24 (no colour; shows 1 stone and 1 clue)"),
        (PlayRegion(9), "fr", "Jouer la région 9 (bleu\u00a0; 5 de renommée)"),
    ],
)
def test_a_label_describes_the_whole_card(action, lang, text):
    assert game.label(Table(game, 2).state, 0, action, Voice(lang)).text == text


@pytest.mark.parametrize(
    ("event", "lang", "text"),
    [
        (
            RegionsRevealed([9, 4], [1, 0]),
            "en",
            "The regions are revealed: 4 for Seat 2 and 9 for Ada.",
        ),
        (SanctuariesDrawn(0, 1, 0, [7]), "en", "Ada draws 1 sanctuary (7)."),
        (SanctuariesDrawn(0, 0, 2, []), "en", "Ada draws 0 sanctuaries; the deck is 2 short."),
        (
            DrawToppedUp(0, 2, 0, [3, 1]),
            "fr",
            "Ada complète son tirage avec 2 sanctuaires (3 et 1).",
        ),
    ],
)
def test_events_are_told_with_their_outcome(event, lang, text):
    assert game.tell(BASE, event, Voice(lang, ["Ada"])) == text
