"""The words of each choice, and of each value that it may take."""

import msgspec

from games.globalliance import actions, board
from games.globalliance.frames import Debt, Shielding
from games.globalliance.rules import charges, moving
from games.globalliance.state import State
from games.globalliance.words.costs import cost
from games.globalliance.words.names import Names
from games.kit import Action, Catalog, Choice, Label, Message, OneOf, Template, ValueLabel, Voice

_ = Catalog(__file__)

_VERBS: dict[type[Action], Message] = {
    actions.PickPioneer: _("Pick a pioneer"),
    actions.Roll: _("Roll for a free agent"),
    actions.CheckIn: _("See the flights"),
    actions.Fly: _("Fly"),
    actions.Hop: _("Hop to the twin hotel"),
    actions.SellCheapest: _("Sell your cheapest shares until the debt is covered"),
    actions.Draw: _("Draw a character"),
    actions.Place: _("Place the character"),
    actions.Repatriate: _("Repatriate the character, for a bonus of $30,000"),
    actions.MakeFreeAgent: _("Make the character a free agent"),
    actions.Relocate: _("Move a character for free"),
    actions.Steal: _("Steal"),
    actions.PlaceImmunity: _("Give diplomatic immunity"),
    actions.BuyInsurance: _("Buy an insurance card"),
    actions.SpendInsurance: _("Spend an insurance card"),
    actions.PayLoss: _("Pay the loss"),
    actions.OfferToBuy: _("Offer to buy insurance"),
    actions.OfferToSell: _("Offer to sell insurance"),
    actions.Accept: _("Accept"),
    actions.Bet: _("Bet"),
    actions.BuyTicket: _("Buy a ticket"),
    actions.Borrow: _("Borrow, free of interest"),
    actions.Repay: _("Repay loans"),
    actions.Decline: _("No, thanks"),
    actions.EndTurn: _("End your turn"),
}
_MONTHS = (
    _("January"),
    _("February"),
    _("March"),
    _("April"),
    _("May"),
    _("June"),
    _("July"),
    _("August"),
    _("September"),
    _("October"),
    _("November"),
    _("December"),
)


def label(state: State, seat: int, choice: Choice, voice: Voice) -> Label:
    names = Names(state.edition, voice)
    if isinstance(choice, Template) and isinstance(choice.action, actions.Fly):
        return Label(voice.say(_VERBS[actions.Fly]), values=_flights(state, seat, choice, names))
    if isinstance(choice, Template):
        values = {
            field: [_value(state, seat, choice.action, field, v, names) for v in param.values]
            for field, param in choice.params.items()
            if isinstance(param, OneOf)
        }
        return Label(voice.say(_verb(state, seat, choice.action, names)), values=values or None)
    if isinstance(choice, actions.PickHome):
        return Label(names.territory(choice.territory))
    words = _verb(state, seat, choice, names)
    if subject := _subject(state, seat, choice, names):
        words = _("{choice}: {subject}", choice=words, subject=subject)
    return Label(voice.say(words), cost(state, seat, choice))


def _flights(
    state: State, seat: int, choice: Template, names: Names
) -> dict[str, list[ValueLabel]]:
    """Each destination and its fare, with the airport looked up once for all 160."""
    fares, squares = state.edition.fares[moving.passenger(state, seat)[1]], choice.params["square"]
    assert isinstance(squares, OneOf)
    return {"square": [ValueLabel(s, names.address(s), fares[s]) for s in squares.values]}


def _value(
    state: State, seat: int, example: Action, field: str, value: int, names: Names
) -> ValueLabel:
    if isinstance(example, actions.Relocate):
        if field == "square":
            return ValueLabel(value, _destination(state, seat, value, names))
        return ValueLabel(value, _whereabouts(state, value, names))
    action = msgspec.structs.replace(example, **{field: value})
    return ValueLabel(value, _subject(state, seat, action, names), cost(state, seat, action))


def _verb(state: State, seat: int, action: Action, names: Names) -> Message:
    """What the action does."""
    frame = state.pending[-1]
    match action:
        case actions.Roll(None):
            return _("Roll for your pioneer")
        case actions.Move(0):
            return _("Play this square again")
        case actions.Move(steps) if steps > 0:
            return _.plural("Go forward {count} square", "Go forward {count} squares", steps)
        case actions.Move(steps):
            return _.plural("Go back {count} square", "Go back {count} squares", -steps)
        case actions.EnterTunnel():
            return _through_tunnel(state, action, names)
        case actions.LeaveTunnel(steps=steps):
            return _.plural(
                "Leave the tunnel, going {count} square",
                "Leave the tunnel, going {count} squares",
                steps,
            )
        case actions.Buy(shares=1):
            return _("Buy a single share")
        case actions.Buy():
            return _("Buy a double share")
        case actions.BuyOut(seller=seller):
            return _("Buy out {seller:seat}", seller=seller)
        case actions.SellShares(shares=1):
            return _("Sell one share")
        case actions.SellShares(shares=2):
            return _("Sell a double share")
        case actions.SellShares() if isinstance(frame, Debt):
            return _("Sell only what the debt needs")
        case actions.Sell():
            return _("Sell your shares")
        case actions.Decline() if frame.kind == "purchase" and (
            bills := charges.stay_due(state, seat)
        ):
            if len({bill.square for bill in bills}) > 1:
                return _("Pay the stays here and at the entry hotel")
            return _("Pay the stay")
        case actions.Decline() if isinstance(frame, Shielding):
            return _("Keep the card for later")
    return _VERBS[type(action)]


def _through_tunnel(state: State, move: actions.EnterTunnel, names: Names) -> Message:
    hotel = names.square(move.hotel)
    if beyond := move.steps - (move.hotel - state.here) % board.RING - 1:
        return _.plural(
            "Take the tunnel at {hotel}, then go {count} square",
            "Take the tunnel at {hotel}, then go {count} squares",
            beyond,
            hotel=hotel,
        )
    return _("Take the tunnel at {hotel}, and stop inside", hotel=hotel)


def _subject(state: State, seat: int, action: Action, names: Names) -> str:
    """What the action is done to, or where it leads. Empty if its verb says it all."""
    voice = names.voice
    match action:
        case actions.Sell(square) | actions.Buy(square) | actions.BuyOut(square):
            return names.address(square)
        case actions.Place(square) | actions.Repatriate(square):
            return _destination(state, seat, square, names)
        case actions.PickPioneer(number):
            month, day = map(int, state.edition.characters[number].birthday.split("-"))
            return voice.say(
                _(
                    "{name} ({origin}, {day} {month})",
                    name=names.character(number),
                    origin=names.origin(number),
                    day=day,
                    month=_MONTHS[month - 1],
                )
            )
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
            return voice.seat(rival)
        case actions.Repay(amount):
            return voice.money(amount)
    return ""


def _whereabouts(state: State, number: int, names: Names) -> str:
    return f"{names.character(number)}, {names.square(state.characters[number].square)}"


def _destination(state: State, seat: int, square: int, names: Names) -> str:
    """A square for a character, marked if it would earn the seat a salary there."""
    address = names.address(square)
    if square in state.seats[seat].shares:
        return names.voice.say(_("{hotel}, yours", hotel=address))
    if square in state.holders:
        return names.voice.say(_("{hotel}, a rival's", hotel=address))
    return address
