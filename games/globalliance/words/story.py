"""Each event in words."""

from games.globalliance import events
from games.globalliance.edition import GloballianceEdition
from games.globalliance.events.moving import PawnEvent
from games.globalliance.frames import Kind
from games.globalliance.words import payments
from games.globalliance.words.names import Names
from games.globalliance.words.results import tell_ending
from games.kit import Event, Text, Voice, hidden

_OFFERED: dict[Kind, Text] = {
    "pioneer": Text("is to pick a pioneer", "doit choisir un pionnier"),
    "first_share": Text("is to buy a first share", "doit acheter sa première part"),
    "flight": Text("looks at the flights", "consulte les vols"),
    "theft": Text("may steal a character", "peut voler un personnage"),
    "purchase": Text("may buy a share", "peut acheter une part"),
    "insurance": Text("may buy insurance", "peut acheter une assurance"),
    "exchange": Text("may bet on the exchange", "peut miser à la bourse"),
    "casino": Text("may bet at the casino", "peut miser au casino"),
    "lottery": Text("may buy a lottery ticket", "peut acheter un billet de loto"),
    "character": Text("may draw or use a character", "peut piger ou utiliser un personnage"),
    "via": Text("may take the via", "peut prendre le via"),
    "end_turn": Text("may settle any last business", "peut régler ses dernières affaires"),
}


def tell(edition: GloballianceEdition, event: Event, voice: Voice) -> str:
    names = Names(edition, voice)
    if isinstance(event, events.Paid):
        return payments.tell(event, names)
    seat = getattr(event, "seat", None)
    if seat is None:
        return _of_the_table(event, names)
    for teller in (_of_a_turn, _of_a_pawn, _of_a_character, _of_business):
        if words := teller(event, voice.seat(seat), names):
            return words
    raise TypeError(f"no words for {event}")


def _of_the_table(event: Event, names: Names) -> str:
    say = names.voice
    match event:
        case events.CardsShuffled():
            return say("The Alliance cards are shuffled.", "Les cartes Alliance sont mélangées.")
        case events.CharactersShuffled():
            return say("The characters are shuffled.", "Les personnages sont mélangés.")
        case events.HomesOffered(seats):
            who = say.join(map(say.seat, seats))
            return say(f"A home is to be picked by {who}.", f"Territoire à choisir pour {who}.")
        case events.PicksRevealed(picks):
            shown = say.join(
                f"{say.seat(seat)} ({names.territory(pick)})"
                for seat, pick in enumerate(picks)
                if pick is not None
            )
            return say(f"The picks are shown: {shown}.", f"Les choix sont dévoilés : {shown}.")
        case events.OrderDecided(order):
            who = ", ".join(map(say.seat, order))
            return say(f"The order of play is {who}.", f"L'ordre de jeu est : {who}.")
        case events.EndingMet("max_rounds"):
            return tell_ending("max_rounds", say)
        case events.EndingMet(ending):
            last = say("This is the last turn.", "Ce tour est le dernier.")
            return f"{tell_ending(ending, say)} {last}"
        case events.LastTurnEnded():
            return say("The last turn is over.", "Le dernier tour est terminé.")
    raise TypeError(f"no words for {event}")


def _of_a_turn(event: Event, who: str, names: Names) -> str | None:
    say = names.voice
    match event:
        case events.ChoiceOffered(kind=kind):
            return f"{who} {say.say(_OFFERED[kind])}."
        case events.TurnStarted(round=number):
            return say(f"Round {number}: {who} plays.", f"Manche {number} : {who} joue.")
        case events.PioneerAged(months=months):
            age = names.age(months)
            return say(f"{who}'s pioneer is now {age}.", f"Le pionnier de {who} a {age}.")
        case events.HomePicked(territory=territory) if hidden(territory):
            return say(f"{who} picks a home in secret.", f"{who} choisit en secret.")
        case events.HomePicked(territory=territory):
            home = names.territory(territory)
            return say(f"{who} picks {home} in secret.", f"{who} choisit en secret : {home}.")
        case events.HomeSettled(territory=territory):
            home = names.territory(territory)
            return say(f"{who}'s home is {home}.", f"Territoire de {who} : {home}.")
        case events.RolledOff(dice=dice, prize="home"):
            return say(
                f"{who} rolls {_sum(dice)} to keep the territory.",
                f"{who} obtient {_sum(dice)} pour garder le territoire.",
            )
        case events.RolledOff(dice=dice):
            return say(
                f"{who} rolls {_sum(dice)} to play first.",
                f"{who} obtient {_sum(dice)} pour commencer.",
            )
        case events.LotteryDrawn(tickets=tickets):
            return say(
                f"{who} wins the lottery (tickets in the draw: {tickets}).",
                f"{who} gagne le loto (billets en jeu : {tickets}).",
            )
    return None


