"""Each event as a sentence that repeats nothing of those around it."""

from collections.abc import Callable
from typing import Any

from games.american_dictator import events as e
from games.american_dictator.edition import DictatorEdition
from games.american_dictator.words import terms
from games.american_dictator.words.terms import IMPROVEMENTS, account, grounds, place
from games.kit import Catalog, Event, Message, Voice

_ = Catalog(__file__)


def tell(edition: DictatorEdition, event: Event, voice: Voice) -> str:
    return voice.say(TELLERS[type(event).__module__](edition, event, voice))


def _turns(edition: DictatorEdition, event: Any, voice: Voice) -> Message:
    if isinstance(event, e.GameEnded):  # The match's own last events say why.
        winners = [voice.seat(seat) for seat in event.winners]
        return _.plural(
            "{winners:list} wins.", "{winners:list} share the win.", len(winners), winners=winners
        )
    who = event.seat
    match event:
        case e.TurnStarted():
            return _("Round {round}: {who:seat} to play.", round=event.round, who=who)
        case e.Rolled():
            return terms.throw(who, event.purpose, event.sides, event.faces)
        case e.ShortcutEarned():
            return _("{who:seat} may go to the Supreme Court or to Get Elected.", who=who)
        case e.Moved(passed_start=True):
            return _(
                "{who:seat} leaves {origin} and passes Get Elected.",
                who=who,
                origin=place(edition, event.origin),
            )
        case e.Moved():
            return _departure(edition, event)
        case e.Landed(decision="buy"):
            return _(
                "{who:seat} lands on {square}, which is for sale.",
                who=who,
                square=place(edition, event.square),
            )
        case e.Landed():
            return _("{who:seat} lands on {square}.", who=who, square=place(edition, event.square))
        case e.Detained() if event.by != who:
            return _("{by:seat} sends {who:seat} On ICE.", by=event.by, who=who)
        case e.Detained():
            return _("{who:seat} is detained, and the turn ends.", who=who)
        case e.DetentionSkipped():
            return _("Double 1, but {who:seat} has nobody left to send On ICE.", who=who)
        case e.Released():
            return _("{who:seat} is free again.", who=who)
        case e.EscapeFailed():
            return _("{who:seat} stays On ICE.", who=who)
    raise TypeError(event)


def _departure(edition: DictatorEdition, moved: e.Moved) -> Message:
    """Where a pawn comes from. The roll or card says how far it goes, and `Landed` where to."""
    return _("{who:seat} leaves {origin}.", who=moved.seat, origin=place(edition, moved.origin))


def _cards(edition: DictatorEdition, event: Any, voice: Voice) -> Message:
    if isinstance(event, e.DeckShuffled):
        return _("The Questionable Decisions are shuffled.")
    who = event.seat
    match event:
        case e.CardDrawn():
            return _(
                "{who:seat} draws {card}.", who=who, card=terms.card_in_full(edition, event.card)
            )
        case e.DrawSkipped():
            return _("{who:seat} has drawn three cards in this turn, and draws no more.", who=who)
        case e.TargetPicked(city=str(city)):
            return _("{who:seat} picks {target}.", who=who, target=place(edition, city))
        case e.TargetPicked(opponent=int(opponent)):
            return _("{who:seat} picks {target}.", who=who, target=voice.seat(opponent))
        case e.CardFizzled():
            return _("The card has nothing to act on.")
        case e.PardonKept():
            return _("{who:seat} keeps the card for later.", who=who)
        case e.PardonPlayed():
            return _("{who:seat} plays a Pardoned card.", who=who)
        case e.JusticeTaken(loser=int(loser)):
            return _("{who:seat} takes the Justice from {loser:seat}.", who=who, loser=loser)
        case e.JusticeTaken():
            return _("{who:seat} takes the Justice.", who=who)
        case e.Upheld(until_turn=True):
            return _("{who:seat} lets it stand, and passes until their next turn.", who=who)
        case e.Upheld():
            return _("{who:seat} lets it stand.", who=who)
        case e.Overruled(card=None):
            return _(
                "{who:seat} gives up the Justice to overrule: {other:seat} must roll again.",
                who=who,
                other=event.against,
            )
        case e.Overruled():
            return _(
                "{who:seat} gives up the Justice to overrule: the card has no effect.", who=who
            )
    raise TypeError(event)


