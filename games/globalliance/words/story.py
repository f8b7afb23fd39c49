"""Each event in words. A sum is left to the payment that follows, so that it is told once."""

from games.globalliance import events
from games.globalliance.edition import GloballianceEdition
from games.globalliance.events.characters import SquareEvent
from games.globalliance.events.moving import PawnEvent
from games.globalliance.words import payments, story_business, story_moves, story_turns
from games.globalliance.words.names import Names
from games.kit import Event, Voice


def tell(edition: GloballianceEdition, event: Event, voice: Voice) -> str:
    names = Names(edition, voice)
    if isinstance(event, events.Paid):
        return voice.say(payments.tell(event, names))
    if isinstance(event, PawnEvent):
        sentence = story_moves.of_a_pawn(event, names)
    elif isinstance(event, SquareEvent):
        sentence = story_moves.of_a_character(event, names)
    else:
        sentence = (
            story_turns.of_a_turn(event, names)
            or story_business.of_shares_and_loans(event, names)
            or story_business.of_cards_and_bets(event, names)
            or story_turns.of_the_setup(event, names)
        )
    if sentence is None:
        raise TypeError(f"no words for {event}")
    return voice.say(sentence)