def _sum(dice: tuple[int, ...]) -> str:
    return f"{' + '.join(map(str, dice))} = {sum(dice)}"


def _of_a_pawn(event: Event, who: str, names: Names) -> str | None:
    if not isinstance(event, PawnEvent):
        return None
    say, name = names.voice, names.character(event.pawn)
    pawn = f"{name} ({who})"
    match event:
        case events.DiceRolled(dice=dice, throw=throw):
            roll = _sum(dice) + say(", a triple,", ", un triple,") * (throw == "triple")
            return say(f"{who} rolls {roll} for {name}.", f"{who} obtient {roll} pour {name}.")
        case events.PawnWalked(steps=0, square=square):
            at = names.address(square)
            return say(f"{pawn} plays {at} again.", f"{pawn} rejoue la case {at}.")
        case events.PawnWalked(steps=steps, square=square):
            way = say("forward", "avance") if steps > 0 else say("back", "recule")
            far, to = names.steps(abs(steps)), names.address(square)
            return say(
                f"{pawn} goes {way} {far} to {to}.", f"{pawn} {way} de {far} jusqu'à la case {to}."
            )
        case events.TunnelEntered(steps_left=0):
            return say(f"{pawn} stops in the tunnel.", f"{pawn} s'arrête dans le tunnel.")
        case events.TunnelEntered():
            return say(f"{pawn} takes the tunnel.", f"{pawn} prend le tunnel.")
        case events.TunnelLeft(hotel=hotel):
            at = names.address(hotel)
            return say(f"{pawn} leaves the tunnel at {at}.", f"{pawn} sort du tunnel à l'{at}.")
        case events.PawnFlew(airport=airport, square=square):
            start, to = names.square(airport), names.address(square)
            return say(
                f"{pawn} flies from {start} to {to}.",
                f"{pawn} s'envole de l'{start} vers la case {to}.",
            )
        case events.PawnHopped(square=square):
            to = names.address(square)
            return say(f"{pawn} takes the via to {to}.", f"{pawn} prend le via vers l'{to}.")
        case events.WorldCircled():
            return say(f"{pawn} has gone round the world.", f"{pawn} a fait le tour du monde.")
        case events.PawnLingered(square=square):
            at = names.address(square)
            return say(
                f"{pawn} spends another turn abroad, at {at}.",
                f"{pawn} passe un tour de plus à l'étranger, sur la case {at}.",
            )
    return None


def _of_a_character(event: Event, who: str, names: Names) -> str | None:
    number = getattr(event, "character", None)
    if number is None:
        return None
    say, name = names.voice, names.character(number)
    at = names.address(event.square) if hasattr(event, "square") else ""
    match event:
        case events.PioneerPicked():
            return say(f"{who}'s pioneer is {name}.", f"{who} prend {name} pour pionnier.")
        case events.PioneerPlaced():
            return say(f"{name} ({who}) starts at {at}.", f"{name} ({who}) part de l'{at}.")
        case events.CharacterDrawn():
            origin = names.origin(number)
            return say(f"{who} draws {name} ({origin}).", f"{who} pige {name} ({origin}).")
        case events.CharacterPlaced():
            return say(f"{who} places {name} at {at}.", f"{who} place {name} sur la case {at}.")
        case events.CharacterRelocated():
            return say(
                f"{who} moves {name} to {at}, for free.",
                f"{who} déplace {name} sans frais vers la case {at}.",
            )
        case events.CharacterRepatriated():
            return say(
                f"{who} repatriates {name} to {at}.", f"{who} rapatrie {name} sur la case {at}."
            )
        case events.CharacterDisplaced():
            return say(
                f"{name} ({who}) gives way to a shareholder's associate, and goes to {at}.",
                f"{name} ({who}) cède sa place à un associé, et va sur la case {at}.",
            )
        case events.FreeAgentMade():
            return say(f"{who} makes {name} a free agent.", f"{who} fait de {name} un agent libre.")
        case events.CharacterStolen(victim=victim):
            rival = say.seat(victim)
            return say(
                f"{who} steals {name} from {rival}, at {at}.",
                f"{who} vole {name} à {rival}, sur la case {at}.",
            )
        case events.ImmunityPlaced():
            return say(
                f"{who} gives {name} diplomatic immunity.",
                f"{who} donne l'immunité diplomatique à {name}.",
            )
    return None