def _cities(edition: DictatorEdition, event: Any, voice: Voice) -> Message:
    who, city = event.seat, place(edition, event.city)
    match event:
        case e.CityBought():
            return _("{who:seat} buys {city}.", who=who, city=city)
        case e.CitySold():
            return _("{who:seat} sells {city}.", who=who, city=city)
        case e.ConquestDeclined():
            return _("{who:seat} does not attack.", who=who)
        case e.ConquestAttempted():
            return _(
                "{who:seat} attacks {city}, held by {owner:seat}.",
                who=who,
                city=city,
                owner=event.defender,
            )
        case e.CityConquered():
            return _(
                "{who:seat} conquers {city} from {loser:seat}.",
                who=who,
                city=city,
                loser=event.loser,
            )
        case e.CityDefended():
            return _("{who:seat} holds {city}.", who=who, city=city)
        case e.ImprovementBuilt(free=True):
            return _(
                "{who:seat} builds {what} in {city} for free.",
                who=who,
                what=IMPROVEMENTS[event.level],
                city=city,
            )
        case e.ImprovementBuilt():
            return _(
                "{who:seat} builds {what} in {city}.",
                who=who,
                what=IMPROVEMENTS[event.level],
                city=city,
            )
        case e.ImprovementSold():
            return _(
                "{who:seat} sells {what} in {city}.",
                who=who,
                what=IMPROVEMENTS[event.level + 1],
                city=city,
            )
        case e.ImprovementLost():
            return _(
                "{who:seat} loses {what} in {city}.",
                who=who,
                what=IMPROVEMENTS[event.level + 1],
                city=city,
            )
    raise TypeError(event)


def _deals(edition: DictatorEdition, event: Any, voice: Voice) -> Message:
    city = place(edition, event.city)
    if isinstance(event, e.AuctionFailed):
        keeper = account("treasury" if event.seller is None else event.seller, voice)
        return _("Nobody bids: {keeper} keeps {city}.", keeper=keeper, city=city)
    who = event.seat
    match event:
        case e.AuctionOpened():
            return _(
                "{who:seat} puts {city} up for auction, from {sum:money}.",
                who=who,
                city=city,
                sum=event.reserve,
            )
        case e.BidPlaced():
            return _("{who:seat} bids {sum:money}.", who=who, sum=event.amount)
        case e.BidderPassed(short=True):
            return _("{who:seat} can't afford to bid.", who=who)
        case e.BidderPassed():
            return _("{who:seat} passes.", who=who)
        case e.AuctionWon():
            return _("{who:seat} wins the auction.", who=who)
        case e.OfferMade():
            return _(
                "{who:seat} offers {city} to {buyer:seat} for {sum:money}.",
                who=who,
                city=city,
                buyer=event.buyer,
                sum=event.price,
            )
        case e.OfferAccepted():
            return _("{who:seat} accepts.", who=who)
        case e.OfferDeclined():
            return _("{who:seat} declines.", who=who)
    raise TypeError(event)


def _money(edition: DictatorEdition, event: Any, voice: Voice) -> Message:
    if isinstance(event, e.Paid):
        return _payment(edition, event, voice)
    who = event.seat
    match event:
        case e.DebtIncurred():
            payee, why = account(event.payee, voice), grounds(edition, event)
            return _(
                "{who:seat} owes {payee} {sum:money} ({why}), and is short of cash.",
                who=who,
                payee=payee,
                sum=event.amount,
                why=why,
            )
        case e.WentBankrupt():
            return _(
                "{who:seat} is bankrupt, still owing {payee} {sum:money}, and leaves the game.",
                who=who,
                payee=account(event.creditor, voice),
                sum=event.unpaid,
            )
        case e.StakePlaced():
            return _("{who:seat} stakes {sum:money}.", who=who, sum=event.stake)
        case e.WagerSettled(won=True):
            return _("{who:seat} wins the bet.", who=who)
        case e.WagerSettled():
            return _("{who:seat} loses the bet.", who=who)
    raise TypeError(event)


def _version_2(edition: DictatorEdition, event: Any, voice: Voice) -> Message:
    who = event.seat
    match event:
        case e.Moved2():  # `StartPassed` tells of Get Elected.
            return _departure(edition, event)
        case e.StartPassed():
            return _("{who:seat} passed Get Elected on the way.", who=who)
        case e.UpheldUnlessHit():
            return _("{who:seat} lets it stand, and from now on is asked only when hit.", who=who)
        case e.WatchResumed():
            return _("{who:seat} watches every roll and card again.", who=who)
        case e.OfferCountered():
            return _("{who:seat} proposes {sum:money} instead.", who=who, sum=event.price)
        case e.CounterAccepted():
            return _("{who:seat} accepts.", who=who)
        case e.CounterDeclined():
            return _("{who:seat} declines.", who=who)
    raise TypeError(event)


def _payment(edition: DictatorEdition, paid: e.Paid, voice: Voice) -> Message:
    """It names who, to whom and why, so that it can be shown alone."""
    payee, why = account(paid.payee, voice), grounds(edition, paid)
    if not isinstance(paid.payer, int):
        return _(
            "The Treasury pays {payee} {sum:money} ({why}).", payee=payee, sum=paid.amount, why=why
        )
    return _(
        "{who:seat} pays {payee} {sum:money} ({why}).",
        who=paid.payer,
        payee=payee,
        sum=paid.amount,
        why=why,
    )


TELLERS: dict[str, Callable[[DictatorEdition, Any, Voice], Message]] = {
    e.turns.__name__: _turns,
    e.cards.__name__: _cards,
    e.cities.__name__: _cities,
    e.deals.__name__: _deals,
    e.money.__name__: _money,
    e.version_2.__name__: _version_2,
}
