"""Each choice in words, with what it costs."""

from games.american_dictator import actions as a
from games.american_dictator.edition import START
from games.american_dictator.frames import Debt, Proposal, Purchase, Visit
from games.american_dictator.rules.conquest import DEFENCE_BY_LEVEL, defence_die
from games.american_dictator.rules.endings import sheet
from games.american_dictator.rules.ice import BAIL
from games.american_dictator.rules.turns import INAUGURATION
from games.american_dictator.state import State
from games.american_dictator.words import terms
from games.american_dictator.words.terms import improvement, place
from games.kit import Action, Choice, Label, OneOf, Template, Text, ValueLabel, Voice, action_of

PLAIN: dict[type[Action], Text] = {
    a.EndTurn: Text("End the turn", "Terminer le tour"),
    a.Auction: Text("Put it up for auction", "La mettre aux enchères"),
    a.Decline: Text("Decline", "Refuser"),
    a.PlayPardon: Text("Play Pardoned", "Jouer Gracié"),
    a.Overrule: Text("Overrule!", "Annule !"),
    a.PassUntilTurn: Text(
        "Pass until my next turn, unless I am targeted",
        "Passer jusqu'à mon prochain tour, sauf si on me vise",
    ),
    a.Build: Text("Build", "Construire"),
    a.SellImprovement: Text("Sell an improvement", "Revendre une amélioration"),
    a.SellCity: Text("Sell a city to the Treasury", "Vendre une ville à la Trésorerie"),
    a.Offer: Text("Offer a city to an opponent", "Proposer une ville à un adversaire"),
    a.AuctionCity: Text("Auction a city", "Mettre une ville aux enchères"),
}


def label(state: State, seat: int, choice: Choice, v: Voice) -> Label:
    if isinstance(choice, Template) and "city" in choice.params:
        return _about_cities(state, choice, v)
    match action := action_of(choice):
        case a.Roll() if state.on_ice[seat]:
            return Label(v("Try for a 7", "Tenter un 7"))
        case a.Roll():
            return Label(v("Roll the dice", "Lancer les dés"))
        case a.Pass() if state.owed()[1] == "overrule":
            return Label(v("Let it stand", "Laisser faire"))
        case a.Pass():
            return Label(v("Pass", "Passer"))
        case a.Bid():
            return Label(v("Bid", "Enchérir"))
        case a.Stake():
            return Label(v("Stake", "Miser"))
        case a.Buy():
            city = state.edition.cities[state.top(Purchase).city]
            return Label(v("Buy ", "Acheter ") + v.say(city.name), city.price)
        case a.Conquer():
            die = defence_die(state, state.top(Visit).city)
            return Label(v(f"Attack: d6 against d{die}", f"Attaquer : d6 contre d{die}"))
        case a.PayRent():
            return Label(v("Pay the rent", "Payer le loyer"), state.rent(state.top(Visit).city))
        case a.Accept():
            return Label(v("Accept", "Accepter"), state.top(Proposal).price)
        case a.PayBail():
            return Label(v("Pay to get out", "Payer pour sortir"), BAIL)
        case a.GoTo():
            money, justice = v.money(INAUGURATION), v("the Justice", "la Justice")
            prize = money if action.square == START else justice
            return Label(f"{place(state.edition, action.square, v)} ({prize})")
        case a.PickSeat():
            held = terms.cities(len(state.holdings[action.seat]), v)
            return Label(f"{v.seat(action.seat)} ({held})")
        case a.PickCity():
            return Label(_describe(state, action.city, v))
        case a.Liquidate() if sheet(state, seat).net_worth < state.top(Debt).amount:
            return Label(v("Sell everything and go bankrupt", "Tout vendre et faire faillite"))
        case a.Liquidate():
            return Label(
                v(
                    "Sell just enough to the Treasury: improvements, then cities",
                    "Vendre le nécessaire à la Trésorerie : améliorations, puis villes",
                )
            )
    return Label(v.say(PLAIN[type(action)]))


def _describe(state: State, city: str, v: Voice) -> str:
    owner, built = v.seat(state.owners[city]), improvement(state.levels[city], v)
    rent = f"{v('rent', 'loyer')} {v.money(state.rent(city))}"
    return (
        f"{place(state.edition, city, v)} ({owner}, {built}, {rent}, d{defence_die(state, city)})"
    )


def _about_cities(state: State, choice: Template, v: Voice) -> Label:
    values = {
        field: [
            _city(state, choice.action, value, v)
            if field == "city"
            else ValueLabel(value, f"{v.seat(value)} ({v.money(state.ledger.cash[value])})")
            for value in param.values
        ]
        for field, param in choice.params.items()
        if isinstance(param, OneOf)
    }
    text, first = v.say(PLAIN[type(choice.action)]), values["city"][0]
    if len(values["city"]) == 1:
        text += v(": ", " : ") + first.label
    return Label(text, first.cost, values)


def _city(state: State, action: Action, city_id: str, v: Voice) -> ValueLabel:
    city, level = state.edition.cities[city_id], state.levels[city_id]
    name = v.say(city.name)
    match action:
        case a.Build():
            rent = f"{v('rent', 'loyer')} {v.money(city.rents[level + 1])}"
            text = f"{name}, {improvement(level + 1, v)} ({rent}, d{DEFENCE_BY_LEVEL[level + 1]})"
            return ValueLabel(city_id, text, city.improvement_cost)
        case a.SellImprovement():
            return ValueLabel(city_id, f"{name}, {improvement(level, v)}", -city.refund)
        case a.SellCity():
            return ValueLabel(city_id, name, -city.price)
    return ValueLabel(city_id, f"{name} ({v('worth', 'vaut')} {v.money(city.price)})")
