"""The words and the price of each choice, and of each value that it may take.

A cost is what the seat pays at once. It is negative where the seat is paid.
"""

import msgspec

from games.globalliance import actions, board, figures
from games.globalliance.frames import Incident, Offer
from games.globalliance.rules import characters, charges, loans, moving, shares, squares
from games.globalliance.state import State
from games.globalliance.words import brevity
from games.globalliance.words.names import Names
from games.kit import Action, Choice, Label, OneOf, Template, Text, ValueLabel, Voice

_VERBS: dict[type[Action], Text] = {
    actions.PickPioneer: Text("Pick a pioneer", "Choisir un pionnier"),
    actions.Roll: Text("Roll for a free agent", "Lancer les dés pour un agent libre"),
    actions.CheckIn: Text(
        "See the flights (no more business before moving)",
        "Voir les vols (plus d'affaires avant le départ)",
    ),
    actions.Fly: Text("Fly", "Prendre l'avion"),
    actions.LeaveTunnel: Text("Leave the tunnel", "Sortir du tunnel"),
    actions.Hop: Text("Hop to the twin hotel", "Rejoindre l'hôtel jumeau"),
    actions.Sell: Text("Sell your shares", "Vendre vos parts"),
    actions.SellCheapest: Text(
        "Sell your cheapest shares until the debt is covered",
        "Vendre vos parts les moins chères jusqu'à couvrir la dette",
    ),
    actions.Draw: Text("Draw a character", "Piger un personnage"),
    actions.Place: Text("Place the character", "Placer le personnage"),
    actions.Repatriate: Text(
        "Repatriate the character, for a bonus of $30,000",
        "Rapatrier le personnage, pour un bonus de 30 000 $",
    ),
    actions.MakeFreeAgent: Text("Make the character a free agent", "En faire un agent libre"),
    actions.Relocate: Text("Move a character for free", "Déplacer un personnage sans frais"),
    actions.Steal: Text("Steal", "Voler"),
    actions.PlaceImmunity: Text("Give diplomatic immunity", "Donner l'immunité diplomatique"),
    actions.BuyInsurance: Text("Buy an insurance card", "Acheter une carte d'assurance"),
    actions.SpendInsurance: Text("Spend an insurance card", "Utiliser une carte d'assurance"),
    actions.PayLoss: Text("Pay the loss", "Payer la perte"),
    actions.OfferToBuy: Text("Offer to buy insurance", "Offrir d'acheter une assurance"),
    actions.OfferToSell: Text("Offer to sell insurance", "Offrir de vendre une assurance"),
    actions.Accept: Text("Accept", "Accepter"),
    actions.Bet: Text("Bet", "Miser"),
    actions.BuyTicket: Text("Buy a ticket", "Acheter un billet"),
    actions.Borrow: Text("Borrow, free of interest", "Emprunter sans intérêt"),
    actions.Repay: Text("Repay loans", "Rembourser des emprunts"),
    actions.Decline: Text("No, thanks", "Non merci"),
    actions.EndTurn: Text("End your turn", "Terminer votre tour"),
}
_MONTHS = Text(
    "January February March April May June July August September October November December",
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
)


def label(state: State, seat: int, choice: Choice, voice: Voice) -> Label:
    names = Names(state.edition, voice)
    if not isinstance(choice, Template):
        verb, subject = _verb(state, seat, choice, names), _subject(state, seat, choice, names)
        text = verb + voice(": ", " : ") + subject if subject else verb
        return Label(text, _cost(state, seat, choice))
    word = _brief_value if brevity.is_crowded(state, seat) else _value
    values = {
        field: [word(state, seat, choice.action, field, value, names) for value in param.values]
        for field, param in choice.params.items()
        if isinstance(param, OneOf)
    }
    return Label(_verb(state, seat, choice.action, names), values=values or None)


def _brief_value(
    state: State, seat: int, example: Action, field: str, value: int, names: Names
) -> ValueLabel:
    """A bare name, with the same cost."""
    if field == "hotel":
        text = names.voice.say(state.edition.hotels[value].name)
    elif field == "square":
        text = names.square(value)
    elif field in ("pawn", "character"):
        text = names.character(value)
    else:
        text = brevity.rival(state, seat, value, names.voice)
    return ValueLabel(
        value, text, _cost(state, seat, msgspec.structs.replace(example, **{field: value}))
    )


def _value(
    state: State, seat: int, example: Action, field: str, value: int, names: Names
) -> ValueLabel:
    if isinstance(example, actions.Relocate):
        if field == "square":
            return ValueLabel(value, _berth(state, seat, value, names))
        return ValueLabel(value, _whereabouts(state, value, names))
    action = msgspec.structs.replace(example, **{field: value})
    return ValueLabel(value, _subject(state, seat, action, names), _cost(state, seat, action))


