"""The `cost` of a choice: its own price, negative for a sale. The kit works out `cash_change`."""

from games.globalliance import actions, figures
from games.globalliance.frames import Incident, Offer
from games.globalliance.rules import characters, charges, loans, sales, shares, squares
from games.globalliance.state import State
from games.kit import Action


def cost(state: State, seat: int, action: Action) -> int | None:
    frame, hotels = state.pending[-1], state.edition.hotels
    match action:
        case actions.Place(square):
            return characters.fare(state, seat, state.here, square)
        case actions.Buy(hotel, count):
            return hotels[hotel].price * count
        case actions.BuyOut(hotel, seller):
            return shares.buy_out_price(state, hotel, seller)
        case actions.Sell(hotel):
            return -hotels[hotel].price * sales.count(state, seat, action)
        case actions.SellCheapest():
            cover = loans.cheapest_cover(state, seat)
            return -sum(hotels[hotel].price * count for hotel, count in cover.items())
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
            return sum(bill.amount for bill in charges.stay_due(state, seat)) or None
        case actions.EndTurn():
            owed = charges.lingering(state, seat).values()
            return sum(bill.amount for bills in owed for bill in bills) or None
    return None
