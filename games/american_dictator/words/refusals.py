"""Why an action that no choice admits is refused, and under which rule."""

from games.american_dictator import actions as a
from games.american_dictator.frames import Bidding, Proposal, Purchase
from games.american_dictator.rules.casino import highest_stake
from games.american_dictator.rules.ice import BAIL
from games.american_dictator.rules.sales import deals_left, highest_price
from games.american_dictator.state import STEP, TOWER, State
from games.kit import Action, Illegal, Text, Voice

EN, FR = Voice("en"), Voice("fr")
OWN_TIME = ("roll", "on_ice", "end_turn")

AWAITED: dict[str | None, tuple[str, str, str]] = {
    "roll": ("D6", "You must roll the dice first.", "Vous devez d'abord lancer les dés."),
    "end_turn": (
        "D6",
        "You have had your roll: build, sell or end your turn.",
        "Vous avez déjà lancé : construisez, vendez ou terminez votre tour.",
    ),
    "on_ice": (
        "D17",
        "You are On ICE: try for a 7, pay or play Pardoned.",
        "Vous êtes Sur GLACE : tentez un 7, payez ou jouez Gracié.",
    ),
    "destination": (
        "D8",
        "A double 6 leads to the Supreme Court or to Get Elected.",
        "Un double 6 mène à la Cour suprême ou à Se faire élire.",
    ),
    "detain": (
        "D7",
        "Choose an opponent who is still in the game and not On ICE.",
        "Choisissez un adversaire encore en jeu qui n'est pas Sur GLACE.",
    ),
    "pick_seat": (
        "D3",
        "The card needs an opponent who is still in the game and not On ICE.",
        "La carte demande un adversaire encore en jeu qui n'est pas Sur GLACE.",
    ),
    "pick_city": (
        "D3",
        "Choose one of the cities that the card can act on.",
        "Choisissez une des villes auxquelles la carte s'applique.",
    ),
    "buy": ("D11", "Buy the city or auction it.", "Achetez la ville ou mettez-la aux enchères."),
    "bid": ("D11", "Bid or pass.", "Enchérissez ou passez."),
    "conquer": ("D12", "Attack or pay the rent.", "Attaquez ou payez le loyer."),
    "stake": ("D15", "Name your stake, even $0.", "Annoncez votre mise, même nulle."),
    "overrule": ("D19", "Overrule or pass.", "Annulez ou laissez faire."),
    "offer": ("D21", "Accept or decline the offer.", "Acceptez ou refusez l'offre."),
    "debt": (
        "D22",
        "You must sell until your debt is covered.",
        "Vous devez vendre jusqu'à couvrir votre dette.",
    ),
}


def explain(state: State, seat: int, action: Action) -> Illegal:
    kind, cash = state.owed()[1], state.ledger.cash[seat]
    match action:
        case a.Bid() if kind == "bid":
            return _range("D11", "A bid", "Une enchère", state.top(Bidding).minimum, cash)
        case a.Stake() if kind == "stake":
            return _range("D15", "A stake", "Une mise", 0, highest_stake(state, seat))
        case a.Buy() if kind == "buy":
            return _short("D11", state.edition.cities[state.top(Purchase).city].price, cash)
        case a.Accept() if kind == "offer":
            return _short("D21", state.top(Proposal).price, cash)
        case a.PayBail() if kind == "on_ice":
            return _short("D17", BAIL, cash)
        case a.PlayPardon() if kind == "on_ice":
            return _no("D17", "You hold no Pardoned card.", "Vous n'avez pas de carte Gracié.")
        case a.PayBail() | a.PlayPardon() if not state.on_ice[seat]:
            return _no("D17", "You are not On ICE.", "Vous n'êtes pas Sur GLACE.")
        case a.Overrule():
            return _no(
                "D19",
                "Only the Justice's holder may overrule, and only when asked.",
                "Il faut détenir la Justice, et être consulté, pour annuler.",
            )
        case a.Build():
            return _building(state, seat, action.city)
        case a.SellImprovement() | a.SellCity() | a.Offer() | a.AuctionCity():
            return _selling(state, seat, action)
    return _no(*AWAITED[kind])


def _no(rule: str, en: str, fr: str) -> Illegal:
    return Illegal(rule, Text(en, fr))


def _not_yours(rule: str) -> Illegal:
    return _no(rule, "You own no such city.", "Vous ne possédez pas cette ville.")


def _short(rule: str, cost: int, cash: int) -> Illegal:
    return _no(
        rule,
        f"That costs {EN.money(cost)}, and you have {EN.money(cash)}.",
        f"Cela coûte {FR.money(cost)}, et vous avez {FR.money(cash)}.",
    )


def _range(rule: str, en: str, fr: str, least: int, most: int) -> Illegal:
    return _no(
        rule,
        f"{en} must be a multiple of {EN.money(STEP)} from {EN.money(least)} to {EN.money(most)}.",
        f"{fr} doit être un multiple de {FR.money(STEP)}, de {FR.money(least)} à {FR.money(most)}.",
    )


def _building(state: State, seat: int, city: str) -> Illegal:
    if state.owed()[1] not in OWN_TIME:
        return _no(
            "D14",
            "You may build only in your own turn, before rolling or before ending it.",
            "On ne construit qu'à son tour, avant de lancer ou avant de le terminer.",
        )
    if state.owners.get(city) != seat:
        return _not_yours("D14")
    if state.levels[city] == TOWER:
        return _no("D14", "That city already has its tower.", "Cette ville a déjà sa tour.")
    if city in state.turn.resting:
        return _no(
            "D14",
            "You got or improved that city in this turn: wait for your next.",
            "Vous avez acquis ou amélioré cette ville à ce tour-ci : attendez le prochain.",
        )
    return _short("D14", state.edition.cities[city].improvement_cost, state.ledger.cash[seat])


def _selling(
    state: State, seat: int, action: a.SellImprovement | a.SellCity | a.Offer | a.AuctionCity
) -> Illegal:
    kind = state.owed()[1]
    if kind not in (*OWN_TIME, "buy", "debt"):
        return _no("D20", "You can't sell at this moment.", "Vous ne pouvez pas vendre maintenant.")
    if state.owners.get(action.city) != seat:
        return _not_yours("D20")
    if isinstance(action, a.SellImprovement):
        return _no("D20", "That city has no improvement.", "Cette ville n'a aucune amélioration.")
    if state.levels[action.city]:
        return _no(
            "D20",
            "Sell that city's improvements first.",
            "Vendez d'abord les améliorations de cette ville.",
        )
    if kind == "buy":
        return _no(
            "D20",
            "While deciding on a purchase, you may sell only to the Treasury.",
            "Au moment d'un achat, vous ne pouvez vendre qu'à la Trésorerie.",
        )
    if not deals_left(state):
        return _no(
            "D21",
            "You have used your three offers or auctions.",
            "Vous avez épuisé vos trois offres ou enchères.",
        )
    if isinstance(action, a.Offer) and action.buyer not in state.opponents(seat):
        return _no(
            "D21",
            "The buyer must be an opponent who is still in the game.",
            "L'acheteur doit être un adversaire encore en jeu.",
        )
    least = state.edition.cities[action.city].price if kind == "debt" else STEP
    return _range("D21", "The price", "Le prix", least, highest_price(state))