def _verb(state: State, seat: int, action: Action, names: Names) -> str:
    voice = names.voice
    match action:
        case actions.PickHome(territory):
            return names.territory(territory)
        case actions.Roll(None):
            return voice("Roll for your pioneer", "Lancer les dés pour votre pionnier")
        case actions.Move(0):
            return voice("Play this square again", "Rejouer cette case")
        case actions.Move(steps) if steps > 0:
            return voice("Go forward ", "Avancer de ") + names.steps(steps)
        case actions.Move(steps):
            return voice("Go back ", "Reculer de ") + names.steps(-steps)
        case actions.EnterTunnel():
            return _through_tunnel(state, action, names)
        case actions.Buy(shares=count):
            return voice("Buy ", "Acheter ") + names.shares(count)
        case actions.BuyOut(seller=seller):
            return voice("Buy out ", "Racheter les parts de ") + brevity.rival(
                state, seat, seller, voice
            )
        case actions.Decline() if state.pending[-1].kind == "purchase":
            if charges.stay(state, seat, state.here):
                return voice("Pay the stay", "Payer le séjour")
    return voice.say(_VERBS[type(action)])


def _through_tunnel(state: State, move: actions.EnterTunnel, names: Names) -> str:
    voice, hotel = names.voice, names.square(move.hotel)
    way = voice(f"Take the tunnel at {hotel}", f"Prendre le tunnel à l'{hotel}")
    if beyond := move.steps - (move.hotel - state.here) % board.RING - 1:
        return way + voice(", then go ", ", puis avancer de ") + names.steps(beyond)
    return way + voice(", and stop inside", ", et s'y arrêter")


def _subject(state: State, seat: int, action: Action, names: Names) -> str:
    """What the action is done to, or where it leads."""
    voice = names.voice
    match action:
        case actions.Fly(square) | actions.Buy(square) | actions.BuyOut(square):
            return names.address(square)
        case actions.Sell(square):
            return names.address(square)
        case actions.Place(square) | actions.Repatriate(square):
            return _berth(state, seat, square, names)
        case actions.PickPioneer(number):
            month, day = state.edition.characters[number].birthday.split("-")
            month = voice(_MONTHS.en, _MONTHS.fr).split()[int(month) - 1]
            return f"{names.character(number)} ({names.origin(number)}, {int(day)} {month})"
        case actions.Roll(None):
            return _whereabouts(state, state.seats[seat].pawns[0], names)
        case actions.Roll(int(number)) | actions.Steal(number) | actions.PlaceImmunity(number):
            return _whereabouts(state, number, names)
        case actions.Move(steps):
            return names.address(board.along(state.here, steps))
        case actions.LeaveTunnel(hotel, steps) if steps > 1:
            return f"{names.address(hotel)} → {names.square(board.along(hotel, steps - 1))}"
        case actions.LeaveTunnel(hotel):
            return names.address(hotel)
        case actions.Hop() if (twin := moving.twin(state)) is not None:
            return names.address(twin)
        case actions.OfferToBuy(rival) | actions.OfferToSell(rival):
            return brevity.rival(state, seat, rival, voice)
        case actions.Repay(amount):
            return voice.money(amount)
    return ""


def _whereabouts(state: State, number: int, names: Names) -> str:
    return f"{names.character(number)}, {names.square(state.characters[number].square)}"


def _berth(state: State, seat: int, square: int, names: Names) -> str:
    """A square for a character, marked if it would earn the seat a salary there."""
    if square in state.seats[seat].shares:
        return names.address(square) + names.voice(", yours", ", à vous")
    if square in state.holders:
        return names.address(square) + names.voice(", a rival's", ", à un rival")
    return names.address(square)


def _cost(state: State, seat: int, action: Action) -> int | None:
    frame = state.pending[-1]
    match action:
        case actions.Fly(square):
            return state.edition.fares[moving.passenger(state, seat)[1]][square]
        case actions.Place(square):
            return characters.fare(state, seat, state.here, square)
        case actions.Buy(hotel, count):
            return state.edition.hotels[hotel].price * count
        case actions.BuyOut(hotel, seller):
            return shares.buy_out_price(state, hotel, seller)
        case actions.Sell(hotel):
            return -shares.value(state, seat, (hotel,))
        case actions.SellCheapest():
            return -shares.value(state, seat, loans.cheapest_cover(state, seat))
        case actions.Repatriate():
            return figures.REPATRIATION_FEE
        case actions.BuyInsurance() | actions.BuyTicket():
            return squares.price_here(state)
        case actions.Repay(amount):
            return amount
        case actions.PayLoss() if isinstance(frame, Incident):
            return frame.amount
        case actions.Accept() if isinstance(frame, Offer):
            return frame.price if seat == frame.buyer else -frame.price
        case actions.Decline() if frame.kind == "purchase":
            return sum(bill.amount for bill in charges.stay(state, seat, state.here)) or None
        case actions.EndTurn():
            owed = charges.lingering(state, seat).values()
            return sum(bill.amount for bills in owed for bill in bills) or None
    return None
