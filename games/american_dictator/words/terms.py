"""Names for the game's things, shared by prompts, labels and events."""

from games.american_dictator import components as c
from games.american_dictator.edition import DictatorEdition
from games.american_dictator.events import DebtIncurred, Paid
from games.american_dictator.frames import Debt, Purpose
from games.kit import Account, Catalog, Message, Text, Voice

_ = Catalog(__file__)

IMPROVEMENTS = (
    _("no improvement"),
    _("a golf course"),
    _("a resort"),
    _("a tower"),
)
"""By a city's level."""
_PLAIN_REASONS = {
    "starting_cash": _("starting cash"),
    "inauguration": _("inauguration"),
    "bail": _("bail"),
    "casino": _("bet at the Casino"),
    "card": _("a Questionable Decision"),
}


def place(edition: DictatorEdition, where: int | str) -> Text:
    """A square's name, by its number or its id."""
    return edition.squares[edition.square_of[where] if isinstance(where, str) else where].name


def account(who: Account, voice: Voice) -> str | Message:
    """A seat's name or the Treasury's, for the middle of a sentence."""
    return voice.seat(who) if isinstance(who, int) else _("the Treasury")


def cities(count: int) -> Message:
    return _.plural("{count} city", "{count} cities", count)


def throw(seat: int, purpose: Purpose, sides: int, faces: tuple[int, ...]) -> Message:
    """A roll, as a sentence."""
    match purpose:
        case "start":
            return _("{who:seat} rolls {faces:list} to see who starts.", who=seat, faces=faces)
        case "move":
            return _("{who:seat} rolls {faces:list}.", who=seat, faces=faces)
        case "escape":
            return _("{who:seat} tries for a 7 and rolls {faces:list}.", who=seat, faces=faces)
        case "attack":
            return _("{who:seat} rolls {face} in attack.", who=seat, face=faces[0])
        case "defence":
            return _(
                "{who:seat} rolls {face} in defence, on the {sides}-sided die.",
                who=seat,
                face=faces[0],
                sides=sides,
            )
        case "gamble":
            return _("{who:seat} rolls {face} against the Casino.", who=seat, face=faces[0])
        case "house":
            return _("{who:seat} rolls {face} for the Casino.", who=seat, face=faces[0])


def grounds(edition: DictatorEdition, bill: Paid | DebtIncurred | Debt) -> Message:
    """Why a sum is due: `rent for Boston, with a resort`."""
    if bill.city is None and bill.improvements:
        return _.plural(
            "a Questionable Decision, for {count} improvement",
            "a Questionable Decision, for {count} improvements",
            bill.improvements,
        )
    if bill.city is None:
        return _PLAIN_REASONS[bill.reason]
    city = place(edition, bill.city)
    match bill.reason:
        case "rent" if bill.improvements:
            built = IMPROVEMENTS[bill.improvements]
            return _("rent for {city}, with {built}", city=city, built=built)
        case "rent":
            return _("rent for {city}", city=city)
        case "auction":
            return _("winning bid for {city}", city=city)
        case "improvement":
            return _("building work in {city}", city=city)
        case "improvement_sale":
            return _("sale of an improvement in {city}", city=city)
        case "city_sale":
            return _("sale of {city}", city=city)
    return _("purchase of {city}", city=city)


def card_in_full(edition: DictatorEdition, card_id: str) -> Message:
    """A card's story, then its effect."""
    card = edition.cards[card_id]
    return _("“{story}” ({effect})", story=card.text, effect=_effect(edition, card))


def _effect(edition: DictatorEdition, card: c.Card) -> Message:
    match card:
        case c.Gain():
            return _("gain {sum:money}", sum=card.amount)
        case c.Pay():
            return _("pay {sum:money}", sum=card.amount)
        case c.CollectFromEach():
            return _("collect {sum:money} from each opponent", sum=card.amount)
        case c.PayEach():
            return _("pay each opponent {sum:money}", sum=card.amount)
        case c.PayPerImprovement():
            return _("pay {sum:money} per improvement", sum=card.amount)
        case c.MoveTo():
            return _("go to {square}", square=place(edition, card.to))
        case c.MoveBy() if card.steps > 0:
            return _.plural(
                "move forward {count} square", "move forward {count} squares", card.steps
            )
        case c.MoveBy():
            return _.plural("move back {count} square", "move back {count} squares", -card.steps)
        case c.GoOnIce():
            return _("go On ICE")
        case c.SendOnIce():
            return _("send an opponent On ICE")
        case c.FreeImprovement():
            return _("improve a city for free")
        case c.LoseImprovement():
            return _("lose an improvement")
        case c.FreeConquest():
            return _("attack any opponent's city, with no rent to pay")
        case c.TakeJustice():
            return _("take the Justice")
        case c.Pardoned():
            return _("Pardoned: good for one exit from On ICE")
