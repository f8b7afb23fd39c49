"""The events of shares, loans, cards, insurance and bets, in words."""

from games.globalliance import events
from games.globalliance.words.names import Names
from games.kit import Catalog, Event, Message

_ = Catalog(__file__)


def of_shares_and_loans(event: Event, names: Names) -> Message | None:
    match event:
        case events.SharesBought(who, hotel):
            return _("{who:seat} invests in {hotel}.", who=who, hotel=names.square(hotel))
        case events.SharesSold(who, hotel):
            return _("{who:seat} sells at {hotel}.", who=who, hotel=names.square(hotel))
        case events.SharesBoughtOut(who, hotel, count, seller, None):
            return _.plural(
                "{who:seat} buys {seller:seat} out of {count} share in {hotel}.",
                "{who:seat} buys {seller:seat} out of {count} shares in {hotel}.",
                count,
                who=who,
                seller=seller,
                hotel=names.address(hotel),
            )
        case events.SharesBoughtOut(who, hotel, count, seller, int(associate)):
            return _.plural(
                "{who:seat} buys {seller:seat} out of {count} share in {hotel}, and {name} "
                "changes sides.",
                "{who:seat} buys {seller:seat} out of {count} shares in {hotel}, and {name} "
                "changes sides.",
                count,
                who=who,
                seller=seller,
                hotel=names.address(hotel),
                name=names.character(associate),
            )
        case events.LoanTaken(who):
            return _("{who:seat} asks for a loan.", who=who)
        case events.LoanRepaid(who):
            return _("{who:seat} has less to repay at the end.", who=who)
        case events.ShortfallLent(who):
            return _("{who:seat} is short of cash, with no share left to sell.", who=who)
        case events.CashRanShort(who, bills):
            return _(
                "{who:seat} owes {sum:money}, and must raise cash.",
                who=who,
                sum=sum(bill.amount for bill in bills),
            )
    return None


def of_cards_and_bets(event: Event, names: Names) -> Message | None:
    match event:
        case events.CardDrawn(who, card, kept=True):
            return _(
                "{who:seat} draws an immunity card, and keeps it: {card}",
                who=who,
                card=names.card(card),
            )
        case events.CardDrawn(who, card):
            return _("{who:seat} draws an Alliance card: {card}", who=who, card=names.card(card))
        case events.ImmunityOffered(who):
            return _("{who:seat} may place an immunity card before paying.", who=who)
        case events.ImmunityPlaced(who, number):
            return _(
                "{who:seat} gives {name} diplomatic immunity.",
                who=who,
                name=names.character(number),
            )
        case events.LossThreatened(who, amount=amount):
            return _(
                "{who:seat} must pay {sum:money} or spend an insurance card.", who=who, sum=amount
            )
        case events.LossWaived(who, pawn=pawn):
            return _(
                "{name} has immunity, so {who:seat} loses nothing.",
                name=names.character(pawn),
                who=who,
            )
        case events.InsuranceSpent(who):
            return _("{who:seat} cancels the loss with an insurance card.", who=who)
        case events.InsuranceBought(who):
            return _("{who:seat} takes out insurance.", who=who)
        case events.OfferMade(who, seller, buyer, price) if who == seller:
            return _(
                "{who:seat} offers {rival:seat} an insurance card for {sum:money}.",
                who=who,
                rival=buyer,
                sum=price,
            )
        case events.OfferMade(who, seller, price=price):
            return _(
                "{who:seat} offers {rival:seat} {sum:money} for an insurance card.",
                who=who,
                rival=seller,
                sum=price,
            )
        case events.OfferAccepted(who):
            return _("{who:seat} accepts the offer.", who=who)
        case events.OfferDeclined(who):
            return _("{who:seat} turns the offer down.", who=who)
        case events.BetRolled(who, face=str()):
            return _("{who:seat} bets, and rolls a losing face.", who=who)
        case events.BetRolled(who, stake=stake, face=0):
            return _(
                "{who:seat} bets {sum:money}, rolls 0 and keeps the stake.", who=who, sum=stake
            )
        case events.BetRolled(who, stake=stake, face=face):
            return _("{who:seat} bets {sum:money} and rolls {face}.", who=who, sum=stake, face=face)
        case events.TicketBought(who):
            return _("{who:seat} enters the lottery.", who=who)
    return None
