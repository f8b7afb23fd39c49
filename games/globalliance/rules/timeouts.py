"""What is played for a seat whose time has run out."""

from games.globalliance import actions, board, figures
from games.globalliance.frames import Incident, Moving, PassingImmunity
from games.globalliance.rules import characters, loans, moving, sales, setup
from games.globalliance.state import State
from games.kit import Action, Dice


def default(state: State, seat: int, dice: Dice) -> Action:
    frame, hotels, owner = state.pending[-1], state.edition.hotels, state.seats[seat]
    match frame:
        case Moving(kind="tunnel"):
            left = state.characters[state.turn.pawn].tunnel_from
            return actions.LeaveTunnel((left + 1) % board.RING, frame.steps or 1)
        case Moving():
            return actions.Move(frame.steps or 1)
        case Incident():
            worth_it = owner.insurance and frame.amount > figures.INSURANCE_BONUS
            return actions.SpendInsurance() if worth_it else actions.PayLoss()
        case PassingImmunity():
            return actions.PlaceImmunity(frame.character)
    match frame.kind:
        case "pioneer":
            return actions.PickPioneer(min(state.pile))
        case "home":
            return actions.PickHome(dice.roll(setup.free_homes(state)))
        case "first_share":
            return actions.Buy(
                min(setup.home_hotels(state, seat), key=lambda h: hotels[h].price), 1
            )
        case "roll" | "flight":
            return moving.roll_for(state, seat, moving.due_to_move(state, seat))
        case "place" if (square := characters.nearest_affordable(state, seat)) is not None:
            return actions.Place(square)
        case "debt":
            cheapest, *more = loans.cheapest_cover(state, seat)
            return actions.SellCheapest() if more else sales.sale_of(state, cheapest)
        case "end_turn":
            return actions.EndTurn()
    return actions.Decline()
