"""What each rule allows, as told to a seat whose action it refuses."""

from games.globalliance.frames import Kind
from games.kit import Catalog, Message

_ = Catalog(__file__)

CASH = _("You don't have the cash for that.")
PIONEER = _("A pioneer is a character whom nobody has picked yet.")
HOME = _("A home is one of the eight territories that nobody has kept.")
FIRST_SHARE = _(
    "Your first share is a single or a double that you can pay for, in a hotel of your home."
)
PAWN = _("You roll once a turn: name one of your free agents, or no pawn for your pioneer.")
MOVE = _("Go forward by the dice; either way on a triple; on a zero, 0 to 4 squares either way.")
OVERDUE = _("Your pawn that has been longest in the tunnel must move now.")
TUNNEL_IN = _(
    "The tunnel is entered forwards, once in a move, from an exit hotel that the dice go past."
)
TUNNEL_IN_2 = _(
    "The tunnel is entered forwards from an exit hotel, and only with the last step of a move."
)
TUNNEL_OUT = _(
    "The tunnel is left by an entry hotel of another territory, with all the steps that "
    "remain (1 to 4 on a zero)."
)
ON_AN_AIRPORT = _("Your pawn on an airport must leave it this turn.")
FLIGHT = _(
    "A pawn that starts its turn on an airport may check in, then fly to any square but "
    "an airport or the tunnel."
)
VIA = _("A pawn may hop once a turn, after its stop at a via hotel.")
PURCHASE = _("Shares are bought at the hotel where you stop, once, or from afar before rolling.")
ROOM = _("A hotel holds two shares at most, and you buy 1 or 2 of those that are left.")
MARKERS = _("You have no marker left for such a share.")
FROM_AFAR = _(
    "You may buy from afar once a turn, in a territory where you have a salaried associate."
)
BUY_OUT = _(
    "A buy-out of a rival's shares is your one purchase before rolling. It needs a "
    "salaried associate and strictly the most share value in that territory, a marker, "
    "and the cash."
)
BUY_OUT_2 = _(
    "You may buy out one holding a turn, before rolling. It takes strictly the most "
    "share value in that territory, a marker, and the cash."
)
SALE = _(
    "You may sell shares that you hold and did not buy this turn: before rolling, at a "
    "purchase or before ending your turn."
)
SALE_2 = _(
    "You may sell shares in your own turn, but not while you move a pawn or place a "
    "drawn character."
)
NO_SHARE = _("You have no share there.")
JUST_BOUGHT = _("You bought into that hotel this turn, so you may sell there only to pay a debt.")
SHARES_HELD = _("You may sell one share, or two if you hold a double there.")
SALE_FOR_A_DEBT = _("For a debt you may sell any shares that you hold, and you have none there.")
CHEAPEST = _(
    "Several holdings are sold at once only for a debt that your cheapest one can't cover."
)
DRAW = _(
    "You may draw once, at a hotel, airport or free-agent square where you stole "
    "nobody, if a character is left and you can afford a vacant square."
)
PLACE = _(
    "A character that you drew, stole or have here goes to a vacant hotel, airport or "
    "free-agent square, or to a hotel of yours that an outsider occupies."
)
REPATRIATION = _(
    "For $10,000, a drawn, stolen or waiting character who is abroad goes to a vacant "
    "character square in their territory of origin."
)
FREE_AGENT = _("A drawn or waiting character becomes a free agent only on a free-agent square.")
RELOCATION = _(
    "Before rolling, each of your resting characters may move once, to an open "
    "character square, within the territories where you have a salaried associate."
)
THEFT = _(
    "You may steal one unprotected character where you stop or, before rolling, a free "
    "agent who joined your pawn and stole nobody."
)
IMMUNITY = _("An immunity card in your hand goes on one of your free agents who has none.")
INSURANCE = _("An insurance square sells one card a stop.")
INCIDENT = _("An insurable loss is paid, or cancelled with an insurance card that you hold.")
OFFER = _(
    "You may make three offers a turn to other players, from $0 to $40,000 in "
    "thousands. The seller needs an insurance card, and the buyer the cash."
)
BET = _(
    "A stake is in thousands, within your cash: up to $20,000 at the exchange and "
    "$10,000 at the casino, once a stop."
)
TICKET = _("A lottery square sells one ticket a stop.")
LOAN = _(
    "With a salaried associate you may borrow once a turn, in steps of $100,000, up to "
    "your cash and to $3,000,000 in all, if your debts do not exceed your assets."
)
SECOND_LOAN = _("You have already borrowed this turn.")
LOAN_WITHOUT_ASSOCIATE = _("To borrow, you need an associate on a hotel where you hold a share.")
REPAYMENT = _(
    "Loans are repaid from your cash, in steps of $100,000 or in full. The first "
    "million waits for the end."
)

FIRST: dict[Kind, Message] = {
    "pioneer": _("First pick your pioneer."),
    "home": _("First pick your home territory."),
    "first_share": _("First buy a share in a hotel of your home."),
    "roll": _("You have yet to move a pawn this turn."),
    "flight": _("First fly, or roll."),
    "move": _("First choose where your pawn goes."),
    "tunnel": _("First choose where to leave the tunnel."),
    "theft": _("First say whether you steal a character here."),
    "immunity": _("First settle what becomes of the immunity card."),
    "purchase": _("First say whether you buy in this hotel."),
    "insurance": _("First say whether you buy insurance."),
    "incident": _("First pay the loss, or cancel it with insurance."),
    "exchange": _("First say whether you bet."),
    "casino": _("First say whether you bet."),
    "lottery": _("First say whether you buy a ticket."),
    "character": _("First say whether you draw or use a character."),
    "place": _("First place the character that you drew."),
    "via": _("First say whether you hop to the twin hotel."),
    "end_turn": _("Your move is made: settle any last business, and end your turn."),
    "offer": _("First accept or decline the offer."),
    "debt": _("First raise the money that you owe."),
}
"""What each decision waits for, as told to a seat that tries something else."""
