"""Names for the game's things, shared by prompts, labels and events."""

from games.american_dictator import components as c
from games.american_dictator.edition import DictatorEdition
from games.american_dictator.events import DebtIncurred, Paid
from games.american_dictator.frames import Debt
from games.kit import Account, Text, Voice

IMPROVEMENTS = (
    Text("no improvement", "aucune amélioration"),
    Text("a golf course", "un terrain de golf"),
    Text("a resort", "un complexe hôtelier"),
    Text("a tower", "une tour"),
)
PURPOSES = {
    "start": Text("to see who starts", "pour savoir qui commence"),
    "move": Text("to move", "pour avancer"),
    "escape": Text("to leave On ICE", "pour sortir de GLACE"),
    "attack": Text("in attack", "en attaque"),
    "defence": Text("in defence", "en défense"),
    "gamble": Text("at the Casino", "au Casino"),
    "house": Text("for the Casino", "pour le Casino"),
}
REASONS = {
    "starting_cash": Text("starting cash", "capital de départ"),
    "inauguration": Text("inauguration", "investiture"),
    "purchase": Text("purchase", "achat"),
    "auction": Text("winning bid", "enchère gagnante"),
    "offer": Text("accepted offer", "offre acceptée"),
    "rent": Text("rent", "loyer"),
    "improvement": Text("building work", "travaux"),
    "improvement_sale": Text("sale of an improvement", "vente d'une amélioration"),
    "city_sale": Text("sale", "vente"),
    "bail": Text("release from On ICE", "sortie de GLACE"),
    "casino": Text("bet at the Casino", "mise au Casino"),
    "card": Text("card", "carte"),
}


def place(edition: DictatorEdition, where: int | str, v: Voice) -> str:
    """A square's name, by its number or its id."""
    return v.say(
        edition.squares[edition.square_of[where] if isinstance(where, str) else where].name
    )


def account(who: Account, v: Voice) -> str:
    return v.seat(who) if isinstance(who, int) else v("the Treasury", "la Trésorerie")


def improvement(level: int, v: Voice) -> str:
    return v.say(IMPROVEMENTS[level])


def count(number: int, one: str, many: str, v: Voice) -> str:
    singular = number == 1 or (v.french and number == 0)
    return f"{number} {one if singular else many}"


def cities(number: int, v: Voice) -> str:
    return count(number, v("city", "ville"), v("cities", "villes"), v)


def squares(number: int, v: Voice) -> str:
    return count(number, v("square", "case"), v("squares", "cases"), v)


def throw(seat: int, purpose: str, sides: int, faces: tuple[int, ...], v: Voice) -> str:
    who, shown, why = v.seat(seat), v.join(faces), v.say(PURPOSES[purpose])
    if len(faces) == 1:
        shown += v(f" on a d{sides}", f" au d{sides}")
    return v(f"{who} rolls {shown} {why}.", f"{who} obtient {shown} {why}.")


def grounds(edition: DictatorEdition, bill: Paid | DebtIncurred | Debt, v: Voice) -> str:
    """Why a sum is due: `rent for Boston, with a resort`."""
    words = v.say(REASONS[bill.reason])
    if bill.card:
        words += " " + quote(edition, bill.card, v)
    if bill.city:
        city = place(edition, bill.city, v)
        if bill.reason in ("purchase", "city_sale"):
            words += v(" of ", " d'" if city[0] in "AEÉIOU" else " de ") + city
        elif bill.reason in ("improvement", "improvement_sale"):
            words += v(" in ", " à ") + city
        else:
            words += v(" for ", " pour ") + city
    if bill.improvements and bill.city:
        words += v(", with ", ", avec ") + improvement(bill.improvements, v)
    elif bill.improvements:
        noun = v("improvement", "amélioration")
        words += v(", for ", ", pour ") + count(bill.improvements, noun, noun + "s", v)
    return words


def quote(edition: DictatorEdition, card: str, v: Voice) -> str:
    text = v.say(edition.cards[card].text)
    return v(f"“{text}”", f"« {text} »")


def card_in_full(edition: DictatorEdition, card: str, v: Voice) -> str:
    return f"{quote(edition, card, v)} ({effect(edition, edition.cards[card], v)})"


def effect(edition: DictatorEdition, card: c.Card, v: Voice) -> str:
    match card:
        case c.Gain():
            return v("gain ", "recevoir ") + v.money(card.amount)
        case c.Pay():
            return v("pay ", "payer ") + v.money(card.amount)
        case c.CollectFromEach():
            each = v.money(card.amount)
            return v(f"collect {each} from each opponent", f"recevoir {each} de chaque adversaire")
        case c.PayEach():
            each = v.money(card.amount)
            return v(f"pay each opponent {each}", f"payer {each} à chaque adversaire")
        case c.PayPerImprovement():
            each = v.money(card.amount)
            return v(f"pay {each} per improvement", f"payer {each} par amélioration")
        case c.MoveTo():
            return v("go straight to ", "aller droit à la case ") + place(edition, card.to, v)
        case c.MoveBy() if card.steps > 0:
            return v("move forward ", "avancer de ") + squares(card.steps, v)
        case c.MoveBy():
            return v("move back ", "reculer de ") + squares(-card.steps, v)
        case c.GoOnIce():
            return v("go On ICE", "aller Sur GLACE")
        case c.SendOnIce():
            return v("send an opponent On ICE", "envoyer un adversaire Sur GLACE")
        case c.FreeImprovement():
            return v("improve a city for free", "améliorer une ville gratuitement")
        case c.LoseImprovement():
            return v("lose an improvement", "perdre une amélioration")
        case c.FreeConquest():
            return v(
                "attack any opponent's city, with no rent to pay",
                "attaquer une ville adverse, sans loyer à payer",
            )
        case c.TakeJustice():
            return v("take the Justice", "prendre la Justice")
        case c.Pardoned():
            return v("Pardoned: good for one exit from On ICE", "Gracié : vaut une sortie de GLACE")
