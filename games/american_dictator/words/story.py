"""Each event in words."""

from collections.abc import Callable
from typing import Any

from games.american_dictator import events as e
from games.american_dictator.edition import DictatorEdition
from games.american_dictator.words import terms
from games.american_dictator.words.results import ENDINGS
from games.american_dictator.words.terms import account, grounds, improvement, place
from games.kit import Event, Voice


def tell(edition: DictatorEdition, event: Event, v: Voice) -> str:
    text = TELLERS[type(event).__module__](edition, event, v)
    judge = getattr(event, "judge", None)
    if judge is not None:
        text += f" {v.seat(judge)} {v('may overrule.', 'peut annuler.')}"
    return text


def _turns(edition: DictatorEdition, event: Any, v: Voice) -> str:
    if isinstance(event, e.GameEnded):
        winners = v.join(v.seat(seat) for seat in event.winners)
        alone = len(event.winners) == 1
        win = v("wins", "gagne") if alone else v("share the win", "se partagent la victoire")
        return f"{winners} {win}. {v.say(ENDINGS[event.ending])}"
    who = v.seat(event.seat)
    match event:
        case e.TurnStarted(round=number):
            return v(f"Round {number}: {who} to play.", f"Manche {number} : {who} joue.")
        case e.Rolled():
            return terms.throw(event.seat, event.purpose, event.sides, event.faces, v)
        case e.ShortcutEarned():
            return v(
                f"Double 6: {who} chooses the Supreme Court or Get Elected.",
                f"Double 6 : {who} choisit la Cour suprême ou Se faire élire.",
            )
        case e.Moved(steps=int(steps)):
            way = v("advances", "avance de") if steps > 0 else v("goes back", "recule de")
            past = v(", passing Get Elected", ", en passant par Se faire élire")
            return (
                f"{who} {way} {terms.squares(abs(steps), v)}{past if event.passed_start else ''}."
            )
        case e.Moved():
            there = place(edition, event.square, v)
            return v(f"{who} goes straight to {there}.", f"{who} va droit à la case {there}.")
        case e.Landed():
            there = place(edition, event.square, v)
            if event.decision == "buy":
                there += v(", which is for sale", ", qui est à vendre")
            return v(f"{who} lands on {there}.", f"{who} s'arrête sur la case {there}.")
        case e.Detained() if event.by != event.seat:
            by = v.seat(event.by)
            return v(f"{by} sends {who} On ICE.", f"{by} envoie {who} Sur GLACE.")
        case e.Detained():
            return v(
                f"{who} is detained On ICE, and the turn ends.",
                f"{who} se retrouve Sur GLACE, et son tour prend fin.",
            )
        case e.DetentionSkipped():
            return v(
                f"Double 1, but {who} has nobody left to send On ICE.",
                f"Double 1, mais {who} n'a plus personne à envoyer Sur GLACE.",
            )
        case e.Released():
            how = {
                "seven": v("with a 7", "grâce à un 7"),
                "bail": v("on bail", "sous caution"),
                "pardon": v("with a pardon", "avec sa carte Gracié"),
            }[event.cause]
            return v(f"{who} leaves On ICE {how}.", f"{who} sort de GLACE {how}.")
        case e.EscapeFailed():
            return v(f"No 7: {who} stays On ICE.", f"Pas de 7 : {who} reste Sur GLACE.")
    raise TypeError(event)


def _cards(edition: DictatorEdition, event: Any, v: Voice) -> str:
    if isinstance(event, e.DeckShuffled):
        size = terms.count(event.size, v("card", "carte"), v("cards", "cartes"), v)
        return v(f"The deck is shuffled: {size}.", f"Le paquet est mélangé : {size}.")
    who = v.seat(event.seat)
    match event:
        case e.CardDrawn():
            return f"{who} {v('draws', 'pioche')} {terms.card_in_full(edition, event.card, v)}."
        case e.DrawSkipped():
            return v(
                f"{who} has drawn three cards in this turn, and draws no more.",
                f"{who} a déjà pioché trois cartes à ce tour et n'en pioche plus.",
            )
        case e.TargetPicked(city=str(city)):
            return f"{who} {v('picks', 'choisit')} {place(edition, city, v)}."
        case e.TargetPicked(opponent=int(opponent)):
            return f"{who} {v('picks', 'choisit')} {v.seat(opponent)}."
        case e.CardFizzled():
            return v("The card has nothing to act on.", "La carte reste sans effet.")
        case e.PardonKept():
            return v(f"{who} keeps the Pardoned card.", f"{who} garde la carte Gracié.")
        case e.PardonPlayed():
            return v(f"{who} plays a Pardoned card.", f"{who} joue une carte Gracié.")
        case e.JusticeTaken(loser=int(seat)):
            loser = v.seat(seat)
            return v(f"{who} takes the Justice from {loser}.", f"{who} prend la Justice à {loser}.")
        case e.JusticeTaken():
            return v(f"{who} takes the Justice.", f"{who} prend la Justice.")
        case e.Upheld(until_turn=True):
            return v(
                f"{who} lets it stand, and passes until their next turn.",
                f"{who} laisse faire, et passe jusqu'à son prochain tour.",
            )
        case e.Upheld():
            return v(f"{who} lets it stand.", f"{who} laisse faire.")
        case e.Overruled():
            other = v.seat(event.against)
            lost = v("discards the card, with no effect", "défausse sa carte, sans effet")
            result = lost if event.card else v("must roll again", "doit relancer")
            return v(
                f"{who} overrules: {other} {result}. The Justice returns to the Court.",
                f"{who} annule : {other} {result}. La Justice retourne à la Cour.",
            )
    raise TypeError(event)


