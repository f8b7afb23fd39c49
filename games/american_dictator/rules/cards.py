"""D3, D10: drawing a Questionable Decision, aiming it and applying it."""

from games.american_dictator import components as c
from games.american_dictator import events as e
from games.american_dictator.events import Events
from games.american_dictator.frames import Play
from games.american_dictator.rules import moves
from games.american_dictator.rules.conquest import attack
from games.american_dictator.rules.debts import charge
from games.american_dictator.rules.ice import detainable
from games.american_dictator.rules.justice import judge_of, take_justice
from games.american_dictator.state import TOWER, TREASURY, State
from games.kit import Dice

MOST_CARDS = 3


def draw(state: State, dice: Dice, seat: int) -> Events:
    if state.turn.cards >= MOST_CARDS:  # D9
        yield e.DrawSkipped(seat)
        return
    if not state.deck:
        yield e.DeckShuffled(len(state.discards), tuple(dice.shuffled(state.discards)))
    card = state.edition.cards[state.deck[0]]
    if isinstance(card, c.SendOnIce) and detainable(state, seat):
        yield e.CardDrawn(seat, card.id, pick="seat")
    elif cities_for(state, seat, card):
        yield e.CardDrawn(seat, card.id, pick="city")
    else:
        play = Play(seat, card.id)
        judge = judge_of(state, play)
        yield e.CardDrawn(seat, card.id, judge=judge)
        if judge is None:
            yield from apply_card(state, dice, play)


def cities_for(state: State, seat: int, card: c.Card) -> list[str]:
    """The cities that the drawer may pick, in the board's order."""
    match card:
        case c.FreeImprovement():
            return [city for city in state.holdings[seat] if state.levels[city] < TOWER]
        case c.LoseImprovement():
            return [city for city in state.holdings[seat] if state.levels[city]]
        case c.FreeConquest():
            return [city for city in state.edition.cities if state.owners.get(city, seat) != seat]
    return []


def aim(state: State, dice: Dice, play: Play) -> Events:
    """D19: targets are picked before the Justice is asked."""
    judge = judge_of(state, play)
    yield e.TargetPicked(play.seat, play.card, play.city, play.opponent, judge)
    if judge is None:
        yield from apply_card(state, dice, play)


def apply_card(state: State, dice: Dice, play: Play) -> Events:
    seat, card, city = play.seat, play.card, play.city
    match state.edition.cards[card]:
        case c.Gain(amount=amount):
            yield e.Paid(TREASURY, seat, amount, "card", card=card)
        case c.Pay(amount=amount):
            yield from charge(state, [(seat, TREASURY)], amount, "card", card=card)
        case c.CollectFromEach(amount=amount):
            from_each = [(other, seat) for other in state.opponents(seat)]
            yield from charge(state, from_each, amount, "card", card=card)
        case c.PayEach(amount=amount):
            to_each = [(seat, other) for other in state.opponents(seat)]
            yield from charge(state, to_each, amount, "card", card=card)
        case c.PayPerImprovement(amount=amount) if count := state.improvements(seat):
            owed = amount * count
            yield from charge(
                state, [(seat, TREASURY)], owed, "card", card=card, improvements=count
            )
        case c.MoveTo() | c.MoveBy() as move:
            yield moves.by_card(state, seat, move)
        case c.GoOnIce():
            yield e.Detained(seat, seat, "card")
        case c.SendOnIce() if play.opponent is not None:
            yield e.Detained(play.opponent, seat, "card")
        case c.FreeImprovement() if city:
            yield e.ImprovementBuilt(seat, city, state.levels[city] + 1, free=True)
        case c.LoseImprovement() if city:
            yield e.ImprovementLost(seat, city, state.levels[city] - 1)
        case c.FreeConquest() if city:
            yield from attack(state, dice, seat, city, free=True)
        case c.TakeJustice() if state.justice != seat:
            yield from take_justice(state, seat)
        case c.Pardoned() if play.from_hand:
            yield e.Released(seat, "pardon")
        case c.Pardoned():
            yield e.PardonKept(seat, card)
        case _:
            yield e.CardFizzled(seat, card)
