"""D19: the question put to the Justice's holder, with what follows if they let the thing stand."""

from collections.abc import Iterator

from games.american_dictator import frames as f
from games.american_dictator.rules.conquest import defence_die
from games.american_dictator.rules.ice import detainable
from games.american_dictator.state import ESCAPE, State
from games.american_dictator.words import terms
from games.american_dictator.words.terms import place
from games.kit import Catalog, Message, Voice

_ = Catalog(__file__)


def question(state: State, review: f.Review, voice: Voice) -> Iterator[Message]:
    if roll := review.roll:
        yield terms.throw(roll.seat, roll.purpose, roll.sides, roll.faces)
        match frame := state.pending[-2] if len(state.pending) > 1 else None:
            case f.Duel():
                yield _duel(state, frame)
            case f.Wager():
                yield _wager(frame)
            case _:
                yield from _move(state, roll)
        yield _("You may give up the Justice to have it rolled again.")
    elif play := review.card:
        yield _card(state, play, voice)
        yield _("You may give up the Justice to cancel the card.")


def _card(state: State, play: f.Play, voice: Voice) -> Message:
    who, card = play.seat, terms.card_in_full(state.edition, play.card)
    if play.from_hand:
        return _("{who:seat} plays {card}.", who=who, card=card)
    if play.opponent is not None:
        target = voice.seat(play.opponent)
    elif play.city:
        target = voice.say(place(state.edition, play.city))
    else:
        return _("{who:seat} draws {card}.", who=who, card=card)
    return _("{who:seat} draws {card} and picks {target}.", who=who, card=card, target=target)


def _duel(state: State, duel: f.Duel) -> Message:
    city = place(state.edition, duel.city)
    if duel.attack is None or duel.defence is None:
        return _(
            "{who:seat} will defend {city} with the {sides}-sided die.",
            who=duel.defender,
            city=city,
            sides=defence_die(state, duel.city),
        )
    if duel.attack > duel.defence:
        return _(
            "Against a {attack}, {who:seat} loses {city}.",
            attack=duel.attack,
            who=duel.defender,
            city=city,
        )
    return _(
        "Against a {attack}, {who:seat} keeps {city}.",
        attack=duel.attack,
        who=duel.defender,
        city=city,
    )


def _wager(wager: f.Wager) -> Message:
    if wager.gamble is None or wager.house is None:
        return _("The stake is {sum:money}.", sum=wager.stake)
    if wager.gamble >= wager.house:
        return _(
            "With a {face}, {who:seat} wins {sum:money}.",
            face=wager.gamble,
            who=wager.seat,
            sum=wager.stake,
        )
    return _(
        "With a {face}, {who:seat} loses {sum:money}.",
        face=wager.gamble,
        who=wager.seat,
        sum=wager.stake,
    )


def _move(state: State, roll: f.Throw) -> Iterator[Message]:
    steps, edition = sum(roll.faces), state.edition
    if roll.purpose == "escape" and steps != ESCAPE:
        yield _("{who:seat} stays On ICE.", who=roll.seat)
        return
    if roll.faces == (6, 6):
        yield _("That leads to the Supreme Court or Get Elected.")
        return
    reach, lap = state.pawns[roll.seat] + steps, len(edition.squares)
    yield _("That leads to {square}.", square=place(edition, reach % lap))
    if reach > lap:
        yield _("Passing Get Elected draws a card.")
    # D7, D16: a double 1 needs a target, and is lost by a seat that it detains.
    if roll.faces == (1, 1) and reach % lap != edition.ice and detainable(state, roll.seat):
        yield _("A double 1 sends an opponent On ICE.")