def _cities(edition: DictatorEdition, event: Any, v: Voice) -> str:
    who, city = v.seat(event.seat), place(edition, event.city, v)
    match event:
        case e.CityBought():
            return v(f"{who} buys {city}.", f"{who} achète {city}.")
        case e.CitySold():
            return v(f"{who} sells {city} to the Treasury.", f"{who} vend {city} à la Trésorerie.")
        case e.ConquestDeclined():
            return v(f"{who} does not attack {city}.", f"{who} renonce à attaquer {city}.")
        case e.ConquestAttempted():
            owner = v.seat(event.defender)
            return v(
                f"{who} attacks {city}, held by {owner}.",
                f"{who} attaque {city}, qui appartient à {owner}.",
            )
        case e.CityConquered():
            loser = v.seat(event.loser)
            return v(
                f"{who} conquers {city} from {loser}, {event.attack} to {event.defence}.",
                f"{who} prend {city} à {loser}, par {event.attack} contre {event.defence}.",
            )
        case e.CityDefended():
            return v(
                f"{who} holds {city}, {event.defence} to {event.attack}.",
                f"{who} conserve {city}, par {event.defence} contre {event.attack}.",
            )
        case e.ImprovementBuilt():
            what = improvement(event.level, v)
            free = v(" for free", " gratuitement") if event.free else ""
            return v(f"{who} builds {what} in {city}{free}.", f"{who} bâtit{free} {what} à {city}.")
        case e.ImprovementSold():
            what = improvement(event.level + 1, v)
            return v(f"{who} sells {what} in {city}.", f"{who} revend {what} à {city}.")
        case e.ImprovementLost():
            what = improvement(event.level + 1, v)
            return v(f"{who} loses {what} in {city}.", f"{who} perd {what} à {city}.")
    raise TypeError(event)


def _deals(edition: DictatorEdition, event: Any, v: Voice) -> str:
    city = place(edition, event.city, v)
    if isinstance(event, e.AuctionFailed):
        keeper = account("treasury" if event.seller is None else event.seller, v)
        return v(f"Nobody bids: {keeper} keeps {city}.", f"Aucune enchère : {keeper} garde {city}.")
    who = v.seat(event.seat)
    match event:
        case e.AuctionOpened():
            reserve = v.money(event.reserve)
            return v(
                f"{who} puts {city} up for auction, from {reserve}.",
                f"{who} met {city} aux enchères, à partir de {reserve}.",
            )
        case e.BidPlaced():
            bid = v.money(event.amount)
            return v(f"{who} bids {bid} for {city}.", f"{who} offre {bid} pour {city}.")
        case e.BidderPassed(short=True):
            return v(
                f"{who} can't afford to bid for {city}.",
                f"{who} n'a pas de quoi enchérir pour {city}.",
            )
        case e.BidderPassed():
            return v(f"{who} passes on {city}.", f"{who} renonce à {city}.")
        case e.AuctionWon():
            price = v.money(event.price)
            return v(f"{who} wins {city} for {price}.", f"{who} remporte {city} pour {price}.")
        case e.OfferMade():
            buyer, price = v.seat(event.buyer), v.money(event.price)
            return v(
                f"{who} offers {city} to {buyer} for {price}.",
                f"{who} propose {city} à {buyer} pour {price}.",
            )
        case e.OfferAccepted():
            seller = v.seat(event.seller)
            return v(f"{who} buys {city} from {seller}.", f"{who} achète {city} à {seller}.")
        case e.OfferDeclined():
            return v(f"{who} declines to buy {city}.", f"{who} refuse d'acheter {city}.")
    raise TypeError(event)


def _money(edition: DictatorEdition, event: Any, v: Voice) -> str:
    if isinstance(event, e.Paid):
        treasury = v("The Treasury", "La Trésorerie")
        payer = v.seat(event.payer) if isinstance(event.payer, int) else treasury
        payee, why = account(event.payee, v), grounds(edition, event, v)
        paid = v.money(event.amount)
        if event.debt and event.debt > event.amount:
            paid += v(f" of the {v.money(event.debt)} owed", f" sur les {v.money(event.debt)} dus")
        return v(
            f"{payer} pays {payee} {paid} ({why}).", f"{payer} verse {paid} à {payee} ({why})."
        )
    who = v.seat(event.seat)
    match event:
        case e.DebtIncurred():
            payee, owed = account(event.payee, v), v.money(event.amount)
            why = grounds(edition, event, v)
            return v(
                f"{who} owes {payee} {owed} ({why}), and is short of cash.",
                f"{who} doit {owed} à {payee} ({why}) et manque d'argent.",
            )
        case e.WentBankrupt():
            creditor, unpaid = account(event.creditor, v), v.money(event.unpaid)
            return v(
                f"{who} is bankrupt, still owing {creditor} {unpaid}, and leaves the game.",
                f"{who} fait faillite et quitte la partie, en devant {unpaid} à {creditor}.",
            )
        case e.StakePlaced():
            stake, croupier = v.money(event.stake), v.seat(event.croupier)
            return v(
                f"{who} stakes {stake}; {croupier} rolls for the Casino.",
                f"{who} mise {stake} ; {croupier} lance pour le Casino.",
            )
        case e.WagerSettled():
            result = v("wins", "gagne") if event.won else v("loses", "perd")
            return v(
                f"{who} {result} at the Casino, {event.gamble} to {event.house}.",
                f"{who} {result} au Casino, par {event.gamble} contre {event.house}.",
            )
    raise TypeError(event)


TELLERS: dict[str, Callable[[DictatorEdition, Any, Voice], str]] = {
    e.turns.__name__: _turns,
    e.cards.__name__: _cards,
    e.cities.__name__: _cities,
    e.deals.__name__: _deals,
    e.money.__name__: _money,
}