def _of_business(event: Event, who: str, names: Names) -> str | None:
    say = names.voice
    match event:
        case events.SharesBought(hotel=hotel, shares=count):
            lot, at = names.shares(count), names.address(hotel)
            return say(f"{who} buys {lot} in {at}.", f"{who} achète {lot} de l'{at}.")
        case events.SharesSold(hotel=hotel, shares=count):
            lot, at = names.shares(count), names.address(hotel)
            return say(f"{who} sells {lot} in {at}.", f"{who} vend {lot} de l'{at}.")
        case events.SharesBoughtOut(hotel=hotel, shares=count, seller=seller, associate=associate):
            lot, at, rival = names.shares(count), names.address(hotel), say.seat(seller)
            along = (
                "" if associate is None else say(", with ", ", avec ") + names.character(associate)
            )
            return say(
                f"{who} buys {rival} out of {lot} in {at}{along}.",
                f"{who} rachète à {rival} {lot} de l'{at}{along}.",
            )
        case events.LoanTaken(amount=amount):
            return f"{who} {say('borrows', 'emprunte')} {say.money(amount)}."
        case events.LoanRepaid(amount=amount):
            return f"{who} {say('repays', 'rembourse')} {say.money(amount)}."
        case events.ShortfallLent(amount=amount):
            return say(
                f"{who} has no share to sell, and is lent the missing {say.money(amount)}.",
                f"{who} n'a plus de part à vendre, et emprunte les {say.money(amount)} manquants.",
            )
        case events.CashRanShort(bills=bills):
            owed = say.money(sum(bill.amount for bill in bills))
            return say(
                f"{who} owes {owed}, and must raise cash.",
                f"{who} doit {owed}, et manque d'argent.",
            )
        case events.CardDrawn(card=card):
            drawn = say("draws an Alliance card:", "pige une carte Alliance :")
            return f"{who} {drawn} {names.card(card)}"
        case events.LossThreatened(amount=amount):
            return say(
                f"{who} must pay {say.money(amount)} or spend an insurance card.",
                f"{who} doit payer {say.money(amount)} ou utiliser une carte d'assurance.",
            )
        case events.LossWaived(pawn=pawn):
            name = names.character(pawn)
            return say(
                f"{name}'s immunity spares {who} the loss.",
                f"L'immunité de {name} épargne cette perte à {who}.",
            )
        case events.InsuranceSpent():
            return say(
                f"{who} cancels the loss with an insurance card.",
                f"{who} annule la perte avec une carte d'assurance.",
            )
        case events.InsuranceBought():
            return say(f"{who} buys an insurance card.", f"{who} achète une carte d'assurance.")
        case events.OfferMade(seat, seller, buyer, price) if seat == seller:
            rival, sum_ = say.seat(buyer), say.money(price)
            return say(
                f"{who} offers {rival} an insurance card for {sum_}.",
                f"{who} propose à {rival} une carte d'assurance pour {sum_}.",
            )
        case events.OfferMade(seller=seller, price=price):
            rival, sum_ = say.seat(seller), say.money(price)
            return say(
                f"{who} offers {rival} {sum_} for an insurance card.",
                f"{who} offre {sum_} à {rival} pour une carte d'assurance.",
            )
        case events.OfferAccepted():
            return say(f"{who} accepts the offer.", f"{who} accepte l'offre.")
        case events.OfferDeclined():
            return say(f"{who} does not take the offer.", f"{who} ne prend pas l'offre.")
        case events.BetRolled(stake=stake, face=face):
            return say(
                f"{who} stakes {say.money(stake)} and rolls {face}.",
                f"{who} mise {say.money(stake)} et obtient {face}.",
            )
        case events.TicketBought():
            return say(f"{who} buys a lottery ticket.", f"{who} achète un billet de loto.")
    return None
