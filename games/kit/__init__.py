"""What a game is written with."""

from games.kit.dice import D6, Dice, KeyedDice, LoadedDice, QuickDice
from games.kit.documents import BadDocument, Json
from games.kit.edition import Edition, Strict, convert
from games.kit.game import Game, NoOptions, Standing, ranked
from games.kit.ledger import Account, Ledger, Payment
from games.kit.messages import Action, Event, named
from games.kit.pricing import Pricing
from games.kit.prompts import Choice, Illegal, OneOf, Prompt, Range, Template, action_of
from games.kit.table import Table
from games.kit.visibility import EVERYTHING, SPECTATOR, Private, Public, Viewer, hidden, sees
from games.kit.words import LANGUAGES, Catalog, Label, Message, SheetLine, Text, ValueLabel, Voice

__all__ = [
    "D6",
    "EVERYTHING",
    "LANGUAGES",
    "SPECTATOR",
    "Account",
    "Action",
    "BadDocument",
    "Catalog",
    "Choice",
    "Dice",
    "Edition",
    "Event",
    "Game",
    "Illegal",
    "Json",
    "KeyedDice",
    "Label",
    "Ledger",
    "LoadedDice",
    "Message",
    "NoOptions",
    "OneOf",
    "Payment",
    "Pricing",
    "Private",
    "Prompt",
    "Public",
    "QuickDice",
    "Range",
    "SheetLine",
    "Standing",
    "Strict",
    "Table",
    "Template",
    "Text",
    "ValueLabel",
    "Viewer",
    "Voice",
    "action_of",
    "convert",
    "hidden",
    "named",
    "ranked",
    "sees",
]
