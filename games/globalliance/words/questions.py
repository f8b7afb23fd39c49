"""The text of each prompt."""

from games.globalliance import frames
from games.globalliance.board import TUNNEL
from games.globalliance.rules import characters, moving
from games.globalliance.state import State
from games.globalliance.words.names import Names
from games.kit import Catalog, Message, Voice

_ = Catalog(__file__)

_PLAIN: dict[frames.Kind, Message] = {
    "pioneer": _(
        "Pick your pioneer, the pawn that stands for you. By custom it is the character "
        "whose birthday is nearest yours."
    ),
    "first_share": _(
        "Buy your first share at home. A drawn character will staff it, and your "
        "pioneer starts there. A double earns twice as much, and its associate can't be "
        "stolen."
    ),
    "flight": _("Fly to any square that you can afford and stop there, or roll instead."),
    "theft": _("You may steal a character here. If you do, you can't draw one at this stop."),
    "immunity": _(
        "The stolen agent had diplomatic immunity. Give the card to one of your free agents."
    ),
    "insurance": _(
        "You may buy an insurance card. It cancels one insurable loss, or is worth "
        "$20,000 at the end."
    ),
    "exchange": _(
        "You may bet on the exchange die. Two of its faces lose your stake, and the "
        "others win 0, 1, 2 or 5 times it."
    ),
    "casino": _(
        "You may bet on the casino die. Two of its faces lose your stake, and the "
        "others win 0, 2, 5 or 10 times it."
    ),
    "lottery": _("You may buy a lottery ticket. One is drawn at the end, and wins $100,000."),
    "via": _("This is a via hotel. You may hop to its twin for free, and stop there too."),
    "end_turn": _("Settle any last business, then end your turn."),
}


def ask(state: State, seat: int, voice: Voice) -> str:
    return voice.say(_question(state, seat, Names(state.edition, voice)))


def _question(state: State, seat: int, names: Names) -> Message:
    match frame := state.pending[-1]:
        case frames.PickingHomes(attempt=1):
            return _("Pick your home territory, in secret. The dice settle a clash.")
        case frames.PickingHomes():
            return _("You lost the roll for that territory. Pick another.")
        case frames.Moving():
            return _ask_the_way(frame, names.character(state.turn.pawn))
        case frames.Placing(character=number):
            return _(
                "You drew {name} ({origin}). Choose their place: on a hotel of yours they earn "
                "its salary.",
                name=names.character(number),
                origin=names.origin(number),
            )
        case frames.Shielding():
            return _ask_to_shield(frame, names)
        case frames.Incident(card=card, amount=amount):
            return _(
                "{card} Pay {sum:money}, or spend an insurance card.",
                card=names.card(card),
                sum=amount,
            )
        case frames.Offer(seller=seller, price=price) if seat != seller:
            return _(
                "{rival:seat} offers you an insurance card for {sum:money}.",
                rival=seller,
                sum=price,
            )
        case frames.Offer(buyer=buyer, price=price):
            return _(
                "{rival:seat} offers {sum:money} for one of your insurance cards.",
                rival=buyer,
                sum=price,
            )
        case frames.Debt():
            return _(
                "You owe {owed:money} and have {cash:money}. Raise the rest.",
                owed=frame.amount,
                cash=state.ledger.cash[seat],
            )
    match frame.kind:
        case "roll":
            return _(
                "Round {round} of {last}. {question}",
                round=state.round,
                last=state.options.max_rounds,
                question=_ask_to_roll(state, seat, names),
            )
        case "purchase":
            return _(
                "You may buy at {hotel}. Once staffed, a share earns {salary:money} each time "
                "that you pass.",
                hotel=names.address(state.here),
                salary=state.edition.hotels[state.here].salary,
            )
        case "character":
            return _ask_about_character(state, seat, names)
    return _PLAIN[frame.kind]


def _ask_to_roll(state: State, seat: int, names: Names) -> Message:
    due = moving.due_to_move(state, seat)
    if due is None:
        return _("Do any business first, then roll.")
    pawn = names.character(due)
    if state.characters[due].square == TUNNEL:
        return _("{pawn} must leave the tunnel.", pawn=pawn)
    return _(
        "{pawn} must leave the airport, by dice or by air. Buy, borrow and move characters "
        "before you look at the flights.",
        pawn=pawn,
    )


def _ask_the_way(move: frames.Moving, pawn: str) -> Message:
    if move.throw == "zero":
        distance = _("A zero: you choose how far {pawn} goes.", pawn=pawn)
    else:
        distance = _.plural(
            "{pawn} has {count} square to go.",
            "{pawn} has {count} squares to go.",
            move.steps,
            pawn=pawn,
        )
    if move.kind == "tunnel":
        return _(
            "{distance} Choose the entry hotel by which to leave the tunnel: it is the first "
            "square.",
            distance=distance,
        )
    return _("{distance} Choose the way.", distance=distance)


def _ask_to_shield(frame: frames.Shielding, names: Names) -> Message:
    agents = [names.character(agent) for agent in frame.agents]
    if frame.card is not None:
        return _(
            "{card} Give {agents:list} your immunity card now, and this loss of {sum:money} is "
            "cancelled.",
            card=names.card(frame.card),
            agents=agents,
            sum=frame.amount,
        )
    return _(
        "You are about to pay {sum:money} in tax for {agents:list}. A free agent with an "
        "immunity card never pays tax.",
        sum=frame.amount,
        agents=agents,
    )


def _ask_about_character(state: State, seat: int, names: Names) -> Message:
    number = characters.at_hand(state, seat)
    if number is None:
        return _("You may draw a character, to staff a hotel or to wait for one.")
    name, origin = names.character(number), names.origin(number)
    if characters.may_draw(state, seat):
        return _(
            "You may draw a character, or give {name} ({origin}) another place.",
            name=name,
            origin=origin,
        )
    return _("You may give {name} ({origin}) another place.", name=name, origin=origin)
