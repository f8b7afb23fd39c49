"""Each choice in words, with what it costs."""

from games.american_dictator import actions as a
from games.american_dictator.edition import START
from games.american_dictator.frames import CounterOffer, Debt, Proposal, Purchase, Visit
from games.american_dictator.rules.conquest import DEFENCE_BY_LEVEL, defence_die
from games.american_dictator.rules.endings import net_worth
from games.american_dictator.rules.ice import BAIL
from games.american_dictator.rules.turns import INAUGURATION
from games.american_dictator.state import State
from games.american_dictator.words import terms
from games.american_dictator.words.terms import IMPROVEMENTS, place
from games.kit import (
    Action,
    Catalog,
    Choice,
    Label,
    Message,
    OneOf,
    Template,
    Text,
    ValueLabel,
    Voice,
    action_of,
)

_ = Catalog(__file__)

PLAIN: dict[type[Action], Message] = {
    a.Roll: _("Roll the dice"),
    a.EndTurn: _("End the turn"),
    a.Auction: _("Put it up for auction"),
    a.Bid: _("Bid"),
    a.Pass: _("Pass"),
    a.Stake: _("Stake"),
    a.PayRent: _("Pay the rent"),
    a.Accept: _("Accept"),
    a.Decline: _("Decline"),
    a.PayBail: _("Pay to get out"),
    a.PlayPardon: _("Play Pardoned"),
    a.Overrule: _("Overrule!"),
    a.PassUntilTurn: _("Pass until my next turn, unless it hits me"),
    a.PassUnlessHit: _("Pass from now on, unless it hits me"),
    a.WatchAll: _("Ask me about every roll and card again"),
    a.Counter: _("Propose another price"),
    a.Liquidate: _("Sell just enough to the Treasury: improvements, then cities"),
    a.Build: _("Build"),
    a.SellImprovement: _("Sell an improvement"),
    a.SellCity: _("Sell a city to the Treasury"),
    a.Offer: _("Offer a city to an opponent"),
    a.AuctionCity: _("Auction a city"),
}


def label(state: State, seat: int, choice: Choice, voice: Voice) -> Label:
    if isinstance(choice, Template) and "city" in choice.params:
        return _about_cities(state, choice, voice)
    action = action_of(choice)
    return Label(voice.say(_text(state, seat, action)), _cost(state, action))


def _text(state: State, seat: int, action: Action) -> Message:
    edition = state.edition
    match action:
        case a.Roll() if state.on_ice[seat]:
            return _("Try for a 7")
        case a.Pass() if state.owed()[1] == "overrule":
            return _("Let it stand")
        case a.Buy():
            return _("Buy {city}", city=place(edition, state.top(Purchase).city))
        case a.Conquer():
            sides = defence_die(state, state.top(Visit).city)
            return _("Attack: 6-sided die against {sides}-sided", sides=sides)
        case a.GoTo() if action.square == START:
            return _("{square} ({sum:money})", square=place(edition, START), sum=INAUGURATION)
        case a.GoTo():
            return _("{square} (the Justice)", square=place(edition, action.square))
        case a.PickSeat():
            held = terms.cities(len(state.holdings[action.seat]))
            return _("{who:seat} ({cities})", who=action.seat, cities=held)
        case a.PickCity(city=city):
            return _(
                "{city} ({owner:seat}, {built}, rent {rent:money}, {sides}-sided die)",
                city=place(edition, city),
                owner=state.owners[city],
                built=IMPROVEMENTS[state.levels[city]],
                rent=state.rent(city),
                sides=defence_die(state, city),
            )
        case a.Liquidate() if net_worth(state, seat) < state.top(Debt).amount:
            return _("Sell everything and go bankrupt")
    return PLAIN[type(action)]


def _cost(state: State, action: Action) -> int | None:
    match action:
        case a.Buy():
            return state.edition.cities[state.top(Purchase).city].price
        case a.PayRent():
            return state.rent(state.top(Visit).city)
        case a.Accept() if state.owed()[1] == "counter":
            return -state.top(CounterOffer).price
        case a.Accept():
            return state.top(Proposal).price
        case a.PayBail():
            return BAIL
    return None


def _about_cities(state: State, choice: Template, voice: Voice) -> Label:
    values = {
        field: [
            _city(state, choice.action, value, voice)
            if field == "city"
            else _buyer(state, value, voice)
            for value in param.values
        ]
        for field, param in choice.params.items()
        if isinstance(param, OneOf)
    }
    text, first = PLAIN[type(choice.action)], values["city"][0]
    if len(values["city"]) == 1:
        text = _("{action}: {city}", action=text, city=first.label)
    return Label(voice.say(text), first.cost, values)


def _buyer(state: State, seat: int, voice: Voice) -> ValueLabel:
    text = _("{who:seat} (has {cash:money})", who=seat, cash=state.ledger.cash[seat])
    return ValueLabel(seat, voice.say(text))


def _city(state: State, action: Action, city_id: str, voice: Voice) -> ValueLabel:
    city, level = state.edition.cities[city_id], state.levels[city_id]
    text: Message | Text
    cost: int | None
    match action:
        case a.Build():
            cost = city.improvement_cost
            text = _(
                "{city}, {built} (rent {rent:money}, {sides}-sided die)",
                city=city.name,
                built=IMPROVEMENTS[level + 1],
                rent=city.rents[level + 1],
                sides=DEFENCE_BY_LEVEL[level + 1],
            )
        case a.SellImprovement():
            cost = -city.refund
            text = _("{city}, {built}", city=city.name, built=IMPROVEMENTS[level])
        case a.SellCity():
            cost, text = -city.price, city.name
        case _:
            cost = None
            text = _("{city} (worth {price:money})", city=city.name, price=city.price)
    return ValueLabel(city_id, voice.say(text), cost)
