"""When the bot spends the Justice: on what it expects to gain enough by."""

from games.american_dictator import components as c
from games.american_dictator import frames as f
from games.american_dictator.bot.appraisal import DETENTION, Appraisal
from games.american_dictator.state import ESCAPE

JUSTICE = 120
"""What the Justice is worth when it is kept."""
WAYS = {total: 6 - abs(total - 7) for total in range(2, 12)}
"""The throws of two dice, out of 36, that move a pawn by each number of squares."""


def overrules(table: Appraisal, review: f.Review) -> bool:
    if review.card:
        return _cancelling(table, review.card) >= JUSTICE
    assert review.roll
    pending = table.view.pending
    match frame := pending[-2] if len(pending) > 1 else None:
        case f.Duel():
            return _duel(table, frame) >= JUSTICE
        case f.Wager(gamble=int(gamble), house=int(house)):
            lost = frame.seat == table.seat and gamble < house
            return lost and 2 * frame.stake * gamble / 6 >= JUSTICE
        case f.Wager():
            return False
    return _move(table, review.roll) >= JUSTICE


def _duel(table: Appraisal, duel: f.Duel) -> float:
    """The gain from having the latest die rolled again."""
    assert duel.attack
    deed, at_stake = table.view.cities[duel.city], table.conquest(duel.seat, duel.city)
    chance = (duel.attack - 1) / deed.defence
    if duel.defence is not None:
        return (chance - (duel.attack > duel.defence)) * at_stake
    shift = 2.5 / deed.defence - chance
    by_waiting = chance * (1 - chance)  # The defence can be overruled instead, if it goes badly.
    return shift * at_stake if abs(shift) > by_waiting else 0


def _move(table: Appraisal, throw: f.Throw) -> float:
    """The gain from having a pawn's dice rolled again."""
    steps, lap = sum(throw.faces), len(table.edition.squares)
    if steps == 12 or (throw.purpose == "escape" and steps != ESCAPE):
        return 0
    here = table.view.seats[throw.seat].square
    if throw.seat != table.seat and (here + steps) % lap == table.edition.court:
        return JUSTICE  # It would be lost anyway.
    worth = {total: table.landing(throw.seat, (here + total) % lap) for total in WAYS}
    if throw.purpose == "escape":
        return -worth[steps] * 5 / 6
    return sum(worth[total] * ways for total, ways in WAYS.items()) / 36 - worth[steps]


def _cancelling(table: Appraisal, play: f.Play) -> float:
    """The gain from cancelling a card."""
    view, own = table.view, play.seat == table.seat
    match table.edition.cards[play.card]:
        case c.TakeJustice() if not own:
            return JUSTICE
        case c.CollectFromEach(amount=amount) if not own:
            return amount
        case c.SendOnIce() if play.opponent == table.seat:
            return DETENTION
        case c.MoveTo(to=to):
            return -table.landing(play.seat, table.edition.square_of[to])
        case c.MoveBy(steps=steps):
            there = (view.seats[play.seat].square + steps) % len(table.edition.squares)
            return -table.landing(play.seat, there)
        case c.Pay(amount=amount) if own:
            return amount
        case c.PayEach(amount=amount) if own:
            return amount * (sum(not seat.bankrupt for seat in view.seats) - 1)
        case c.PayPerImprovement(amount=amount) if own:
            return amount * sum(d.level for d in view.cities.values() if d.owner == table.seat)
    return 0
