"""The events that move pawns and characters, in words."""

from games.globalliance import events
from games.globalliance.events.characters import SquareEvent
from games.globalliance.events.moving import PawnEvent
from games.globalliance.words.names import Names
from games.kit import Catalog, Message

_ = Catalog(__file__)


def dice_sum(dice: tuple[int, ...]) -> str:
    """`1 + 0 + 4 = 5`."""
    return f"{' + '.join(map(str, dice))} = {sum(dice)}"


def of_a_pawn(event: PawnEvent, names: Names) -> Message | None:
    who, name = event.seat, names.character(event.pawn)
    pawn = f"{name} ({names.voice.seat(who)})"
    match event:
        case events.DiceRolled(dice=dice, throw="triple"):
            return _("{who:seat} rolls a triple, {dice}.", who=who, dice=dice_sum(dice))
        case events.DiceRolled(dice=dice):
            return _("{who:seat} rolls {dice}.", who=who, dice=dice_sum(dice))
        case events.PawnWalked(steps=0, square=square):
            return _("{pawn} plays {at} again.", pawn=pawn, at=names.address(square))
        case events.PawnWalked(steps=steps, square=square) if steps > 0:
            return _("{pawn} moves on to {to}.", pawn=pawn, to=names.address(square))
        case events.PawnWalked(square=square):
            return _("{pawn} moves back to {to}.", pawn=pawn, to=names.address(square))
        case events.TunnelEntered(steps_left=0):
            return _("{pawn} stops in the tunnel.", pawn=pawn)
        case events.TunnelEntered():
            return _("{pawn} takes the tunnel.", pawn=pawn)
        case events.TunnelLeft(hotel=hotel):
            return _("{pawn} leaves the tunnel at {hotel}.", pawn=pawn, hotel=names.address(hotel))
        case events.PawnFlew(square=square):
            return _("{pawn} flies to {to}.", pawn=pawn, to=names.address(square))
        case events.PawnHopped(square=square):
            return _("{pawn} hops to the twin, {hotel}.", pawn=pawn, hotel=names.address(square))
        case events.WorldCircled():
            return _("{pawn} has gone round the world.", pawn=pawn)
        case events.PawnLingered():
            return _("{pawn} spends another turn abroad.", pawn=pawn)
    return None


def of_a_character(event: SquareEvent, names: Names) -> Message | None:
    who, name, at = event.seat, names.character(event.character), names.address(event.square)
    match event:
        case events.CharacterDrawn(character=number):
            return _(
                "{who:seat} draws {name} ({origin}).",
                who=who,
                name=name,
                origin=names.origin(number),
            )
        case events.CharacterPlaced():
            return _("{who:seat} places {name} at {at}.", who=who, name=name, at=at)
        case events.CharacterRelocated():
            return _("{who:seat} moves {name} to {at}.", who=who, name=name, at=at)
        case events.CharacterRepatriated():
            return _("{who:seat} repatriates {name} to {at}.", who=who, name=name, at=at)
        case events.CharacterDisplaced():
            return _(
                "{name} ({who:seat}) gives way to a shareholder's associate, and goes to {at}.",
                who=who,
                name=name,
                at=at,
            )
        case events.FreeAgentMade():
            return _("{who:seat} makes {name} a free agent.", who=who, name=name)
        case events.CharacterStolen(victim=victim):
            return _(
                "{who:seat} steals {name} from {victim:seat}, at {at}.",
                who=who,
                name=name,
                victim=victim,
                at=names.square(event.square),
            )
    return None
